package tengen.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import java.nio.charset.StandardCharsets;

/**
 * Logback's set-up for the whole program, which Logback finds as a service: a file if one was asked
 * for, and otherwise nothing. Left to itself it would write to standard output.
 */
public final class LogSetup extends ContextAwareBase implements Configurator {
  @Override
  public ExecutionStatus configure(LoggerContext loggers) {
    // With no listener, Logback prints its own warnings.
    loggers.getStatusManager().add(new NopStatusListener());
    Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
    String file = LogFile.name();
    root.setLevel(file.isEmpty() ? Level.OFF : Level.DEBUG);
    if (!file.isEmpty()) {
      root.addAppender(appender(loggers, file));
    }
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  private static FileAppender<ILoggingEvent> appender(LoggerContext loggers, String file) {
    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(loggers);
    encoder.setCharset(StandardCharsets.UTF_8);
    // Both brains of a match may share the file.
    encoder.setPattern("%d " + ProcessHandle.current().pid() + " %level %logger{0} %msg%n");
    encoder.start();
    FileAppender<ILoggingEvent> appender = new FileAppender<>();
    appender.setContext(loggers);
    appender.setName("file");
    appender.setFile(file);
    appender.setEncoder(encoder);
    appender.start();
    return appender;
  }
}

package tengen.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import tengen.referee.run.UserPaths;
import tengen.rules.Rule;

/** The root of the command line: the list of commands, and how their failures are shown. */
@Command(
    name = "tengen",
    description = "A gomoku and renju engine, referee and game.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = TengenCommand.VersionProvider.class,
    subcommands = {
      PlayCommand.class,
      BrainCommand.class,
      OpeningsCommand.class,
      MatchCommand.class,
      ReportCommand.class,
      RatingsCommand.class,
      TuneCommand.class,
      CheckCommand.class,
      SolveCommand.class,
      VerifyCommand.class,
      AnalyzeCommand.class,
      ConvertCommand.class,
      ShowCommand.class,
      BenchCommand.class,
      SelfplayCommand.class,
      TrainCommand.class,
      GenerationCommand.class,
      FeedCommand.class
    })
public final class TengenCommand {
  private TengenCommand() {}

  /**
   * The whole command line. A command reports bad input by throwing an {@link
   * IllegalArgumentException} or an I/O exception: the user sees its message, and the status is 1.
   */
  public static CommandLine commandLine() {
    return new CommandLine(new TengenCommand())
        .registerConverter(Rule.class, TengenCommand::rule)
        .registerConverter(Path.class, UserPaths::of)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              Exception cause =
                  exception instanceof UncheckedIOException e ? e.getCause() : exception;
              if (!(cause instanceof IllegalArgumentException || cause instanceof IOException)) {
                throw exception;
              }
              command.getErr().println("error: " + describe(cause));
              command.getErr().flush();
              return 1;
            });
  }

  private static Rule rule(String text) {
    try {
      return Rule.parse(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  static String describe(Exception cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or directory: " + cause.getMessage();
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied: " + cause.getMessage();
    }
    return String.valueOf(cause.getMessage());
  }

  /** Reads the version that the build wrote into the jar's manifest. */
  static final class VersionProvider implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = TengenCommand.class.getPackage().getImplementationVersion();
      return new String[] {"Tengen " + (version == null ? "(unpackaged)" : version)};
    }
  }
}

package tengen.referee.check;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.protocol.manager.EngineProcess;
import tengen.referee.driver.BrainClient;
import tengen.referee.driver.Launch;
import tengen.referee.driver.LineEnd;

/** A brain under test: what it writes beside its replies is counted, and a no is thrown. */
final class Probe implements AutoCloseable {
  /** Long enough to catch a line that trails a reply, and for a brain to be listening again. */
  private static final long SETTLE_MILLIS = 30;

  private final CheckSettings settings;
  private final String check;
  private final Noise strays;
  private final int endMillis;
  private BrainClient client;
  private String lastCommand = "";
  private long replyMillis;

  /** The brain has this many milliseconds to leave when it is closed. */
  Probe(CheckSettings settings, String check, Noise strays, int endMillis) throws IOException {
    this.settings = settings;
    this.check = check;
    this.strays = strays;
    this.endMillis = endMillis;
    this.client = launch(0);
  }

  private BrainClient launch(long memoryLimit) throws IOException {
    Launch launch = new Launch(settings.command(), settings.directory(), memoryLimit, 0, endMillis);
    return new BrainClient(launch, LineEnd.CRLF, chat -> {});
  }

  CheckSettings settings() {
    return settings;
  }

  EngineProcess process() {
    return client.process();
  }

  BrainClient client() {
    return client;
  }

  /** Replaces the process with a fresh one, which is killed if it passes this many bytes. */
  void relaunch(long memoryLimit) throws IOException {
    client.close();
    client = launch(memoryLimit);
  }

  /** Sends lines in one write. */
  void send(String lines) throws BrainFault {
    lastCommand = lines.lines().filter(line -> !line.startsWith("INFO")).findFirst().orElse("INFO");
    try {
      client.send(lines, Duration.ofMillis(settings.replyMillis()));
    } catch (BrainFault fault) {
      throw new BrainFault(fault.kind(), fault.getMessage() + " before " + lastCommand);
    }
  }

  /** Sends a command that must be answered with OK. */
  void command(String text) throws BrainFault, Declined {
    send(text);
    awaitOk();
  }

  void awaitOk() throws BrainFault, Declined {
    String line = reply(text -> BrainLines.startsWith(text, "OK"), 0);
    // Piskvork takes OK with anything after it for an error.
    if (!line.equalsIgnoreCase("OK")) {
      strays.add(line, check);
    }
  }

  /** The first wanted line since the last command; lines before it are chat, strays or a no. */
  String reply(Predicate<String> wanted, long thinkingMillis) throws BrainFault, Declined {
    long allowed = thinkingMillis + settings.replyMillis();
    String instead = "";
    while (true) {
      String line;
      try {
        line = client.reply(Duration.ofMillis(allowed));
      } catch (BrainFault fault) {
        String what =
            fault.kind() == BrainFault.Kind.TIME
                ? "no reply to " + lastCommand + " in " + allowed + " ms"
                : fault.getMessage() + " after " + lastCommand;
        throw new BrainFault(fault.kind(), what + instead);
      }
      if (wanted.test(line)) {
        replyMillis = client.elapsed().toMillis();
        return line;
      }
      if (BrainClient.isRefusal(line)) {
        throw new Declined(line);
      }
      strays.add(line, check);
      instead = "; it wrote " + CheckTable.quote(line);
    }
  }

  /** How long the last reply took. */
  long replyMillis() {
    return replyMillis;
  }

  /** Waits a moment in which the brain has nothing to say. */
  void settle() throws BrainFault {
    long until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(SETTLE_MILLIS);
    Optional<String> line;
    do {
      line = client.poll(until);
      line.ifPresent(text -> strays.add(text, check));
    } while (line.isPresent() && System.nanoTime() - until < 0);
  }

  /** Sends END; the exit code, if the brain leaves in time. What it still writes is stray. */
  OptionalInt end(Duration wait) throws BrainFault {
    send("END");
    OptionalInt code = process().awaitExit(wait);
    replyMillis = client.elapsed().toMillis();
    try {
      settle();
    } catch (BrainFault endOfOutput) {
      return code;
    }
    return code;
  }

  /** The lines on stderr that would not pass for chat if they came on stdout. */
  List<String> stderrLines() {
    return process().stderrTail().lines().filter(line -> !BrainClient.isChat(line)).toList();
  }

  @Override
  public void close() {
    client.close();
  }
}

package tengen.referee.check;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.EngineProcess;
import tengen.protocol.manager.Replies;

/** The wire to a brain under test: it sorts the lines that come into replies, chat and strays. */
final class Probe implements AutoCloseable {
  /** Long enough to catch a line that trails a reply, and for a brain to be listening again. */
  private static final long SETTLE_MILLIS = 30;

  private final CheckSettings settings;
  private final String check;
  private final Noise strays;
  private EngineProcess process;
  private String lineEnd = "\r\n";
  private String lastCommand = "";
  private long sentAt;
  private long replyMillis;

  Probe(CheckSettings settings, String check, Noise strays) throws IOException {
    this.settings = settings;
    this.check = check;
    this.strays = strays;
    this.process = EngineProcess.start(settings.command(), settings.directory(), 0);
  }

  CheckSettings settings() {
    return settings;
  }

  EngineProcess process() {
    return process;
  }

  /** Replaces the process with a fresh one, which is killed if it passes this many bytes. */
  void relaunch(long memoryLimit) throws IOException {
    process.close();
    process = EngineProcess.start(settings.command(), settings.directory(), memoryLimit);
  }

  void endLinesWith(String end) {
    lineEnd = end;
  }

  /** Sends lines in one write. */
  void send(String lines) throws BrainFault {
    lastCommand = lines.lines().filter(line -> !line.startsWith("INFO")).findFirst().orElse("INFO");
    sentAt = System.nanoTime();
    try {
      process.send((lines + "\n").replace("\n", lineEnd), deadline(settings.replyMillis()));
    } catch (BrainFault fault) {
      throw new BrainFault(fault.kind(), fault.getMessage() + " before " + lastCommand);
    }
  }

  /** Sends a command that must be answered with OK. */
  void command(String text) throws BrainFault, Refusal {
    send(text);
    awaitOk();
  }

  void awaitOk() throws BrainFault, Refusal {
    String line = reply(text -> Replies.startsWith(text, "OK"), 0);
    // Piskvork takes OK with anything after it for an error.
    if (!line.equalsIgnoreCase("OK")) {
      strays.add(line, check);
    }
  }

  /** The first wanted line since the last command; lines before it are chat, strays or a no. */
  String reply(Predicate<String> wanted, long thinkingMillis) throws BrainFault, Refusal {
    long allowed = thinkingMillis + settings.replyMillis();
    String instead = "";
    while (true) {
      String line;
      try {
        line = process.readLine(deadline(allowed)).strip();
      } catch (BrainFault fault) {
        String what =
            fault.kind() == BrainFault.Kind.TIME
                ? "no reply to " + lastCommand + " in " + allowed + " ms"
                : fault.getMessage() + " after " + lastCommand;
        throw new BrainFault(fault.kind(), what + instead);
      }
      if (isChat(line)) {
        continue;
      }
      if (wanted.test(line)) {
        replyMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sentAt);
        return line;
      }
      if (isRefusal(line)) {
        throw new Refusal(line);
      }
      strays.add(line, check);
      instead = "; it wrote " + Table.quote(line);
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
      line = process.pollLine(until);
      line.filter(text -> !isChat(text)).ifPresent(text -> strays.add(text, check));
    } while (line.isPresent() && System.nanoTime() - until < 0);
  }

  /** Sends END; the exit code, if the brain leaves in time. What it still writes is stray. */
  OptionalInt end(Duration wait) throws BrainFault {
    send("END");
    OptionalInt code = process.awaitExit(wait);
    replyMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sentAt);
    try {
      settle();
    } catch (BrainFault endOfOutput) {
      return code;
    }
    return code;
  }

  /** The lines on stderr that would not pass for chat if they came on stdout. */
  List<String> stderrLines() {
    return process.stderrTail().lines().filter(line -> !isChat(line)).toList();
  }

  static boolean isRefusal(String line) {
    return Replies.startsWith(line, "ERROR") || Replies.startsWith(line, "UNKNOWN");
  }

  private static boolean isChat(String line) {
    return line.isBlank()
        || Replies.startsWith(line, "MESSAGE")
        || Replies.startsWith(line, "DEBUG");
  }

  private long deadline(long millis) {
    return sentAt + TimeUnit.MILLISECONDS.toNanos(millis);
  }

  @Override
  public void close() {
    process.close();
  }
}

package tengen.referee.driver;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.protocol.manager.EngineProcess;

/**
 * The manager's end of the wire to one process. It sends commands, times the replies and tells them
 * from chat. What to make of a reply is for the caller: a match forgives what a check reports.
 */
public final class BrainClient implements AutoCloseable {
  private static final String SUGGEST = "SUGGEST";

  private final Launch launch;
  private final EngineProcess process;
  private final Consumer<String> chat;
  private LineEnd lineEnd;
  private long sentAt = System.nanoTime();
  private long repliedAt;
  private boolean silent = true;

  /** Starts the brain. Its MESSAGE and DEBUG lines go to the consumer. */
  public BrainClient(Launch launch, LineEnd lineEnd, Consumer<String> chat) throws IOException {
    this.launch = launch;
    this.lineEnd = lineEnd;
    this.chat = chat;
    this.repliedAt = sentAt - TimeUnit.MILLISECONDS.toNanos(launch.pauseMillis());
    this.process = EngineProcess.start(launch.command(), launch.directory(), launch.memoryBytes());
  }

  public EngineProcess process() {
    return process;
  }

  public LineEnd lineEnd() {
    return lineEnd;
  }

  public void endLinesWith(LineEnd end) {
    lineEnd = end;
  }

  /** Sends lines in one write, after the brain's pause. Every time limit counts from that write. */
  public void send(String lines, Duration allowed) throws BrainFault {
    awaitPause();
    sentAt = System.nanoTime();
    silent = true;
    write(lines, allowed);
  }

  private void write(String lines, Duration allowed) throws BrainFault {
    String text = lineEnd == LineEnd.LF ? lines : lines.replace("\n", lineEnd.text());
    process.send(text + lineEnd.text(), sentAt + allowed.toNanos());
  }

  /** The next line that is not chat. SUGGEST is accepted with PLAY, as the protocol has it. */
  public String reply(Duration allowed) throws BrainFault {
    while (true) {
      String line = process.readLine(sentAt + allowed.toNanos()).strip();
      if (BrainLines.startsWith(line, SUGGEST)) {
        write("PLAY " + line.substring(SUGGEST.length()).strip(), allowed);
      } else if (take(line)) {
        return line;
      }
    }
  }

  /** The next line that is not chat, if one comes before this value of {@link System#nanoTime}. */
  public Optional<String> poll(long deadline) throws BrainFault {
    do {
      Optional<String> line = process.pollLine(deadline).map(String::strip);
      if (line.isEmpty() || take(line.get())) {
        return line;
      }
    } while (System.nanoTime() - deadline < 0);
    return Optional.empty();
  }

  private boolean take(String line) {
    silent = false;
    if (isChat(line)) {
      chat.accept(line);
      return false;
    }
    repliedAt = System.nanoTime();
    return true;
  }

  /** The time since the last command was sent. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - sentAt);
  }

  /** Whether the brain has written nothing at all since the last command. */
  boolean isSilent() {
    return silent;
  }

  /** How long after the brain's last reply the command was sent that still awaits one. */
  Duration gap() {
    return Duration.ofNanos(sentAt - repliedAt);
  }

  void awaitPause() {
    long until = repliedAt + TimeUnit.MILLISECONDS.toNanos(launch.pauseMillis());
    while (until - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(until - System.nanoTime());
    }
  }

  public static boolean isChat(String line) {
    return line.isBlank()
        || BrainLines.startsWith(line, "MESSAGE")
        || BrainLines.startsWith(line, "DEBUG");
  }

  public static boolean isRefusal(String line) {
    return BrainLines.startsWith(line, "ERROR") || BrainLines.startsWith(line, "UNKNOWN");
  }

  /** Sends END; false if the brain did not leave in its time, and was killed. */
  public boolean end() {
    awaitPause();
    return process.end(lineEnd.text(), Duration.ofMillis(launch.endMillis()));
  }

  @Override
  public void close() {
    end();
  }
}

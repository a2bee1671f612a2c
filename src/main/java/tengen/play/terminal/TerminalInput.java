package tengen.play.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Reads lines on a thread of its own, so that a clock can run out while nobody types. */
public final class TerminalInput {
  /** The end of the input reads as this command. */
  static final String END = "quit";

  private static final int WAITING_LINES = 16;

  private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(WAITING_LINES);
  private boolean ended;

  public TerminalInput(Reader reader) {
    Thread thread = new Thread(() -> pump(new BufferedReader(reader)), "terminal-input");
    thread.setDaemon(true);
    thread.start();
  }

  /** The next line, stripped; empty if none came in time. */
  Optional<String> next(long millis) throws InterruptedException {
    String line = ended ? END : lines.poll(millis, TimeUnit.MILLISECONDS);
    ended = END.equals(line);
    return Optional.ofNullable(line);
  }

  private void pump(BufferedReader reader) {
    try {
      try {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
          lines.put(line.replace("\uFEFF", "").strip());
        }
      } catch (IOException e) {
        LoggerFactory.getLogger(TerminalInput.class).warn("the input broke off", e);
      }
      lines.put(END);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

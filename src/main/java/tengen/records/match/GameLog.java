package tengen.records.match;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads games.jsonl a line at a time, so that memory does not grow with the file. */
public final class GameLog {
  public static final String FILE = "games.jsonl";

  private static final int CHUNK_BYTES = 1 << 16;
  private static final int MAX_LINE_BYTES = 1 << 20;

  private final Path file;
  private final Visitor visitor;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long lineNumber = 1;
  private long lineBytes;
  private long soundBytes;

  /** Takes each game. It refuses one with an {@link IllegalArgumentException}. */
  public interface Visitor {
    void visit(MatchGame game, String line) throws IOException;
  }

  private GameLog(Path file, Visitor visitor) {
    this.file = file;
    this.visitor = visitor;
  }

  /**
   * Visits every game. A last line that was cut short is passed over; any other damage is refused.
   *
   * @return the length of the file without such a torn line
   */
  public static long read(Path directory, Visitor visitor) throws IOException {
    GameLog log = new GameLog(directory.resolve(FILE), visitor);
    if (Files.exists(log.file)) {
      try (InputStream in = Files.newInputStream(log.file)) {
        log.read(in);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            log.file + ": line " + log.lineNumber + ": " + e.getMessage(), e);
      }
    }
    return log.soundBytes;
  }

  private void read(InputStream in) throws IOException {
    byte[] chunk = new byte[CHUNK_BYTES];
    for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
      if (soundBytes + lineBytes == 0 && (chunk[0] == (byte) 0xFF || chunk[0] == (byte) 0xFE)) {
        throw new IllegalArgumentException("the file was saved as UTF-16: save it as UTF-8");
      }
      int start = 0;
      for (int i = 0; i < count; i++) {
        if (chunk[i] == '\n') {
          append(chunk, start, i + 1);
          endLine(true);
          start = i + 1;
        }
      }
      append(chunk, start, count);
    }
    endLine(false);
  }

  private void append(byte[] chunk, int from, int to) {
    lineBytes += to - from;
    if (line.size() < MAX_LINE_BYTES) {
      line.write(chunk, from, to - from);
    }
  }

  private void endLine(boolean complete) throws IOException {
    String text = line.toString(StandardCharsets.UTF_8);
    text = (text.startsWith("\uFEFF") ? text.substring(1) : text).strip();
    if (!text.isEmpty()) {
      MatchGame game;
      try {
        game = MatchGame.parse(text);
      } catch (IllegalArgumentException e) {
        // A line break inside says that this is many games with CR alone between them.
        if (complete || e instanceof Json.VersionException || text.indexOf('\r') >= 0) {
          throw e;
        }
        return;
      }
      visitor.visit(game, text);
    }
    soundBytes += lineBytes;
    lineBytes = 0;
    lineNumber++;
    line.reset();
  }
}

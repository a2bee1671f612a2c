package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import tengen.records.text.Chars;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.Replacement;

/** Reads text as people save it, and writes it so that a failure loses nothing. */
public final class TextFiles {
  private static final int MAX_MEGABYTES = 16;
  static final int MAX_BYTES = MAX_MEGABYTES << 20;

  /** What a file is to hold. */
  @FunctionalInterface
  public interface Content {
    /** The stream is buffered, and is not to be closed. */
    void writeTo(OutputStream out) throws IOException;
  }

  private TextFiles() {}

  /**
   * The text of a file of up to 16 MB, with no byte-order mark and with every line ending as LF.
   * The encoding is Unicode or the file's own, or else it is guessed.
   */
  public static String read(Path file) throws IOException {
    Input input = small(file);
    String text = new String(input.head(MAX_BYTES), Encoding.of(input, null).charset());
    if (text.indexOf('\0') >= 0) {
      throw new IOException(file + " is not a text file");
    }
    return Chars.normalize(text);
  }

  /** Replaces a file with this text in UTF-8. If that fails, the old file is as it was. */
  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  /** The same for bytes. */
  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  /** The same for content that is too large to hold in memory. */
  public static void write(Path file, Content content) throws IOException {
    Replacement.write(file, content);
  }

  /** A file's bytes, in memory. */
  static Input small(Path file) throws IOException {
    return Input.of(Input.of(file).whole(file.toString(), MAX_MEGABYTES));
  }
}

package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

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
   * The encoding is detected: UTF-8, UTF-16, an SGF file's own, GB2312 or Windows-1252.
   */
  public static String read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory, not a file");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    }
    if (bytes.length > MAX_BYTES) {
      throw new IOException(file + " is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    String text = Encodings.decode(bytes);
    if (text.indexOf('\0') >= 0) {
      throw new IOException(file + " is not a text file");
    }
    return normalize(text);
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

  /** Drops byte-order marks, of which joined files hold several, and DOS's end-of-file mark. */
  static String normalize(String text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace("\uFEFF", "")
        .replace("\u001A", "");
  }
}

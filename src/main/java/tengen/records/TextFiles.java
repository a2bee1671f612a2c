package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Reads text as people save it, and writes it so that a failure loses nothing. */
public final class TextFiles {
  private static final int MAX_MEGABYTES = 16;
  static final int MAX_BYTES = MAX_MEGABYTES << 20;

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
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory, not a file");
    }
    boolean exists = Files.exists(file);
    if (exists && (!Files.isRegularFile(file) || isDescriptor(file))) {
      // A pipe or a device must be written to, not replaced.
      Files.write(file, content, StandardOpenOption.APPEND);
      return;
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = target.resolveSibling(".tengen-" + unique + ".tmp");
    try {
      writeNew(temporary, content);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && old != null) {
        Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (NoSuchFileException e) {
      throw new IOException("cannot write " + file + ": its directory does not exist", e);
    } catch (AccessDeniedException e) {
      throw new IOException("cannot write " + file + ": permission denied", e);
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
    } finally {
      if (Files.exists(temporary)) {
        Files.delete(temporary);
      }
    }
  }

  /** Drops byte-order marks, of which joined files hold several, and DOS's end-of-file mark. */
  static String normalize(String text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace("\uFEFF", "")
        .replace("\u001A", "");
  }

  /** A name such as /dev/stdout may lead to a log that the shell has open. */
  private static boolean isDescriptor(Path file) {
    String name = file.toAbsolutePath().normalize().toString();
    return name.matches("/dev/std(out|err)|(/dev|/proc/[^/]+)/fd/\\d+");
  }

  private static void writeNew(Path file, byte[] content) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      ByteBuffer bytes = ByteBuffer.wrap(content);
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
      channel.force(true);
    }
  }
}

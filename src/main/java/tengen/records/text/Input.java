package tengen.records.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read more than once, and need not fit in memory. */
@FunctionalInterface
public interface Input {
  /** A pipe can be read only once, so it is held in memory. */
  int MAX_PIPE_MEGABYTES = 64;

  InputStream open() throws IOException;

  static Input of(byte[] bytes) {
    return () -> new ByteArrayInputStream(bytes);
  }

  static Input of(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory, not a file");
    }
    Input input = () -> Files.newInputStream(file);
    return Files.isRegularFile(file) ? input : of(input.whole(file.toString(), MAX_PIPE_MEGABYTES));
  }

  /** Up to this many of the first bytes. */
  default byte[] head(int length) throws IOException {
    try (InputStream in = open()) {
      return in.readNBytes(length);
    }
  }

  /** Every byte; past the limit it is refused by this name. */
  default byte[] whole(String name, int megabytes) throws IOException {
    byte[] bytes = head((megabytes << 20) + 1);
    if (bytes.length > megabytes << 20) {
      throw new IOException(name + " is larger than the limit of " + megabytes + " MB");
    }
    return bytes;
  }
}

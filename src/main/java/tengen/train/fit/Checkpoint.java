package tengen.train.fit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * The trainer's parts in floats: magic, version, the floats and a CRC-32 of all that. An earlier
 * format ends before the parts that its network lacks, which then keep their first weights.
 */
public final class Checkpoint {
  private static final int MAGIC = 'T' << 24 | 'G' << 16 | 'C' << 8 | 'P';
  private static final int VERSION = 3;
  private static final int OTHER_BYTES = 12;

  private Checkpoint() {}

  static byte[] toBytes(Model model) {
    float[] parts = model.parts();
    ByteBuffer out = ByteBuffer.allocate(OTHER_BYTES + Float.BYTES * parts.length);
    out.putInt(MAGIC).putInt(VERSION).asFloatBuffer().put(parts);
    return out.putInt(out.capacity() - 4, checksum(out.array())).array();
  }

  /** Whether the file begins as a checkpoint does. */
  public static boolean isOne(Path path) throws IOException {
    byte[] start = start(path, Integer.BYTES);
    return start.length == Integer.BYTES && ByteBuffer.wrap(start).getInt() == MAGIC;
  }

  private static byte[] start(Path path, int length) throws IOException {
    try (var stream = Files.newInputStream(path)) {
      try {
        return stream.readNBytes(length);
      } catch (IOException e) {
        throw new IOException(path + " cannot be read: " + e.getMessage(), e);
      }
    }
  }

  static void readInto(Model model, Path path) throws IOException {
    float[] parts = model.parts();
    ByteBuffer in = ByteBuffer.wrap(start(path, OTHER_BYTES + Float.BYTES * parts.length + 1));
    if (in.remaining() < OTHER_BYTES || in.getInt() != MAGIC) {
      throw new IOException(path + " is not a Tengen checkpoint");
    }
    int version = in.getInt();
    if (version < 1 || version > VERSION) {
      throw new IOException(
          path
              + " has checkpoint format "
              + version
              + "; this Tengen reads formats 1 to "
              + VERSION);
    }
    int floats = model.floatsOf(version);
    int length = OTHER_BYTES + Float.BYTES * floats;
    if (in.capacity() != length || in.getInt(length - 4) != checksum(in.array())) {
      throw new IOException(path + " is damaged: its length or checksum is wrong");
    }
    in.asFloatBuffer().get(parts, 0, floats);
    model.setParts(parts);
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - 4);
    return (int) crc.getValue();
  }
}

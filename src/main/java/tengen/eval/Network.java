package tengen.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;

/**
 * The weights that the engine plays with, and their file: magic, version, the length and text of
 * its origin, the int16 trunk, the float heads and a CRC-32 of all that, little-endian.
 */
public final class Network {
  /** The trunk holds each weight times this. */
  public static final int TRUNK_SCALE = 64;

  private static final int MAGIC = 'T' | 'G' << 8 | 'N' << 16 | 'N' << 24;
  private static final int VERSION = 1;
  private static final int TRUNK_LENGTH = Layout.TRUNK_ROWS * Layout.LANES;
  private static final int HEADS_LENGTH = Layout.VARIANTS * Layout.HEAD_ROWS * Layout.LANES;
  private static final int FIXED_BYTES = 16 + 2 * TRUNK_LENGTH + 4 * HEADS_LENGTH;
  private static final int MOST_BYTES = FIXED_BYTES + (1 << 16);
  private static final String RESOURCE = "tengen.net";
  private static final AtomicReference<Network> BUILT_IN = new AtomicReference<>();

  /** The trunk rows, and after them one row of zeros. */
  final short[] trunk = new short[TRUNK_LENGTH + Layout.LANES];

  final float[] heads = new float[HEADS_LENGTH];
  private final String origin;

  private Network(String origin) {
    this.origin = origin;
  }

  /** Rounds the trainer's rows: the trunk, then each variant's head. */
  public static Network quantise(float[] rows, String origin) {
    Network network = new Network(origin);
    for (int i = 0; i < TRUNK_LENGTH; i++) {
      network.trunk[i] = (short) Math.round(rows[i] * TRUNK_SCALE);
    }
    System.arraycopy(rows, TRUNK_LENGTH, network.heads, 0, HEADS_LENGTH);
    return network;
  }

  /** The inverse of {@link #quantise}, but for its rounding. */
  public float[] toRows() {
    float[] rows = new float[TRUNK_LENGTH + HEADS_LENGTH];
    for (int i = 0; i < TRUNK_LENGTH; i++) {
      rows[i] = trunk[i] / (float) TRUNK_SCALE;
    }
    System.arraycopy(heads, 0, rows, TRUNK_LENGTH, HEADS_LENGTH);
    return rows;
  }

  /** The network inside the jar, read on first use. */
  public static synchronized Network builtIn() {
    if (BUILT_IN.get() == null) {
      try (InputStream in = Network.class.getResourceAsStream(RESOURCE)) {
        if (in == null) {
          throw new IOException("the built-in network " + RESOURCE + " is missing from the jar");
        }
        BUILT_IN.set(read(in, "the built-in network"));
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
    return Objects.requireNonNull(BUILT_IN.get());
  }

  public static Network read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  private static Network read(InputStream in, String name) throws IOException {
    byte[] bytes = new byte[MOST_BYTES];
    int length;
    try {
      length = in.readNBytes(bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new IOException(name + " cannot be read: " + e.getMessage(), e);
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length).order(ByteOrder.LITTLE_ENDIAN);
    if (length < 12 || buffer.getInt() != MAGIC) {
      throw new IOException(name + " is not a Tengen network");
    }
    int version = buffer.getInt();
    if (version != VERSION) {
      throw new IOException(
          name + " has network format " + version + "; this Tengen reads format " + VERSION);
    }
    int originLength = buffer.getInt();
    if (originLength < 0 || length - FIXED_BYTES != originLength) {
      throw new IOException(name + " is damaged: it has the wrong length");
    }
    if (buffer.getInt(length - 4) != checksum(bytes, length - 4)) {
      throw new IOException(name + " is damaged: its checksum does not match");
    }
    Network network = new Network(new String(bytes, 12, originLength, StandardCharsets.UTF_8));
    buffer.position(12 + originLength).asShortBuffer().get(network.trunk, 0, TRUNK_LENGTH);
    buffer.position(buffer.position() + 2 * TRUNK_LENGTH).asFloatBuffer().get(network.heads);
    return network;
  }

  /** The whole file. */
  public byte[] toBytes() {
    byte[] text = origin.getBytes(StandardCharsets.UTF_8);
    int textLength = Math.min(text.length, MOST_BYTES - FIXED_BYTES);
    ByteBuffer buffer = ByteBuffer.allocate(FIXED_BYTES + textLength);
    buffer.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(VERSION).putInt(textLength);
    buffer.put(text, 0, textLength).asShortBuffer().put(trunk, 0, TRUNK_LENGTH);
    buffer.position(buffer.position() + 2 * TRUNK_LENGTH).asFloatBuffer().put(heads);
    int end = buffer.capacity() - 4;
    return buffer.putInt(end, checksum(buffer.array(), end)).array();
  }

  /** How it was made: the command, the seed and the number of games. */
  public String origin() {
    return origin;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}

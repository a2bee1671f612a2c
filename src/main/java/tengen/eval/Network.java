package tengen.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;

/**
 * The weights that the engine plays with, and their file: magic, version, the length and text of
 * its origin, the int16 trunk, the float heads and a CRC-32 of all that, little-endian. Format 2
 * has the int16 follow-ups, their float heads and the float swings before the CRC. A network keeps
 * its format.
 */
public final class Network {
  /** The trunk holds each weight times this. */
  public static final int TRUNK_SCALE = 64;

  private static final int MAGIC = 'T' | 'G' << 8 | 'N' << 16 | 'N' << 24;
  private static final int VERSION = 2;
  private static final int TRUNK_LENGTH = Layout.TRUNK_ROWS * Layout.LANES;
  private static final int HEADS_LENGTH = Layout.VARIANTS * Layout.HEAD_ROWS * Layout.LANES;
  private static final int FOLLOW_UPS_LENGTH =
      (Layout.FIRST_THREAT_HEAD_ROW - Layout.FIRST_FOLLOW_UP_ROW) * Layout.LANES;
  private static final int THREAT_HEAD_LENGTH = Layout.THREAT_INPUTS * Layout.LANES;
  private static final int SWINGS_LENGTH = Layout.VARIANTS * Layout.SWING_ROWS * Layout.LANES;
  private static final int MOST_ORIGIN_BYTES = 1 << 16;
  private static final String RESOURCE = "tengen.net";
  private static final AtomicReference<Network> BUILT_IN = new AtomicReference<>();

  /** The trunk rows, {@link Aligned}, and after them one row of zeros. */
  final short[] trunk = new short[Aligned.SHORTS + TRUNK_LENGTH + Layout.LANES];

  /** Aligned too. */
  final float[] heads = new float[Aligned.FLOATS + HEADS_LENGTH];

  /**
   * The follow-ups' rows, aligned, then the threats' policy rows. These three hold nothing in
   * format 1.
   */
  final short[] followUps;

  private final float[] threatHeads;
  final float[] swings;
  private final int version;
  private final String origin;

  private Network(int version, String origin) {
    this.version = version;
    this.origin = origin;
    followUps = new short[Aligned.SHORTS + (version == 1 ? 0 : FOLLOW_UPS_LENGTH)];
    threatHeads = new float[version == 1 ? 0 : Layout.VARIANTS * THREAT_HEAD_LENGTH];
    swings = new float[version == 1 ? 0 : SWINGS_LENGTH];
  }

  /**
   * Rounds the trainer's rows, which lie as {@link Layout} has them. Fewer than {@link Layout#ROWS}
   * make a network of format 1.
   */
  public static Network quantise(float[] rows, String origin) {
    Network network = new Network(rows.length < Layout.ROWS * Layout.LANES ? 1 : VERSION, origin);
    FloatBuffer in = FloatBuffer.wrap(rows);
    round(in, network.trunkRows()).get(network.heads, Aligned.FLOATS, HEADS_LENGTH);
    round(in, network.followUpRows()).get(network.threatHeads).get(network.swings);
    return network;
  }

  private static FloatBuffer round(FloatBuffer in, ShortBuffer out) {
    while (out.hasRemaining()) {
      out.put((short) Math.round(in.get() * TRUNK_SCALE));
    }
    return in;
  }

  boolean hasFollowUps() {
    return version > 1;
  }

  private ShortBuffer trunkRows() {
    return ShortBuffer.wrap(trunk, Aligned.SHORTS, TRUNK_LENGTH);
  }

  private ShortBuffer followUpRows() {
    return ShortBuffer.wrap(followUps).position(Aligned.SHORTS);
  }

  /** The inverse of {@link #quantise}, but for its rounding. */
  public float[] toRows() {
    FloatBuffer out =
        FloatBuffer.allocate(
            (version == 1 ? Layout.FIRST_FOLLOW_UP_ROW : Layout.ROWS) * Layout.LANES);
    widen(trunkRows(), out).put(heads, Aligned.FLOATS, HEADS_LENGTH);
    return widen(followUpRows(), out).put(threatHeads).put(swings).array();
  }

  private static FloatBuffer widen(ShortBuffer in, FloatBuffer out) {
    while (in.hasRemaining()) {
      out.put(in.get() / (float) TRUNK_SCALE);
    }
    return out;
  }

  /**
   * A variant's first layer in one aligned piece: a row for each input, the threats' last, then the
   * bias.
   */
  float[] hiddenLayer(int variant) {
    int head = head(variant) + Layout.HIDDEN_LAYER * Layout.LANES;
    int weights = Layout.INPUTS * Layout.LANES;
    int added = threatHeads.length / Layout.VARIANTS;
    return FloatBuffer.allocate(Aligned.FLOATS + weights + added + Layout.LANES)
        .position(Aligned.FLOATS)
        .put(heads, head, weights)
        .put(threatHeads, variant * added, added)
        .put(heads, head + weights, Layout.LANES)
        .array();
  }

  /** Where a variant's rows begin in {@link #heads}. */
  static int head(int variant) {
    return Aligned.FLOATS + variant * Layout.HEAD_ROWS * Layout.LANES;
  }

  private static int fixedBytes(int version) {
    int added = 2 * FOLLOW_UPS_LENGTH + 4 * (Layout.VARIANTS * THREAT_HEAD_LENGTH + SWINGS_LENGTH);
    return 16 + 2 * TRUNK_LENGTH + 4 * HEADS_LENGTH + (version == 1 ? 0 : added);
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
    byte[] bytes = new byte[fixedBytes(VERSION) + MOST_ORIGIN_BYTES + 1];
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
    if (version < 1 || version > VERSION) {
      throw new IOException(
          name + " has network format " + version + "; this Tengen reads formats 1 to " + VERSION);
    }
    int originLength = buffer.getInt();
    if (originLength < 0 || length - fixedBytes(version) != originLength) {
      throw new IOException(name + " is damaged: it has the wrong length");
    }
    if (buffer.getInt(length - 4) != checksum(bytes, length - 4)) {
      throw new IOException(name + " is damaged: its checksum does not match");
    }
    String origin = new String(bytes, 12, originLength, StandardCharsets.UTF_8);
    Network network = new Network(version, origin);
    buffer.position(12 + originLength);
    network.trunkRows().put(next(buffer, 2 * TRUNK_LENGTH).asShortBuffer());
    next(buffer, 4 * HEADS_LENGTH).asFloatBuffer().get(network.heads, Aligned.FLOATS, HEADS_LENGTH);
    ShortBuffer followUps = network.followUpRows();
    followUps.put(next(buffer, 2 * followUps.remaining()).asShortBuffer());
    buffer.asFloatBuffer().get(network.threatHeads).get(network.swings);
    return network;
  }

  /** A view of the next bytes, which the buffer moves past. */
  private static ByteBuffer next(ByteBuffer buffer, int length) {
    buffer.position(buffer.position() + length);
    return buffer.slice(buffer.position() - length, length).order(buffer.order());
  }

  /** The whole file. */
  public byte[] toBytes() {
    byte[] text = origin.getBytes(StandardCharsets.UTF_8);
    int textLength = Math.min(text.length, MOST_ORIGIN_BYTES);
    ByteBuffer buffer = ByteBuffer.allocate(fixedBytes(version) + textLength);
    buffer.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(version).putInt(textLength);
    buffer.put(text, 0, textLength);
    next(buffer, 2 * TRUNK_LENGTH).asShortBuffer().put(trunkRows());
    next(buffer, 4 * HEADS_LENGTH).asFloatBuffer().put(heads, Aligned.FLOATS, HEADS_LENGTH);
    next(buffer, 2 * followUpRows().remaining()).asShortBuffer().put(followUpRows());
    buffer.asFloatBuffer().put(threatHeads).put(swings);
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

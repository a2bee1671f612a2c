package tengen.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;

/**
 * The weights that the engine plays with, and their file: magic, version, the length and text of
 * its origin, the {@link Section sections} and a CRC-32 of all that, little-endian. Each format has
 * the sections of the one before, and may add some. A network keeps its format.
 */
public final class Network {
  /** The trunk holds each weight times this. */
  public static final int TRUNK_SCALE = 64;

  private static final int MAGIC = 'T' | 'G' << 8 | 'N' << 16 | 'N' << 24;
  private static final int VERSION = 4;
  private static final int OTHER_BYTES = 16;
  private static final int MOST_ORIGIN_BYTES = 1 << 16;

  /** More than a file of any format has. */
  private static final int MOST_BYTES = 4_400_000;

  private static final String RESOURCE = "tengen.net";
  private static final AtomicReference<Network> BUILT_IN = new AtomicReference<>();

  final Section trunk = Section.ofShorts(0, Layout.TRUNK_ROWS);

  /** These two are all zero in a format that lacks them. */
  final Section followUps =
      Section.ofShorts(Layout.FIRST_FOLLOW_UP_ROW, Layout.FIRST_THREAT_HEAD_ROW);

  final Section neighbours =
      Section.ofShorts(Layout.FIRST_NEIGHBOUR_ROW, Layout.FIRST_UNDER_THREE_ROW);

  /** Those in its file. */
  private final List<Section> sections = new ArrayList<>();

  private final int version;
  private final String origin;

  private Network(int version, String origin) {
    this.version = version;
    this.origin = origin;
    sections.add(trunk);
    sections.add(Section.ofFloats(Layout.TRUNK_ROWS, Layout.FIRST_FOLLOW_UP_ROW));
    if (version >= 2) {
      sections.add(followUps);
      sections.add(Section.ofFloats(Layout.FIRST_THREAT_HEAD_ROW, Layout.FIRST_NEIGHBOUR_ROW));
    }
    if (version >= 3) {
      sections.add(neighbours);
      sections.add(Section.ofFloats(Layout.FIRST_UNDER_THREE_ROW, Layout.ROWS));
    }
  }

  /**
   * Rounds the trainer's rows, which lie as {@link Layout} has them, into the latest format that
   * they fill.
   */
  public static Network quantise(float[] rows, String origin) {
    int version = VERSION;
    while (version > 1 && rows.length < Layout.rows(version) * Layout.LANES) {
      version--;
    }
    Network network = new Network(version, origin);
    for (Section section : network.sections) {
      section.quantise(rows);
    }
    return network;
  }

  /** The inverse of {@link #quantise}, but for its rounding. */
  public float[] toRows() {
    FloatBuffer out = FloatBuffer.allocate(Layout.rows(version) * Layout.LANES);
    for (Section section : sections) {
      section.copy(section.firstRow, section.endRow - section.firstRow, out);
    }
    return out.array();
  }

  /** Appends rows that lie in one section. */
  void copy(int row, int count, FloatBuffer out) {
    for (Section section : sections) {
      if (row >= section.firstRow && row < section.endRow) {
        section.copy(row, count, out);
      }
    }
  }

  boolean hasFollowUps() {
    return version >= 2;
  }

  /** Format 4 has the sections of format 3, and reads a third fewer {@link FollowUps}. */
  boolean linksClosedThrees() {
    return version < 4;
  }

  /** Of the first layer. */
  int inputs() {
    return Layout.INPUTS + (hasFollowUps() ? Layout.THREAT_INPUTS : 0);
  }

  /** The number of the head that plays this part. Before format 3 the quiet one plays both. */
  int head(int variant, boolean underThree) {
    return Heads.number(variant, underThree && version >= 3);
  }

  private int fixedBytes() {
    int bytes = OTHER_BYTES;
    for (Section section : sections) {
      bytes += section.bytes();
    }
    return bytes;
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
    byte[] bytes = new byte[MOST_BYTES + 1];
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
    if (originLength < 0 || originLength > length - OTHER_BYTES) {
      throw wrongLength(name);
    }
    String origin = new String(bytes, 12, originLength, StandardCharsets.UTF_8);
    Network network = new Network(version, origin);
    if (length != network.fixedBytes() + originLength) {
      throw wrongLength(name);
    }
    if (buffer.getInt(length - 4) != checksum(bytes, length - 4)) {
      throw new IOException(name + " is damaged: its checksum does not match");
    }
    buffer.position(12 + originLength);
    for (Section section : network.sections) {
      section.read(buffer);
    }
    return network;
  }

  private static IOException wrongLength(String name) {
    return new IOException(name + " is damaged: it has the wrong length");
  }

  /** The whole file. */
  public byte[] toBytes() {
    byte[] text = origin.getBytes(StandardCharsets.UTF_8);
    int textLength = Math.min(text.length, MOST_ORIGIN_BYTES);
    ByteBuffer buffer = ByteBuffer.allocate(fixedBytes() + textLength);
    buffer.order(ByteOrder.LITTLE_ENDIAN).putInt(MAGIC).putInt(version).putInt(textLength);
    buffer.put(text, 0, textLength);
    for (Section section : sections) {
      section.write(buffer);
    }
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

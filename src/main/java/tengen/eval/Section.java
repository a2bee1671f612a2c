package tengen.eval;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Rows of a network that lie together and are stored alike, in int16 or in floats. */
final class Section {
  private static final int LANES = Layout.LANES;

  /** The rows if they are int16, {@link Aligned}, and after them one row of zeros. */
  final short[] shorts;

  final int firstRow;
  final int endRow;

  private final float[] floats;
  private final int length;

  private Section(int firstRow, int endRow, boolean inFloats) {
    this.firstRow = firstRow;
    this.endRow = endRow;
    length = (endRow - firstRow) * LANES;
    shorts = new short[inFloats ? 0 : Aligned.SHORTS + length + LANES];
    floats = new float[inFloats ? length : 0];
  }

  static Section ofShorts(int firstRow, int endRow) {
    return new Section(firstRow, endRow, false);
  }

  static Section ofFloats(int firstRow, int endRow) {
    return new Section(firstRow, endRow, true);
  }

  static short round(float weight) {
    return (short) Math.round(weight * Network.TRUNK_SCALE);
  }

  private boolean inFloats() {
    return floats.length > 0;
  }

  int bytes() {
    return length * (inFloats() ? Float.BYTES : Short.BYTES);
  }

  /** Takes its own out of all the network's rows. */
  void quantise(float[] rows) {
    if (inFloats()) {
      System.arraycopy(rows, firstRow * LANES, floats, 0, length);
      return;
    }
    for (int i = 0; i < length; i++) {
      shorts[Aligned.SHORTS + i] = round(rows[firstRow * LANES + i]);
    }
  }

  /** Appends some of its rows, which are counted as in the {@link Layout}. */
  void copy(int row, int count, FloatBuffer out) {
    int from = (row - firstRow) * LANES;
    if (inFloats()) {
      out.put(floats, from, count * LANES);
      return;
    }
    for (int i = from; i < from + count * LANES; i++) {
      out.put(shorts[Aligned.SHORTS + i] / (float) Network.TRUNK_SCALE);
    }
  }

  void read(ByteBuffer in) {
    if (inFloats()) {
      in.asFloatBuffer().get(floats);
    } else {
      in.asShortBuffer().get(shorts, Aligned.SHORTS, length);
    }
    in.position(in.position() + bytes());
  }

  void write(ByteBuffer out) {
    if (inFloats()) {
      out.asFloatBuffer().put(floats);
    } else {
      out.asShortBuffer().put(shorts, Aligned.SHORTS, length);
    }
    out.position(out.position() + bytes());
  }
}

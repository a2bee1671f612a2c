package tengen.eval;

/** The network's arithmetic. Every implementation gives the same bits. */
public abstract class Kernels {
  /** A job is a cell's {@link Layout#CELL_ROWS}, the offset of its old lanes, and of its region. */
  static final int JOB = Layout.CELL_ROWS + 2;

  static final int LANES = Layout.LANES;
  static final short CELL_LIMIT = (short) (Layout.CELL_LIMIT * Network.TRUNK_SCALE);
  static final short REGION_THRESHOLD = (short) (Layout.REGION_THRESHOLD * Network.TRUNK_SCALE);
  static final float INPUT_SCALE = Layout.INPUT_SCALE / Network.TRUNK_SCALE;

  Kernels() {}

  /** "scalar", or "vector" and the width in bits. */
  public abstract String name();

  /** Writes each job's new lanes to {@code lanes} from {@code to} on, and corrects its region. */
  abstract void update(short[] trunk, int[] jobs, int count, short[] lanes, int to, short[] pools);

  /** Sums the regions between two offsets into the head's inputs; {@code sums} is scratch. */
  abstract void pool(short[] pools, int from, int to, int us, short[] sums, float[] inputs);

  /**
   * One layer with {@link #LANES} outputs, none below the floor. Inputs are summed in four chains,
   * by their index modulo 4, the first of which starts from the bias.
   */
  abstract void dense(float[] inputs, float[] weights, int at, float floor, float[] outputs);

  /** Replaces offsets into {@code lanes} by the dot products there, modulo 2^16. */
  abstract void dots(short[] lanes, short[] weights, int[] offsets, int count);
}

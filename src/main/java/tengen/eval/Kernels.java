package tengen.eval;

/** The network's arithmetic. Every implementation gives the same bits. */
public abstract class Kernels {
  /** A job is a cell's {@link Layout#CELL_ROWS}, the offset of its old lanes, and of its block. */
  static final int JOB = Layout.CELL_ROWS + 2;

  /** A line is the offsets of its cells' lanes, then of its gate. */
  static final int LINE = Neighbours.PER_LINE + 1;

  static final int LANES = Layout.LANES;
  static final short CELL_LIMIT = (short) (Layout.CELL_LIMIT * Network.TRUNK_SCALE);
  static final short REGION_THRESHOLD = (short) (Layout.REGION_THRESHOLD * Network.TRUNK_SCALE);
  static final float INPUT_SCALE = Layout.INPUT_SCALE / Network.TRUNK_SCALE;

  /** Brings a sum of lanes times neighbour weights back to the scale of a lane. */
  static final int NEIGHBOUR_SHIFT =
      Integer.numberOfTrailingZeros(Network.TRUNK_SCALE / Layout.NEIGHBOUR_WEIGHT);

  static final short NEIGHBOUR_ROUNDING = (short) (1 << NEIGHBOUR_SHIFT - 1);

  Kernels() {}

  /** Where a row of lanes lies in an {@link Aligned} array of shorts. */
  static int row(int number) {
    return Aligned.SHORTS + number * LANES;
  }

  /** "scalar", or "vector" and the width in bits. */
  public abstract String name();

  /** Writes each job's new lanes to {@code lanes} from {@code to} on, and corrects its block. */
  abstract void update(short[] trunk, int[] jobs, int count, short[] lanes, int to, short[] pools);

  /** Sums the blocks from an offset on into the first {@link Layout#INPUTS} sums. */
  abstract void pool(short[] pools, int from, Blocks blocks, int us, short[] sums);

  /**
   * One layer with {@link #LANES} outputs, none below the floor. Inputs are summed in four chains,
   * by their index modulo 4, the first of which starts from the bias.
   */
  abstract void dense(float[] inputs, float[] weights, int at, float floor, float[] outputs);

  /**
   * Replaces offsets into {@code lanes} by the dot products there. Each lane's term gives up two
   * bits, so that a 16-bit sum reaches logits of 64 before it wraps round.
   */
  abstract void dots(short[] lanes, short[] weights, int[] offsets, int count);

  /**
   * Gives each threat of one side its lanes, and writes their sum and weighted greatest to that
   * side's part of {@code sums}. The lanes are the clipped sum of the threat's rows, and of its
   * linked cells' lanes times their weights.
   *
   * @param side 0 for the side to move, else 1
   */
  abstract void threats(ThreatLanes threats, int side, int colour, short[] sums);

  /** The product of a row of the table with a quarter of a threat's lanes. */
  abstract int threatDot(short[] lanes, int threat, short[] table, int row);

  /** Turns sums of lanes into inputs. */
  abstract void toInputs(short[] sums, float[] inputs);

  /**
   * Over four lines, half the gate's product with a quarter of the cells' sum. Each term is rounded
   * by two bits more, for the range of {@link #dots}.
   */
  abstract int gated(short[] lanes, short[] trunk, int[] lines, int us);
}

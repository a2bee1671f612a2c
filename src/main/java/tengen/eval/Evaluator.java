package tengen.eval;

import tengen.board.Board;

/** The network's value and policy for whatever position its board holds. Allocates nothing. */
public final class Evaluator {
  private static final int POLICY_WEIGHT_SCALE = 32;

  /** Policy logits are integers, with this many to a unit. */
  public static final int POLICY_SCALE = Network.TRUNK_SCALE * POLICY_WEIGHT_SCALE;

  private static final int LANES = Layout.LANES;

  /** Adding this before a cast to int makes it round, where it would cut towards zero. */
  private static final int ROUNDING_OFFSET = 1 << 12;

  private final Board board;
  private final Accumulator accumulator;
  private final float[] heads;
  private final int[] headOffsets = new int[2];
  private final short[] sums = new short[Layout.INPUTS];
  private final float[] inputs = new float[Layout.INPUTS];
  private final float[] hidden = new float[LANES];
  private final float[] outputs = new float[LANES];
  private final short[] policyWeights = new short[Layout.CELL_LANES];
  private Kernels kernels = KernelChoice.fastest();
  private long hiddenHash;

  public Evaluator(Board board, Network network) {
    this.board = board;
    accumulator = new Accumulator(board, network);
    heads = network.heads;
    for (int colour = Board.BLACK; colour <= Board.WHITE; colour++) {
      headOffsets[colour] = Layout.variant(board.rule(), colour) * Layout.HEAD_ROWS * LANES;
    }
  }

  /** Changes the speed, never a result. */
  public void use(Kernels newKernels) {
    kernels = newKernels;
  }

  /** The log-odds that the side to move wins, a draw counting half. */
  public float value() {
    int at = computeHidden() + Layout.VALUE_LAYER * LANES;
    float even = heads[at + LANES];
    float odd = 0;
    for (int i = 0; i < LANES; i += 2) {
      even += hidden[i] * heads[at + i];
      odd += hidden[i + 1] * heads[at + i + 1];
    }
    return even + odd;
  }

  /** The logits of the first cells of a list, in {@link #POLICY_SCALE}. A far cell gets zero. */
  public void policy(int[] cells, int count, int[] logits) {
    int head = computeHidden();
    for (int view = 0; view < 2; view++) {
      int layer = head + (Layout.POLICY_LAYERS + view * (LANES + 1)) * LANES;
      kernels.dense(hidden, heads, layer, -Float.MAX_VALUE, outputs);
      int at = (view ^ board.toMove()) * LANES;
      for (int i = 0; i < LANES; i++) {
        float shifted = outputs[i] * POLICY_WEIGHT_SCALE + (ROUNDING_OFFSET + 0.5f);
        policyWeights[at + i] = (short) ((int) shifted - ROUNDING_OFFSET);
      }
    }
    for (int i = 0; i < count; i++) {
      logits[i] = accumulator.laneOffsets[cells[i]];
    }
    kernels.dots(accumulator.lanes, policyWeights, logits, count);
  }

  /** Returns the offset of the head in use. */
  private int computeHidden() {
    int us = board.toMove();
    int from = accumulator.sync(kernels);
    if (hiddenHash != board.hash()) {
      hiddenHash = board.hash();
      kernels.pool(accumulator.pools, from, from + accumulator.poolLength, us, sums, inputs);
      kernels.dense(inputs, heads, headOffsets[us] + Layout.HIDDEN_LAYER * LANES, 0, hidden);
    }
    return headOffsets[us];
  }
}

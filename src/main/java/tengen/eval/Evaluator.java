package tengen.eval;

import tengen.board.Board;
import tengen.rules.Internal;

/** The network's value and policy for whatever position its board holds. Allocates nothing. */
public final class Evaluator {
  private static final int POLICY_WEIGHT_SCALE = 32;

  /** Policy logits are integers, with this many to a unit. */
  public static final int POLICY_SCALE = Network.TRUNK_SCALE * POLICY_WEIGHT_SCALE;

  private static final int LANES = Layout.LANES;
  private static final int SECOND_LOOK_MARGIN = (int) (Layout.SECOND_LOOK_MARGIN * POLICY_SCALE);

  /** Adding this before a cast to int makes it round, where it would cut towards zero. */
  private static final int ROUNDING_OFFSET = 1 << 12;

  private final Board board;
  private final Accumulator accumulator;
  private final float[] heads;
  private final float[] swings;
  private final short[] trunk;
  private final short[] neighbours;
  private final int[] variants = new int[2];
  private final int[] lines = new int[4 * Kernels.LINE];
  private final short[] sums = new short[Layout.INPUTS + Layout.THREAT_INPUTS];
  private final float[] inputs;

  /** By the colour to move. */
  private final float[][] hiddenLayers = new float[2][];

  /** False for a network of format 1, which leaves {@link #threats} empty. */
  private final boolean hasFollowUps;

  private final short[] followUps;
  private final FollowUps threats;
  private final short[] threatLanes = new short[Kernels.row(2 * FollowUps.MOST_THREATS)];

  /** By cell: what its threats add to its logit. All zero between calls. */
  private final int[] threatLogits;

  private final float[] hidden = new float[LANES];
  private final float[] outputs = new float[LANES];
  private final short[] policyWeights = new short[Layout.CELL_LANES];
  private Kernels kernels = KernelChoice.fastest();
  private long hiddenHash;

  public Evaluator(Board board, Network network) {
    this.board = board;
    accumulator = new Accumulator(board, network);
    heads = network.heads;
    swings = network.swings;
    trunk = network.trunk;
    neighbours = Neighbours.of(board.geometry().size());
    for (int colour = Board.BLACK; colour <= Board.WHITE; colour++) {
      variants[colour] = Layout.variant(board.rule(), colour);
    }
    hiddenLayers[Board.BLACK] = network.hiddenLayer(variants[Board.BLACK]);
    boolean same = variants[Board.WHITE] == variants[Board.BLACK];
    hiddenLayers[Board.WHITE] =
        same ? hiddenLayers[Board.BLACK] : network.hiddenLayer(variants[Board.WHITE]);
    hasFollowUps = network.hasFollowUps();
    inputs = new float[Layout.INPUTS + (hasFollowUps ? Layout.THREAT_INPUTS : 0)];
    threats = new FollowUps(board);
    followUps = network.followUps;
    threatLogits = new int[board.geometry().size().area()];
  }

  /** Changes the speed, never a result. */
  public void use(Kernels newKernels) {
    kernels = newKernels;
  }

  /** The log-odds that the side to move wins, a draw counting half. */
  public float value() {
    int head = computeHidden();
    kernels.dense(hidden, heads, head + Layout.DEEP_LAYER * LANES, 0, outputs);
    int at = head + Layout.VALUE_LAYER * LANES;
    float even = heads[at + 2 * LANES];
    float odd = 0;
    for (int i = 0; i < LANES; i += 2) {
      even += hidden[i] * heads[at + i] + outputs[i] * heads[at + LANES + i];
      odd += hidden[i + 1] * heads[at + i + 1] + outputs[i + 1] * heads[at + LANES + i + 1];
    }
    return even + odd;
  }

  /**
   * Straight after {@link #value}: the logarithm of how far below it a search is expected to end,
   * against the usual. A network of format 1 always gives zero.
   */
  @Internal
  public float fall() {
    return swing(0);
  }

  /** The same above it. */
  @Internal
  public float rise() {
    return swing(1);
  }

  private float swing(int way) {
    if (swings.length == 0) {
      return 0;
    }
    int first = variants[board.toMove()] * Layout.SWING_ROWS * LANES;
    int at = first + 2 * way * LANES;
    float even = swings[first + 4 * LANES + way];
    float odd = 0;
    for (int i = 0; i < LANES; i += 2) {
      even += hidden[i] * swings[at + i] + outputs[i] * swings[at + LANES + i];
      odd += hidden[i + 1] * swings[at + i + 1] + outputs[i + 1] * swings[at + LANES + i + 1];
    }
    return even + odd;
  }

  /**
   * The logits of the first cells of a list, in {@link #POLICY_SCALE}. A far cell starts at zero.
   */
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
    weighThreats();
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      logits[i] += threatLogits[cells[i]];
      best = Math.max(best, logits[i]);
    }
    for (int i = 0; i < threats.count(); i++) {
      threatLogits[threats.cells[i]] = 0;
    }
    for (int i = 0; i < count; i++) {
      if (logits[i] > best - SECOND_LOOK_MARGIN) {
        logits[i] += secondLook(cells[i]);
      }
    }
  }

  private void weighThreats() {
    int first = Layout.FIRST_THREAT_POLICY_ROW - Layout.FIRST_FOLLOW_UP_ROW;
    for (int i = 0; i < threats.count(); i++) {
      int row = first + 2 * variants[board.toMove()] + (i < threats.own() ? 0 : 1);
      threatLogits[threats.cells[i]] +=
          2 * kernels.threatDot(threatLanes, i, followUps, Kernels.row(row));
    }
  }

  /** What the cells along a move's lines add to its logit: where its threats could go on. */
  private int secondLook(int cell) {
    int us = board.toMove();
    int[] laneOffsets = accumulator.laneOffsets;
    for (int direction = 0; direction < 4; direction++) {
      int from = cell * Neighbours.PER_CELL + direction * Neighbours.PER_LINE;
      int line = direction * Kernels.LINE;
      for (int i = 0; i < Neighbours.PER_LINE; i++) {
        lines[line + i] = laneOffsets[neighbours[from + i]];
      }
      lines[line + Neighbours.PER_LINE] =
          Kernels.row(Layout.gateRow(board, variants[us], cell, direction));
    }
    return kernels.gated(accumulator.lanes, trunk, lines, us);
  }

  /** Returns the offset of the head in use. */
  private int computeHidden() {
    int us = board.toMove();
    int from = accumulator.sync(kernels);
    if (hiddenHash != board.hash()) {
      hiddenHash = board.hash();
      kernels.pool(accumulator.pools, from, accumulator.blocks, us, sums);
      if (hasFollowUps) {
        threats.collect();
        int own = threats.own();
        int theirs = Layout.INPUTS + 2 * LANES;
        kernels.threats(followUps, threats, 0, own, threatLanes, sums, Layout.INPUTS);
        kernels.threats(followUps, threats, own, threats.count(), threatLanes, sums, theirs);
      }
      kernels.toInputs(sums, inputs);
      kernels.dense(inputs, hiddenLayers[us], Aligned.FLOATS, 0, hidden);
    }
    return Network.head(variants[us]);
  }
}

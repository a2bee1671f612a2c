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

  /** Only a very crowded board reaches it. The kernels' 16-bit sums would differ past it. */
  private static final int MOST_POLICY_WEIGHT = 1 << 12;

  private final Board board;
  private final Accumulator accumulator;
  private final short[] trunk;
  private final short[] neighbours;
  private final int[] variants = new int[2];
  private final int[] lines = new int[4 * Kernels.LINE];
  private final short[] sums = new short[Layout.INPUTS + Layout.THREAT_INPUTS];
  private final float[] inputs;

  /** By the colour to move: the quiet head, then the one under a three. */
  private final Head[] heads = new Head[4];

  /** False for a network of format 1, which leaves {@link #threats} empty. */
  private final boolean hasFollowUps;

  private final FollowUps threats;
  private final ThreatLanes threatLanes;

  /** By cell: what its threats add to its logit. All zero between calls. */
  private final int[] threatLogits;

  private final float[] hidden = new float[LANES];
  private final float[] outputs = new float[LANES];
  private final short[] policyWeights = new short[Layout.CELL_LANES];
  private Kernels kernels = KernelChoice.fastest();
  private long hiddenHash;

  /** The one that gave {@link #hidden}. */
  private Head head;

  public Evaluator(Board board, Network network) {
    this.board = board;
    accumulator = new Accumulator(board, network);
    trunk = network.trunk.shorts;
    neighbours = Neighbours.of(board.geometry().size());
    Head[] byNumber = new Head[Heads.COUNT];
    for (int i = 0; i < heads.length; i++) {
      variants[i / 2] = Layout.variant(board.rule(), i / 2);
      int number = network.head(variants[i / 2], i % 2 == 1);
      if (byNumber[number] == null) {
        byNumber[number] = new Head(network, number);
      }
      heads[i] = byNumber[number];
    }
    head = heads[0];
    hasFollowUps = network.hasFollowUps();
    inputs = new float[network.inputs()];
    threats = new FollowUps(board, network.linksClosedThrees());
    threatLanes = new ThreatLanes(network, threats, accumulator);
    threatLogits = new int[board.geometry().size().area()];
  }

  /** Changes the speed, never a result. */
  public void use(Kernels newKernels) {
    kernels = newKernels;
  }

  /** The log-odds that the side to move wins, a draw counting half. */
  public float value() {
    computeHidden();
    kernels.dense(hidden, head.layers, Head.layer(Layout.DEEP_LAYER), 0, outputs);
    int at = Head.layer(Layout.VALUE_LAYER);
    return weigh(head.layers, at, head.layers[at + 2 * LANES]);
  }

  /** Both hidden layers, by two rows of weights. */
  private float weigh(float[] weights, int at, float bias) {
    float even = bias;
    float odd = 0;
    for (int i = 0; i < LANES; i += 2) {
      even += hidden[i] * weights[at + i] + outputs[i] * weights[at + LANES + i];
      odd += hidden[i + 1] * weights[at + i + 1] + outputs[i + 1] * weights[at + LANES + i + 1];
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
    return weigh(head.swings, 2 * way * LANES, head.swings[4 * LANES + way]);
  }

  /**
   * The logits of the first cells of a list, in {@link #POLICY_SCALE}. A far cell starts at zero.
   */
  public void policy(int[] cells, int count, int[] logits) {
    computeHidden();
    for (int view = 0; view < 2; view++) {
      int layer = Head.layer(Layout.POLICY_LAYERS + view * (LANES + 1));
      kernels.dense(hidden, head.layers, layer, -Float.MAX_VALUE, outputs);
      int at = (view ^ board.toMove()) * LANES;
      for (int i = 0; i < LANES; i++) {
        // Shifted above zero, where the cast rounds down.
        int shifted = (int) (outputs[i] * POLICY_WEIGHT_SCALE + (MOST_POLICY_WEIGHT + 0.5f));
        policyWeights[at + i] =
            (short) (Math.max(0, Math.min(2 * MOST_POLICY_WEIGHT, shifted)) - MOST_POLICY_WEIGHT);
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
    for (int i = 0; i < threats.count(); i++) {
      int row = Kernels.row(i < threats.own() ? 0 : 1);
      threatLogits[threats.cells[i]] +=
          2 * kernels.threatDot(threatLanes.lanes, i, head.threatPolicy, row);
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

  private void computeHidden() {
    int us = board.toMove();
    int from = accumulator.sync(kernels);
    if (hiddenHash != board.hash()) {
      hiddenHash = board.hash();
      head = heads[2 * us + (Heads.isUnderThree(board) ? 1 : 0)];
      kernels.pool(accumulator.pools, from, accumulator.blocks, us, sums);
      if (hasFollowUps) {
        threats.collect();
        kernels.threats(threatLanes, 0, us, sums);
        kernels.threats(threatLanes, 1, us ^ 1, sums);
      }
      kernels.toInputs(sums, inputs);
      kernels.dense(inputs, head.first, Aligned.FLOATS, 0, hidden);
    }
  }
}

package tengen.train.fit;

import java.util.Arrays;
import java.util.SplittableRandom;
import tengen.board.Combination;
import tengen.eval.Aligned;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.eval.Links;
import tengen.eval.Network;
import tengen.eval.Strengths;

/**
 * The network in floats, as the sums of its {@link Factors}, with Adam's state. A batch meets few
 * of the rows, so only those that it has asked for with {@link #use} are summed and stepped.
 */
final class Model {
  private static final int LANES = Layout.LANES;

  /** A part's floats: its weights, gradient, mean and variance. */
  private static final int PART = 4 * LANES;

  private static final int VARIANCE_MEMORY = 1000;
  private static final float DECAY = 0.1f;

  /** What an untrained network plays by: how much each line class is worth, in lane 0. */
  private static final float[] FIRST_GUESS = {
    0, 0, 0.02f, 0.05f, 0.2f, 0.3f, 0.3f, 0.35f, 0.7f, 0.9f, 0.7f, 2, 3, 0
  };

  /** Lifts a new threat's lanes clear of the clip, where they would get no gradient. */
  private static final float FIRST_THREAT_LANE = 0.2f;

  final float[] weights = new float[offset(Factors.ROWS)];
  final float[] gradients = new float[offset(Factors.ROWS)];

  private final Factors factors = new Factors();
  private final float[] state = new float[stateOf(factors.kinds.size())];
  private final int[] steps = new int[factors.kinds.size()];
  private final boolean[] rowUsed = new boolean[Factors.ROWS];
  private final boolean[] partUsed = new boolean[steps.length];
  private final int[] usedRows = new int[Factors.ROWS];
  private final int[] usedParts = new int[steps.length];
  private int usedCount;

  final Layers layers = new Layers(factors, state);

  Model(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int part = 0; part < steps.length; part++) {
      for (int lane = 1; lane < LANES; lane++) {
        state[stateOf(part) + lane] =
            (float) random.nextGaussian() * factors.kinds.get(part).spread;
      }
    }
    for (int combination = 0; combination < Combination.COUNT; combination++) {
      for (int lineClass : Combination.classes(combination)) {
        state[shared(Layout.combinationRow(0) + combination)] += FIRST_GUESS[lineClass];
      }
    }
    for (int pair = 0; pair < Strengths.PAIRS; pair++) {
      int at = shared(Layout.FIRST_FOLLOW_UP_ROW + FollowUps.row(0, Links.SELF, pair, 0));
      for (int lane = 0; lane < LANES; lane++) {
        state[at + lane] += FIRST_THREAT_LANE;
      }
    }
    int head = Heads.layers(0);
    // Hidden unit 0 is our lane 0 less the enemy's, lifted clear of zero; a move is worth both.
    state[shared(head + Layout.HIDDEN_LAYER)] = 1;
    state[shared(head + Layout.HIDDEN_LAYER + LANES)] = -0.8f;
    state[shared(head + Layout.HIDDEN_LAYER + Layout.INPUTS)] = 2;
    state[shared(head + Layout.VALUE_LAYER)] = 1;
    state[shared(head + Layout.VALUE_LAYER + 2)] = -2;
    state[shared(head + Layout.POLICY_LAYERS + LANES)] = 2.5f;
    state[shared(head + Layout.POLICY_LAYERS + 2 * LANES + 1)] = 2;
  }

  private int shared(int row) {
    return stateOf(factors.parts[row][0]);
  }

  /** Where a row lies in {@link #weights} and {@link #gradients}. */
  static int offset(int row) {
    return Aligned.FLOATS + row * LANES;
  }

  /** Where a part lies in the state. */
  static int stateOf(int part) {
    return Aligned.FLOATS + part * PART;
  }

  /** Makes a row of {@link #weights} current for this batch, and returns its offset. */
  int use(int row) {
    if (!rowUsed[row]) {
      sum(row);
    }
    return offset(row);
  }

  /** The same for rows that are only ever used together. */
  int use(int firstRow, int count) {
    if (!rowUsed[firstRow]) {
      for (int row = firstRow; row < firstRow + count; row++) {
        sum(row);
      }
    }
    return offset(firstRow);
  }

  private void sum(int row) {
    rowUsed[row] = true;
    usedRows[usedCount++] = row;
    RowMath.sum(state, factors.parts[row], weights, gradients, offset(row));
  }

  /** Ends a batch: moves every part that it met against its gradient. */
  void step(float rate) {
    int partCount = 0;
    for (int i = 0; i < usedCount; i++) {
      int row = usedRows[i];
      rowUsed[row] = false;
      for (int part : factors.parts[row]) {
        RowMath.add(state, stateOf(part) + LANES, gradients, offset(row), 1);
        if (!partUsed[part]) {
          partUsed[part] = true;
          usedParts[partCount++] = part;
        }
      }
    }
    usedCount = 0;
    layers.beforeStep();
    for (int i = 0; i < partCount; i++) {
      int part = usedParts[i];
      Factors.Kind kind = factors.kinds.get(part);
      partUsed[part] = false;
      steps[part] = Math.min(VARIANCE_MEMORY, steps[part] + 1);
      float own = rate * kind.rate;
      RowMath.adam(state, stateOf(part), own, 1 - own * kind.decay * DECAY, 1f / steps[part]);
    }
    layers.afterStep();
  }

  Network toNetwork(String origin) {
    for (int row = 0; row < Factors.ROWS; row++) {
      use(row);
    }
    Network network =
        Network.quantise(Arrays.copyOfRange(weights, offset(0), weights.length), origin);
    forgetBatch();
    return network;
  }

  /** Ends a batch that only looked. */
  void forgetBatch() {
    Arrays.fill(rowUsed, false);
    usedCount = 0;
  }

  /** How many of the {@link #parts} a checkpoint of this format has weights for. */
  int floatsOf(int format) {
    return factors.partsOf(format) * LANES;
  }

  /** The weights of every part, for a checkpoint. */
  float[] parts() {
    float[] parts = new float[steps.length * LANES];
    for (int part = 0; part < steps.length; part++) {
      System.arraycopy(state, stateOf(part), parts, part * LANES, LANES);
    }
    return parts;
  }

  /** The inverse of {@link #parts}, between batches. Parts past the end stay as they are. */
  void setParts(float[] parts) {
    for (int part = 0; part < parts.length / LANES; part++) {
      System.arraycopy(parts, part * LANES, state, stateOf(part), LANES);
    }
  }
}

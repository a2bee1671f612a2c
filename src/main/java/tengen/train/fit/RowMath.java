package tengen.train.fit;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import tengen.eval.Blocks;
import tengen.eval.Layout;

/** The trainer's arithmetic on rows of {@link Layout#LANES} floats, each an array and an offset. */
final class RowMath {
  private static final int LANES = Layout.LANES;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Float> NARROW = FloatVector.SPECIES_128;
  private static final int STEP = FLOATS.length();
  private static final float MOMENTUM = 0.9f;
  private static final float EPSILON = 1e-4f;

  /** How far from its limit rounding can leave a clipped lane. */
  private static final float ROUNDING = 1e-5f;

  private RowMath() {}

  /** {@code to += scale * from} */
  static void add(float[] to, int at, float[] from, int offset, float scale) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector.fromArray(FLOATS, from, offset + i)
          .mul(scale)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  /** In narrow vectors, because the sum across a vector is taken one lane at a time. */
  static float dot(float[] a, int at, float[] b, int offset) {
    FloatVector sum = FloatVector.zero(NARROW);
    for (int i = 0; i < LANES; i += 8) {
      sum =
          FloatVector.fromArray(NARROW, a, at + i)
              .mul(FloatVector.fromArray(NARROW, b, offset + i))
              .add(
                  FloatVector.fromArray(NARROW, a, at + i + 4)
                      .mul(FloatVector.fromArray(NARROW, b, offset + i + 4)))
              .add(sum);
    }
    return FloatVector.zero(NARROW).add(sum).reduceLanes(VectorOperators.ADD);
  }

  /** Makes a row the sum of some parts, and clears its gradient. */
  static void sum(float[] state, int[] parts, float[] row, float[] gradient, int at) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int part : parts) {
        sum = FloatVector.fromArray(FLOATS, state, Model.stateOf(part) + i).add(sum);
      }
      FloatVector.zero(FLOATS).add(sum).intoArray(row, at + i);
      FloatVector.zero(FLOATS).intoArray(gradient, at + i);
    }
  }

  /** Adds to a row each input times its row of weights. The inputs are even in number. */
  static void weigh(float[] weights, int first, float[] in, float[] out, int at) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector even = FloatVector.fromArray(FLOATS, out, at + i);
      FloatVector odd = FloatVector.zero(FLOATS);
      for (int n = 0; n < in.length; n += 2) {
        int row = first + n * LANES + i;
        even = FloatVector.fromArray(FLOATS, weights, row).mul(in[n]).add(even);
        odd = FloatVector.fromArray(FLOATS, weights, row + LANES).mul(in[n + 1]).add(odd);
      }
      FloatVector.zero(FLOATS).add(even).add(odd).intoArray(out, at + i);
    }
  }

  /** Every input has passed a clip, so one at zero has no gradient to give or take. */
  static void weighBack(
      Model model, int first, float[] in, float[] inBack, float[] outBack, int at) {
    for (int n = 0; n < in.length; n++) {
      if (in[n] != 0) {
        add(model.gradients, first + n * LANES, outBack, at, in[n]);
        inBack[n] += dot(model.weights, first + n * LANES, outBack, at);
      }
    }
  }

  /**
   * Each view's lanes are the clipped sum of its six rows, and are added to its block.
   *
   * @param rows by view, six offsets into the weights
   * @param blocks by view, an offset into the pools
   */
  static void views(
      float[] weights, int[] rows, int count, float[] lanes, int[] blocks, float[] pools) {
    for (int i = 0; i < LANES; i += STEP) {
      for (int view = 0; view < count; view++) {
        int first = view * Layout.CELL_ROWS;
        FloatVector sum =
            FloatVector.fromArray(FLOATS, weights, rows[first] + i)
                .add(FloatVector.fromArray(FLOATS, weights, rows[first + 1] + i))
                .add(FloatVector.fromArray(FLOATS, weights, rows[first + 2] + i))
                .add(FloatVector.fromArray(FLOATS, weights, rows[first + 3] + i))
                .add(FloatVector.fromArray(FLOATS, weights, rows[first + 4] + i))
                .add(FloatVector.fromArray(FLOATS, weights, rows[first + 5] + i));
        // The clip, without max and min, whose care for NaN makes them slow on floats.
        FloatVector value =
            sum.abs().sub(sum.sub(Layout.CELL_LIMIT).abs()).add(Layout.CELL_LIMIT).mul(0.5f);
        value.intoArray(lanes, view * LANES + i);
        int block = blocks[view] + i;
        value.add(FloatVector.fromArray(FLOATS, pools, block)).intoArray(pools, block);
      }
    }
  }

  /** Passes each view's gradient, its own and its block's, back through the clip to its rows. */
  static void viewsBack(
      float[] gradients,
      int[] rows,
      int count,
      float[] lanes,
      float[] back,
      int[] blocks,
      float[] poolsBack) {
    for (int view = 0; view < count; view++) {
      for (int i = 0; i < LANES; i += STEP) {
        int at = view * LANES + i;
        VectorMask<Float> clipped =
            FloatVector.fromArray(FLOATS, lanes, at)
                .sub(Layout.CELL_LIMIT / 2)
                .abs()
                .compare(VectorOperators.GT, Layout.CELL_LIMIT / 2 - ROUNDING);
        FloatVector gradient =
            FloatVector.fromArray(FLOATS, back, at)
                .add(FloatVector.fromArray(FLOATS, poolsBack, blocks[view] + i))
                .blend(0, clipped);
        for (int row = 0; row < Layout.CELL_ROWS; row++) {
          int to = rows[view * Layout.CELL_ROWS + row] + i;
          gradient.add(FloatVector.fromArray(FLOATS, gradients, to)).intoArray(gradients, to);
        }
      }
    }
  }

  /** The head's inputs from the blocks. {@code over} gets each region's sum less the threshold. */
  static void pool(float[] pools, Blocks blocks, float[] over, float[] inputs) {
    for (int i = 0; i < Layout.CELL_LANES; i += STEP) {
      FloatVector total = FloatVector.zero(FLOATS);
      FloatVector excess = FloatVector.zero(FLOATS);
      FloatVector left = FloatVector.zero(FLOATS);
      for (int at = i; at < blocks.length(); at += Layout.CELL_LANES) {
        FloatVector block = FloatVector.fromArray(FLOATS, pools, at);
        FloatVector right = block.add(FloatVector.fromArray(FLOATS, pools, at + blocks.row()));
        FloatVector region = left.add(right).sub(Layout.REGION_THRESHOLD);
        region.intoArray(over, at);
        total = total.add(block);
        excess = excess.add(region.add(region.abs()));
        left = right;
      }
      total.mul(Layout.INPUT_SCALE).intoArray(inputs, i);
      excess.mul(Layout.INPUT_SCALE / 8).intoArray(inputs, Layout.CELL_LANES + i);
    }
  }

  /** Replaces each region in {@code over} by a quarter of the gradient that it passes on. */
  static void regionsBack(float[] over, Blocks blocks, float[] inputsBack) {
    for (int at = 0; at < blocks.length(); at += STEP) {
      int i = at % Layout.CELL_LANES;
      VectorMask<Float> under =
          FloatVector.fromArray(FLOATS, over, at).compare(VectorOperators.LE, 0);
      FloatVector.fromArray(FLOATS, inputsBack, Layout.CELL_LANES + i)
          .blend(0, under)
          .add(FloatVector.fromArray(FLOATS, inputsBack, i))
          .mul(Layout.INPUT_SCALE / 4)
          .intoArray(over, at);
    }
  }

  /** Gives each block the gradients of its four regions. */
  static void blocksBack(float[] pools, Blocks blocks, float[] regionsBack) {
    int next = Layout.CELL_LANES;
    for (int at = blocks.row(); at < blocks.length() - next; at += STEP) {
      FloatVector.fromArray(FLOATS, regionsBack, at)
          .add(FloatVector.fromArray(FLOATS, regionsBack, at + next))
          .add(FloatVector.fromArray(FLOATS, regionsBack, at - blocks.row()))
          .add(FloatVector.fromArray(FLOATS, regionsBack, at - blocks.row() + next))
          .intoArray(pools, at);
    }
  }

  /**
   * One Adam step on a part whose gradient, mean and variance follow its weights in the same array.
   * The gradient is cleared.
   */
  static void adam(float[] state, int at, float rate, float keep, float varianceShare) {
    for (int i = at; i < at + LANES; i += STEP) {
      FloatVector gradient = FloatVector.fromArray(FLOATS, state, i + LANES);
      FloatVector mean =
          FloatVector.fromArray(FLOATS, state, i + 2 * LANES)
              .mul(MOMENTUM)
              .add(gradient.mul(1 - MOMENTUM));
      FloatVector variance =
          FloatVector.fromArray(FLOATS, state, i + 3 * LANES)
              .mul(1 - varianceShare)
              .add(gradient.mul(gradient).add(EPSILON * EPSILON).mul(varianceShare));
      FloatVector.fromArray(FLOATS, state, i)
          .mul(keep)
          .sub(mean.mul(rate).div(variance.sqrt()))
          .intoArray(state, i);
      FloatVector.zero(FLOATS).intoArray(state, i + LANES);
      // The two additions flush a dying mean to zero before it becomes a slow denormal.
      mean.add(1e-9f).sub(1e-9f).intoArray(state, i + 2 * LANES);
      variance.intoArray(state, i + 3 * LANES);
    }
  }
}

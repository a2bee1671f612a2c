package tengen.train;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import tengen.eval.Layout;

/** The trainer's arithmetic on rows of {@link Layout#LANES} floats, each an array and an offset. */
final class Rows {
  private static final int LANES = Layout.LANES;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int STEP = FLOATS.length();
  private static final float MOMENTUM = 0.9f;
  private static final float EPSILON = 1e-4f;

  private Rows() {}

  /** {@code to += scale * from} */
  static void add(float[] to, int at, float[] from, int offset, float scale) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector.fromArray(FLOATS, from, offset + i)
          .mul(scale)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  static float dot(float[] a, int at, float[] b, int offset) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int i = 0; i < LANES; i += STEP) {
      sum =
          sum.add(
              FloatVector.fromArray(FLOATS, a, at + i)
                  .mul(FloatVector.fromArray(FLOATS, b, offset + i)));
    }
    return sum.reduceLanes(VectorOperators.ADD);
  }

  /** A view's lanes: the clipped sum of the six rows whose offsets start at {@code first}. */
  static void view(float[] weights, int[] rows, int first, float[] lanes, int at) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector.fromArray(FLOATS, weights, rows[first] + i)
          .add(FloatVector.fromArray(FLOATS, weights, rows[first + 1] + i))
          .add(FloatVector.fromArray(FLOATS, weights, rows[first + 2] + i))
          .add(FloatVector.fromArray(FLOATS, weights, rows[first + 3] + i))
          .add(FloatVector.fromArray(FLOATS, weights, rows[first + 4] + i))
          .add(FloatVector.fromArray(FLOATS, weights, rows[first + 5] + i))
          .max(0)
          .min(Layout.CELL_LIMIT)
          .intoArray(lanes, at + i);
    }
  }

  /** Passes a view's gradient back through its clip to its six rows. */
  static void viewBack(
      float[] gradients, int[] rows, int first, float[] lanes, float[] back, int at) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector value = FloatVector.fromArray(FLOATS, lanes, at + i);
      VectorMask<Float> inside =
          value.mul(value.sub(Layout.CELL_LIMIT)).compare(VectorOperators.LT, 0);
      FloatVector gradient =
          FloatVector.zero(FLOATS).blend(FloatVector.fromArray(FLOATS, back, at + i), inside);
      for (int row = first; row < first + Layout.CELL_ROWS; row++) {
        int to = rows[row] + i;
        gradient.add(FloatVector.fromArray(FLOATS, gradients, to)).intoArray(gradients, to);
      }
    }
  }

  /** {@code to += max(0, from - threshold)} */
  static void addExcess(float[] to, int at, float[] from, int offset) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector.fromArray(FLOATS, from, offset + i)
          .sub(Layout.REGION_THRESHOLD)
          .max(0)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  /** Replaces a region's sum by its gradient, from those of the total and of the excess. */
  static void regionBack(float[] pools, int at, float[] inputs, int total, int excess) {
    for (int i = 0; i < LANES; i += STEP) {
      VectorMask<Float> over =
          FloatVector.fromArray(FLOATS, pools, at + i)
              .compare(VectorOperators.GT, Layout.REGION_THRESHOLD);
      FloatVector.zero(FLOATS)
          .blend(FloatVector.fromArray(FLOATS, inputs, excess + i), over)
          .add(FloatVector.fromArray(FLOATS, inputs, total + i))
          .intoArray(pools, at + i);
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

package tengen.train.fit;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import tengen.eval.FollowUps;
import tengen.eval.Layout;

/** The arithmetic of {@link ThreatLook}, on one threat at a time. */
final class ThreatRows {
  private static final int LANES = Layout.LANES;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int STEP = FLOATS.length();

  private ThreatRows() {}

  /** Adds the product of two rows, times {@link Layout#NEIGHBOUR_WEIGHT}. */
  static void addProduct(float[] to, int at, float[] a, int fromA, float[] b, int fromB) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector.fromArray(FLOATS, a, fromA + i)
          .mul(FloatVector.fromArray(FLOATS, b, fromB + i))
          .mul(Layout.NEIGHBOUR_WEIGHT)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  /** Adds the threat's rows, which are counted from {@code first}, to its lanes, and clips them. */
  static void lanes(float[] weights, int first, FollowUps threats, int threat, float[] lanes) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector sum = FloatVector.fromArray(FLOATS, lanes, threat * LANES + i);
      for (int n = threats.starts[threat]; n < threats.starts[threat + 1]; n++) {
        sum =
            FloatVector.fromArray(FLOATS, weights, first + FollowUps.rowOf(threats.entries[n]) + i)
                .add(sum);
      }
      FloatVector.zero(FLOATS).max(sum).min(Layout.CELL_LIMIT).intoArray(lanes, threat * LANES + i);
    }
  }

  /** Passes a gradient through the clip, in place, and on to each of the rows. */
  static void lanesBack(
      float[] gradients, int first, FollowUps threats, int threat, float[] lanes, float[] back) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector value = FloatVector.fromArray(FLOATS, lanes, threat * LANES + i);
      FloatVector gradient =
          FloatVector.fromArray(FLOATS, back, i)
              .blend(0, value.compare(VectorOperators.LE, 0))
              .blend(0, value.compare(VectorOperators.GE, Layout.CELL_LIMIT));
      gradient.intoArray(back, i);
      for (int n = threats.starts[threat]; n < threats.starts[threat + 1]; n++) {
        int to = first + FollowUps.rowOf(threats.entries[n]) + i;
        FloatVector.fromArray(FLOATS, gradients, to).add(gradient).intoArray(gradients, to);
      }
    }
  }

  /** Takes the lanes into a row of sums, and into the row of greatest values after it. */
  static void pool(float[] lanes, int at, float[] inputs, int to, float greatestScale) {
    for (int i = 0; i < LANES; i += STEP) {
      FloatVector value = FloatVector.fromArray(FLOATS, lanes, at + i);
      value
          .mul(Layout.INPUT_SCALE)
          .add(FloatVector.fromArray(FLOATS, inputs, to + i))
          .intoArray(inputs, to + i);
      value
          .mul(greatestScale)
          .max(FloatVector.fromArray(FLOATS, inputs, to + LANES + i))
          .intoArray(inputs, to + LANES + i);
    }
  }

  /** The first threat that holds a lane's greatest value uses up that value's gradient. */
  static void poolBack(
      float[] lanes,
      int at,
      float[] inputs,
      float[] inputsBack,
      int from,
      float greatestScale,
      float[] back) {
    for (int i = 0; i < LANES; i += STEP) {
      VectorMask<Float> greatest =
          FloatVector.fromArray(FLOATS, lanes, at + i)
              .mul(greatestScale)
              .eq(FloatVector.fromArray(FLOATS, inputs, from + LANES + i));
      FloatVector unused = FloatVector.fromArray(FLOATS, inputsBack, from + LANES + i);
      FloatVector left = unused.blend(0, greatest);
      left.intoArray(inputsBack, from + LANES + i);
      FloatVector.fromArray(FLOATS, inputsBack, from + i)
          .mul(Layout.INPUT_SCALE)
          .add(unused.sub(left).mul(greatestScale))
          .intoArray(back, i);
    }
  }
}

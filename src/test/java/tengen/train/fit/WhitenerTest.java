package tengen.train.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tengen.eval.Layout;

class WhitenerTest {
  private final Random random = new Random(1);
  private final float[][] inputs = Stream.generate(this::draw).limit(500).toArray(float[][]::new);
  private final Whitener whitener = new Whitener(3);

  /** Far from zero, of unlike sizes, and moving together. */
  private float[] draw() {
    float common = (float) random.nextGaussian();
    return new float[] {
      9 + 3 * common, 5 + common + (float) random.nextGaussian(), 2 + 4 * random.nextFloat()
    };
  }

  private static float output(float[] weights, float[] input) {
    return weights[0] + weights[1] * input[0] + weights[2] * input[1] + weights[3] * input[2];
  }

  @BeforeEach
  void observe() {
    Stream.of(inputs).forEach(whitener::observe);
    whitener.refresh();
  }

  @Test
  void oneWhitenedStepSolvesALeastSquaresFit() {
    float[] wanted = {1, -2, 3, 0.5f};
    int[] offsets = {0, Layout.LANES, 2 * Layout.LANES, 3 * Layout.LANES};
    float[] rows = new float[4 * Layout.LANES];
    for (float[] input : inputs) {
      for (int i = 0; i < 4; i++) {
        rows[offsets[i]] += (i == 0 ? 1 : input[i - 1]) * output(wanted, input) / inputs.length;
      }
    }
    whitener.whiten(rows, offsets, 0);
    whitener.unwhiten(rows, offsets);
    for (int i = 0; i < 4; i++) {
      assertEquals(wanted[i], rows[offsets[i]], 0.05);
    }
  }

  @Test
  void aStandardisedUnitHasMeanZeroAndSpreadOne() {
    float[] weights = {7, 1, 2, -1};
    whitener.standardise(weights);
    DoubleSummaryStatistics outputs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
    for (float[] input : inputs) {
      outputs.accept(output(weights, input));
      squares.accept(Math.pow(output(weights, input), 2));
    }
    assertEquals(0, outputs.getAverage(), 0.01);
    assertEquals(1, squares.getAverage(), 0.01);
  }
}

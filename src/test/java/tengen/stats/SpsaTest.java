package tengen.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tengen.stats.Spsa.Range;

class SpsaTest {
  private static final List<Range> RANGES =
      List.of(
          new Range(100, 0, 1000, 125, true),
          new Range(0.9, 0, 1, 0.125, false),
          new Range(-2, -3, 3, 0.75, true),
          new Range(5, 0, 10, 1.25, false));
  private static final double[] BEST = {700, 0.3, 1, 12};

  /** A value that is off by half its range costs 100 Elo. */
  private static double elo(double[] values) {
    return IntStream.range(0, BEST.length)
        .mapToDouble(i -> (values[i] - BEST[i]) / (RANGES.get(i).max() - RANGES.get(i).min()))
        .map(off -> -400 * off * off)
        .sum();
  }

  @Test
  void itFindsAKnownOptimumOrTheEndNearestToIt() {
    for (int seed = 0; seed < 20; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Spsa spsa = new Spsa(RANGES, 1, seed);
      for (int trial = 1; trial <= 5000; trial++) {
        double[] first = spsa.values(trial, true);
        assertTrue(first[2] == Math.rint(first[2]) && first[3] <= 10);
        double lead = elo(first) - elo(spsa.values(trial, false));
        spsa.learn(trial, StatisticsTest.pair(random, lead) - 2);
      }
      assertEquals(700, spsa.estimate(0), 70);
      assertEquals(0.3, spsa.estimate(1), 0.07);
      assertEquals(1, spsa.estimate(2));
      assertEquals(10, spsa.estimate(3), 0.7);
    }
  }
}

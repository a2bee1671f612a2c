package tengen.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import tengen.rules.Internal;

/**
 * Simultaneous perturbation stochastic approximation. In each trial every value is moved up or down
 * at random for one player and the opposite way for the other, and the values then shift towards
 * the winner's. Nothing depends on how many trials are planned, so a run can be made longer.
 */
@Internal
public final class Spsa {
  /** With these, a value that does not matter strays by about two steps in 10,000 trials. */
  private static final double GAIN = 0.7;

  private static final double GAIN_DELAY = 50;

  /** Steps shrink slowly, since a long one finds the wrong top of a lopsided hill. */
  private static final double STEP_DECAY = 0.1;

  private static final double STEP_DELAY = 500;

  /** The estimate is the mean of the last part of the path: one of this many. */
  private static final int PARTS = 3;

  private final List<Range> ranges;
  private final double rate;
  private final long seed;
  private final List<double[]> path = new ArrayList<>();

  /**
   * Where a value starts and may go.
   *
   * @param step how far a trial moves it each way
   * @param whole whether the players take whole numbers only
   */
  public record Range(double start, double min, double max, double step, boolean whole) {
    double clamp(double value) {
      return Math.max(min, Math.min(max, value));
    }
  }

  /** The rate scales every shift; 1 is usual. */
  public Spsa(List<Range> ranges, double rate, long seed) {
    this.ranges = List.copyOf(ranges);
    this.rate = rate;
    this.seed = new SplittableRandom(seed).nextLong();
    path.add(ranges.stream().mapToDouble(Range::start).toArray());
  }

  /** The values for the first player of a trial, or for the second. */
  public double[] values(int trial, boolean first) {
    double[] signs = signs(trial);
    SplittableRandom rounding = new SplittableRandom(seed - trial);
    double scale = (first ? 1 : -1) * Math.pow(1 + trial / STEP_DELAY, -STEP_DECAY);
    double[] values = new double[ranges.size()];
    for (int i = 0; i < values.length; i++) {
      Range range = ranges.get(i);
      double value = at(trials(), i) + scale * signs[i] * range.step;
      // Rounding at random keeps the mean, so a step below one still tells something.
      values[i] = range.clamp(range.whole ? Math.floor(value + rounding.nextDouble()) : value);
    }
    return values;
  }

  /** Takes the first player's wins less its losses, in a trial's two games. */
  public void learn(int trial, int lead) {
    double[] signs = signs(trial);
    double gain = rate * GAIN * lead / Math.sqrt(GAIN_DELAY + trials());
    double[] next = new double[ranges.size()];
    Arrays.setAll(
        next, i -> ranges.get(i).clamp(at(trials(), i) + gain * signs[i] * ranges.get(i).step));
    path.add(next);
  }

  public int trials() {
    return path.size() - 1;
  }

  /** Where a value stood after so many trials. */
  public double at(int trials, int index) {
    return path.get(trials)[index];
  }

  /** The best guess at a value. It is steadier than the end of the path. */
  public double estimate(int index) {
    List<double[]> recent = path.subList(trials() - trials() / PARTS, path.size());
    double mean = recent.stream().mapToDouble(values -> values[index]).average().orElseThrow();
    return ranges.get(index).whole ? Math.rint(mean) : mean;
  }

  private double[] signs(int trial) {
    return new SplittableRandom(seed + trial)
        .ints(ranges.size(), 0, 2)
        .mapToDouble(bit -> 2 * bit - 1)
        .toArray();
  }
}

package tengen.referee.results;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A line for the report to draw, against the number of pairs played.
 *
 * @param levels the heights that get a rule and a label; the plot spans them all
 * @param points each a number of pairs and a height
 */
public record Plot(String title, List<Level> levels, List<List<Number>> points) {
  private static final int MAX_POINTS = 200;

  /** A height with a name. */
  public record Level(double value, String label) {}

  static Plot of(String title, List<Level> levels, int pairs, IntToDoubleFunction height) {
    int count = Math.max(1, Math.min(MAX_POINTS, pairs));
    return new Plot(
        title,
        levels,
        IntStream.rangeClosed(0, count)
            .map(i -> (int) ((long) i * pairs / count))
            .mapToObj(at -> List.<Number>of(at, (float) height.applyAsDouble(at)))
            .toList());
  }
}

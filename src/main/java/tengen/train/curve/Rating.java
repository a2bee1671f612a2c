package tengen.train.curve;

import tengen.stats.Elo;

/** An Elo difference and its 95% interval, held to finite figures for JSON and for a chart. */
public record Rating(double estimate, double low, double high) {
  /** A network against itself. */
  public static final Rating EQUAL = new Rating(0, 0, 0);

  private static final double MOST = 1200;

  public static Rating of(Elo elo) {
    return new Rating(finite(elo.estimate()), finite(elo.low()), finite(elo.high()));
  }

  private static double finite(double elo) {
    return Math.round(Math.max(-MOST, Math.min(MOST, elo)));
  }

  /** Whether the gap is beyond the 95% interval of a difference of two measurements. */
  public boolean isClearlyBelow(Rating other) {
    return other.estimate - estimate > Math.hypot(high - estimate, other.estimate - other.low);
  }

  @Override
  public String toString() {
    return "%+d (%+d to %+d)".formatted((long) estimate, (long) low, (long) high);
  }
}

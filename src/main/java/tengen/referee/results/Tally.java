package tengen.referee.results;

import java.util.Locale;
import tengen.stats.Elo;
import tengen.stats.Pentanomial;

/** One engine's results, against one opponent or against all. */
final class Tally {
  private final int[] byHalfPoints = new int[3];
  private Pentanomial pairs = Pentanomial.EMPTY;
  private int repeatedPairs;
  private long likenesses;

  void addGame(int halfPoints) {
    byHalfPoints[halfPoints]++;
  }

  /** Takes a pair that has been played so many times before. */
  void addPair(int halfPoints, int before) {
    likenesses += before;
    if (before > 0) {
      repeatedPairs++;
    } else {
      pairs = pairs.plus(halfPoints);
    }
  }

  /** Pairs whose two games had been played before, move for move. */
  int repeatedPairs() {
    return repeatedPairs;
  }

  /** In how many ways two equal pairs can be picked. */
  long likenesses() {
    return likenesses;
  }

  /** The distinct pairs. */
  Pentanomial pairs() {
    return pairs;
  }

  int wins() {
    return byHalfPoints[2];
  }

  int draws() {
    return byHalfPoints[1];
  }

  int losses() {
    return byHalfPoints[0];
  }

  int games() {
    return wins() + draws() + losses();
  }

  /** The share of the points, from 0 to 1. */
  double score() {
    return games() == 0 ? 0 : (wins() + draws() / 2.0) / games();
  }

  /** Such as "+12 -7 =1". */
  String record() {
    return "+" + wins() + " -" + losses() + " =" + draws();
  }

  String percent() {
    return games() == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * score());
  }

  /** Such as "+88.7 [-41.0, +250.3]"; a dash until a pair is complete. */
  String elo() {
    return pairs.pairs() == 0 ? "-" : describe(Elo.of(pairs));
  }

  /** What is infinite is put in words. */
  static String describe(Elo elo) {
    if (Double.isInfinite(elo.estimate())) {
      boolean won = elo.estimate() > 0;
      double limit = won ? elo.low() : elo.high();
      String sweep = won ? "(won every pair)" : "(lost every pair)";
      return (limit > 0 != won ? "unknown" : (won ? "above " : "below ") + signed(limit))
          + (" " + sweep);
    }
    String interval;
    if (Double.isInfinite(elo.low())) {
      interval = Double.isInfinite(elo.high()) ? "too few games" : signed(elo.high()) + " or less";
    } else {
      String high = Double.isInfinite(elo.high()) ? " or more" : ", " + signed(elo.high());
      interval = signed(elo.low()) + high;
    }
    return signed(elo.estimate()) + " [" + interval + "]";
  }

  private static String signed(double elo) {
    return String.format(Locale.ROOT, "%+.1f", Math.round(elo * 10) / 10.0);
  }
}

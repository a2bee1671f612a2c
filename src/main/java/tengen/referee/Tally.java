package tengen.referee;

import java.util.Locale;
import tengen.stats.Elo;
import tengen.stats.Pentanomial;

/** One engine's results, against one opponent or against all. */
final class Tally {
  private final int[] byHalfPoints = new int[3];
  private Pentanomial pairs = Pentanomial.EMPTY;

  void addGame(int halfPoints) {
    byHalfPoints[halfPoints]++;
  }

  void addPair(int halfPoints) {
    pairs = pairs.plus(halfPoints);
  }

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
    if (pairs.pairs() == 0) {
      return "-";
    }
    Elo elo = Elo.of(pairs);
    return signed(elo.estimate()) + " [" + signed(elo.low()) + ", " + signed(elo.high()) + "]";
  }

  private static String signed(double elo) {
    return String.format(Locale.ROOT, "%+.1f", elo).replace("Infinity", "inf");
  }
}

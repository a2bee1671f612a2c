package tengen.stats;

/** A logistic Elo difference and its 95% interval. A score of 0% or 100% is infinite. */
public record Elo(double estimate, double low, double high) {
  private static final double Z_95 = 1.959963984540054;
  private static final double TAIL = 0.025;
  private static final double SCALE = 400;

  /** From at least one pair: the normal interval of the mean score, turned into Elo. */
  public static Elo of(Pentanomial results) {
    long pairs = results.pairs();
    if (pairs == 0) {
      throw new IllegalArgumentException("an Elo estimate needs at least one pair of games");
    }
    long[] counts = results.counts();
    double mean = 0;
    for (int i = 0; i < counts.length; i++) {
      mean += counts[i] * Pentanomial.score(i);
    }
    mean /= pairs;
    double variance = 0;
    for (int i = 0; i < counts.length; i++) {
      variance += counts[i] * Math.pow(Pentanomial.score(i) - mean, 2) / pairs;
    }
    if (variance == 0) {
      // Pairs that all ended alike show no spread, which is not certainty: this large a share of
      // other outcomes could have gone unseen.
      double unseen = 1 - Math.pow(TAIL, 1.0 / pairs);
      return new Elo(
          fromScore(mean), fromScore(mean * (1 - unseen)), fromScore(mean + (1 - mean) * unseen));
    }
    double margin = Z_95 * Math.sqrt(variance / pairs);
    return new Elo(fromScore(mean), fromScore(mean - margin), fromScore(mean + margin));
  }

  static double fromScore(double score) {
    double share = Math.max(0, Math.min(1, score));
    return SCALE * Math.log10(share / (1 - share));
  }

  static double toScore(double elo) {
    return 1 / (1 + Math.pow(10, -elo / SCALE));
  }
}

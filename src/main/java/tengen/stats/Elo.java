package tengen.stats;

import java.util.Optional;

/** A logistic Elo difference and its 95% interval. A score of 0% or 100% is infinite. */
public record Elo(double estimate, double low, double high) {
  static final double Z_95 = 1.959963984540054;
  private static final double TAIL = 0.025;
  private static final double SCALE = 400;

  /** Elo for each unit of the natural logarithm of the odds. */
  static final double PER_LOG_ODDS = SCALE / Math.log(10);

  /** Normalised Elo for each standard deviation of a pair's score by which its mean passes 1/2. */
  static final double NORMALISED_PER_DEVIATION = PER_LOG_ODDS * Math.sqrt(2);

  /** From at least one pair: the normal interval of the mean score, turned into Elo. */
  public static Elo of(Pentanomial results) {
    long pairs = results.pairs();
    if (pairs == 0) {
      throw new IllegalArgumentException("an Elo estimate needs at least one pair of games");
    }
    double mean = Pentanomial.mean(results.shares());
    double variance = Pentanomial.variance(results.shares());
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

  /**
   * The difference in normalised Elo, in which a test takes as many games whatever the share of
   * draws. Empty if the pairs show no spread.
   */
  public static Optional<Elo> normalised(Pentanomial results) {
    double deviation = Math.sqrt(Pentanomial.variance(results.shares()));
    if (!(deviation > 0)) {
      return Optional.empty();
    }
    double lead = Pentanomial.mean(results.shares()) - 0.5;
    double estimate = NORMALISED_PER_DEVIATION * lead / deviation;
    double margin = NORMALISED_PER_DEVIATION * Z_95 / Math.sqrt(results.pairs());
    return Optional.of(new Elo(estimate, estimate - margin, estimate + margin));
  }

  static double fromScore(double score) {
    double share = Math.max(0, Math.min(1, score));
    return SCALE * Math.log10(share / (1 - share));
  }

  static double toScore(double elo) {
    return 1 / (1 + Math.pow(10, -elo / SCALE));
  }
}

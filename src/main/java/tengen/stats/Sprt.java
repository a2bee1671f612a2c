package tengen.stats;

import java.util.Arrays;

/**
 * The generalised sequential probability ratio test of H0, "the difference is elo0", against H1,
 * "it is elo1", on pairs of games.
 *
 * @param alpha the chance of accepting H1 when H0 holds
 * @param beta the chance of accepting H0 when H1 holds
 * @param normalised whether the two are in normalised Elo, and not logistic
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, boolean normalised) {
  /** The usual chance of each kind of error. */
  public static final double USUAL_ERROR = 0.05;

  /** With the usual errors, the test ends when the ratio passes this or its negative. */
  public static final double BOUND = Math.log(0.95 / 0.05);

  private static final double MAX_ELO = 1000;

  /** Stands in for a count of zero, so that every outcome stays possible. */
  private static final double UNSEEN = 1e-3;

  private static final int BISECTIONS = 60;
  private static final int TANGENTS = 12;

  /** Where the test stands. */
  public enum Verdict {
    H0,
    H1,
    UNDECIDED
  }

  public Sprt {
    if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
      throw new IllegalArgumentException("ELO0 must be less than ELO1, and both within 1000 of 0");
    }
    if (!(alpha > 0 && beta > 0 && alpha + beta < 1)) {
      throw new IllegalArgumentException("alpha and beta must be above 0, and their sum below 1");
    }
  }

  /** In logistic Elo, with the usual errors. */
  public Sprt(double elo0, double elo1) {
    this(elo0, elo1, USUAL_ERROR, USUAL_ERROR, false);
  }

  /** The log-likelihood ratio that accepts H0. */
  public double lowerBound() {
    return Math.log(beta / (1 - alpha));
  }

  /** The log-likelihood ratio that accepts H1. */
  public double upperBound() {
    return Math.log((1 - beta) / alpha);
  }

  /** The log-likelihood ratio of H1 to H0. */
  public double llr(Pentanomial results) {
    if (results.pairs() == 0) {
      return 0;
    }
    double[] counts =
        Arrays.stream(results.counts()).mapToDouble(n -> Math.max(UNSEEN, n)).toArray();
    double[] first = likeliest(counts, elo0);
    double[] second = likeliest(counts, elo1);
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * Math.log(second[i] / first[i]);
    }
    return sum;
  }

  public Verdict verdict(Pentanomial results) {
    double llr = llr(results);
    if (llr >= upperBound()) {
      return Verdict.H1;
    }
    return llr <= lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
  }

  /** The likeliest distribution of outcomes in which the difference is this. */
  private double[] likeliest(double[] counts, double elo) {
    double[] offsets = new double[counts.length];
    if (!normalised) {
      Arrays.setAll(offsets, i -> Pentanomial.score(i) - Elo.toScore(elo));
      return likeliest(counts, offsets);
    }
    // The mean must lie this many deviations above one half. That is not linear in the shares, so
    // the deviation is replaced by its tangent, starting from wins and losses alone.
    double deviations = elo / Elo.NORMALISED_PER_DEVIATION;
    double wins = (1 + deviations / Math.hypot(1, deviations)) / 2;
    double[] shares = {1 - wins, 0, 0, 0, wins};
    for (int step = 0; step < TANGENTS; step++) {
      double mean = Pentanomial.mean(shares);
      double variance = Pentanomial.variance(shares);
      for (int i = 0; i < offsets.length; i++) {
        double square = Math.pow(Pentanomial.score(i) - mean, 2);
        double tangent = (variance + square) / (2 * Math.sqrt(variance));
        offsets[i] = Pentanomial.score(i) - 0.5 - deviations * tangent;
      }
      shares = likeliest(counts, offsets);
    }
    return shares;
  }

  /**
   * The likeliest distribution under which these offsets average zero. It has p(i) = f(i) / (1 + t
   * offset(i)) for the observed shares f, and t makes the average right.
   */
  private static double[] likeliest(double[] counts, double[] offsets) {
    double low = -1 / Arrays.stream(offsets).max().orElseThrow();
    double high = -1 / Arrays.stream(offsets).min().orElseThrow();
    for (int step = 0; step < BISECTIONS; step++) {
      double t = (low + high) / 2;
      double excess = 0;
      for (int i = 0; i < counts.length; i++) {
        excess += counts[i] * offsets[i] / (1 + t * offsets[i]);
      }
      if (excess > 0) {
        low = t;
      } else {
        high = t;
      }
    }
    double t = (low + high) / 2;
    double total = Arrays.stream(counts).sum();
    double[] shares = new double[counts.length];
    Arrays.setAll(shares, i -> counts[i] / total / (1 + t * offsets[i]));
    return shares;
  }
}

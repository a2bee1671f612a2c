package tengen.stats;

/**
 * The generalised sequential probability ratio test of H0, "the difference is elo0", against H1,
 * "it is elo1", on pairs of games, in logistic Elo. Each kind of error has a chance of 5%.
 */
public record Sprt(double elo0, double elo1) {
  /** The test ends when the log-likelihood ratio passes this or its negative. */
  public static final double BOUND = Math.log(0.95 / 0.05);

  private static final double MAX_ELO = 1000;

  /** Stands in for a count of zero, so that every outcome stays possible. */
  private static final double UNSEEN = 1e-3;

  private static final int BISECTIONS = 60;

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
  }

  /** The log-likelihood ratio of H1 to H0. */
  public double llr(Pentanomial results) {
    if (results.pairs() == 0) {
      return 0;
    }
    long[] counts = results.counts();
    return logLikelihood(counts, Elo.toScore(elo1)) - logLikelihood(counts, Elo.toScore(elo0));
  }

  public Verdict verdict(Pentanomial results) {
    double llr = llr(results);
    if (Math.abs(llr) < BOUND) {
      return Verdict.UNDECIDED;
    }
    return llr > 0 ? Verdict.H1 : Verdict.H0;
  }

  /**
   * The log-likelihood, up to a constant, of the likeliest distribution with this mean. That one
   * has p(i) = f(i) / (1 + t (score(i) - mean)) for the observed shares f, and t makes its mean
   * right.
   */
  private static double logLikelihood(long[] counts, double mean) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
      double t = (low + high) / 2;
      double excess = 0;
      for (int i = 0; i < counts.length; i++) {
        double offset = Pentanomial.score(i) - mean;
        excess += Math.max(UNSEEN, counts[i]) * offset / (1 + t * offset);
      }
      if (excess > 0) {
        low = t;
      } else {
        high = t;
      }
    }
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      double offset = Pentanomial.score(i) - mean;
      sum -= Math.max(UNSEEN, counts[i]) * Math.log1p((low + high) / 2 * offset);
    }
    return sum;
  }
}

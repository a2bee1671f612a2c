package tengen.train.fit;

import java.util.Locale;

/** Mean losses over some positions. */
public final class Losses {
  private double value;
  private double entropy;
  private double policy;
  private long values;
  private long policies;
  private long agreed;

  Losses() {}

  void add(Pass pass, Sample sample) {
    value += pass.valueLoss;
    entropy += entropy(sample.value()) + entropy(1 - sample.value());
    values++;
    if (!Double.isNaN(pass.policyLoss)) {
      policy += pass.policyLoss;
      policies++;
      agreed += pass.policyAgrees ? 1 : 0;
    }
  }

  private static double entropy(double share) {
    return share > 0 ? -share * Math.log(share) : 0;
  }

  public boolean isEmpty() {
    return policies == 0;
  }

  /** The value's cross-entropy less the targets' own entropy, which no network could remove. */
  public double valueExcess() {
    return (value - entropy) / values;
  }

  public double policy() {
    return policy / policies;
  }

  /** The share of positions in which the likeliest move was the search's. */
  public double agreement() {
    return agreed / (double) policies;
  }

  @Override
  public String toString() {
    return isEmpty()
        ? "has too few games"
        : String.format(
            Locale.ROOT,
            "value %.5f, policy %.4f, best move %.1f%%",
            value / values,
            policy(),
            100 * agreement());
  }
}

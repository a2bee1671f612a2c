package tengen.train.fit;

/**
 * What the trainer asks of the value and the policy. Both lean towards the positions that a search
 * overturns, which plays better than the best fit does. Results are expected ones, from 0 to 1.
 */
final class Objective {
  /** A power of the error hardly moves a value that is sure and wrong; cross-entropy does. */
  private static final double CROSS_ENTROPY_WEIGHT = 0.4;

  private static final double ERROR_WEIGHT = 32;
  private static final double ERROR_POWER = 3;
  private static final double LEAST_POLICY_WEIGHT = 0.15;
  private static final double POLICY_WEIGHT_PER_GAIN = 12;

  private Objective() {}

  static double expected(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }

  static double crossEntropy(double logit, double target) {
    return Math.log1p(Math.exp(-Math.abs(logit))) + Math.max(0, logit) - target * logit;
  }

  static double valueLoss(double logit, double target) {
    return CROSS_ENTROPY_WEIGHT * crossEntropy(logit, target)
        + ERROR_WEIGHT * Math.pow(Math.abs(expected(logit) - target), ERROR_POWER);
  }

  /** The derivative of {@link #valueLoss} by the logit. */
  static double valueSlope(double logit, double target) {
    double expected = expected(logit);
    double error = expected - target;
    double steepness = ERROR_WEIGHT * ERROR_POWER * Math.pow(Math.abs(error), ERROR_POWER - 2);
    return error * (CROSS_ENTROPY_WEIGHT + steepness * expected * (1 - expected));
  }

  /** The search's move counts by what it gains on the value, which takes no gradient from this. */
  static double policyWeight(double logit, double target) {
    return LEAST_POLICY_WEIGHT + POLICY_WEIGHT_PER_GAIN * Math.max(0, target - expected(logit));
  }
}

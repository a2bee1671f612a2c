package tengen.stats;

import java.util.Arrays;

/**
 * How many pairs of games gave a player 0, 1/2, 1, 3/2 and 2 points. The two games of a pair share
 * an opening, so they are not independent; pairs are.
 */
public record Pentanomial(long zero, long half, long one, long oneAndHalf, long two) {
  public static final Pentanomial EMPTY = new Pentanomial(0, 0, 0, 0, 0);

  static final int OUTCOMES = 5;

  /** These counts and one more pair, in which the player took 0 to 4 half points. */
  public Pentanomial plus(int halfPoints) {
    long[] counts = counts();
    counts[halfPoints]++;
    return new Pentanomial(counts[0], counts[1], counts[2], counts[3], counts[4]);
  }

  public long pairs() {
    return zero + half + one + oneAndHalf + two;
  }

  long[] counts() {
    return new long[] {zero, half, one, oneAndHalf, two};
  }

  /** The share of the pairs that had each outcome. */
  double[] shares() {
    return Arrays.stream(counts()).mapToDouble(count -> count / (double) pairs()).toArray();
  }

  static double mean(double[] shares) {
    double mean = 0;
    for (int i = 0; i < OUTCOMES; i++) {
      mean += shares[i] * score(i);
    }
    return mean;
  }

  static double variance(double[] shares) {
    double mean = mean(shares);
    double variance = 0;
    for (int i = 0; i < OUTCOMES; i++) {
      variance += shares[i] * Math.pow(score(i) - mean, 2);
    }
    return variance;
  }

  /** The share of the points that an outcome stands for. */
  static double score(int outcome) {
    return outcome / (OUTCOMES - 1.0);
  }

  @Override
  public String toString() {
    return "[" + zero + ", " + half + ", " + one + ", " + oneAndHalf + ", " + two + "]";
  }
}

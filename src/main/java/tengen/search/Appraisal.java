package tengen.search;

import java.util.stream.IntStream;
import tengen.eval.Evaluator;

/**
 * What the network says of a position, packed for the hash table: its static score, and on scales
 * of eight how far a search may fall below that and rise above it.
 */
final class Appraisal {
  static final int BITS = 19;

  /** The level of the usual swing. */
  static final int USUAL = 4;

  /** From one level to the next, the logarithm of a swing grows by this. */
  private static final double STEP = 0.45;

  private static final int LEVELS = 8;

  /** By level, in 64ths of the usual swing. */
  private static final int[] SIZES =
      IntStream.range(0, LEVELS)
          .map(level -> (int) (64 * StrictMath.exp((level - USUAL) * STEP)))
          .toArray();

  /** No static score is larger, so none is taken for a proof. */
  private static final int MOST_SCORE = 2400;

  private Appraisal() {}

  static int of(Evaluator evaluator) {
    int score = limited((int) (evaluator.value() * Score.PER_LOGIT));
    return score << 6 | level(evaluator.fall()) << 3 | level(evaluator.rise());
  }

  static int limited(int score) {
    return Math.max(-MOST_SCORE, Math.min(MOST_SCORE, score));
  }

  private static int level(float swing) {
    return Math.max(0, Math.min(LEVELS - 1, (int) (swing * (float) (1 / STEP) + (USUAL + 0.5f))));
  }

  static int score(int appraisal) {
    return appraisal >> 6;
  }

  static int fall(int appraisal) {
    return appraisal >> 3 & 7;
  }

  static int rise(int appraisal) {
    return appraisal & 7;
  }

  /** A margin, of which {@code share} 64ths grow and shrink with a swing of this level. */
  static int scaled(int margin, int share, int level) {
    return (int) ((long) margin * (64 * (64 - share) + share * SIZES[level]) >> 12);
  }
}

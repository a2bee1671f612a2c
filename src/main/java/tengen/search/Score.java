package tengen.search;

/** Scores are for the side to move: a logit times {@link #PER_LOGIT}, or a proven result. */
public final class Score {
  /** Score units in one unit of log-odds. */
  public static final int PER_LOGIT = 200;

  /** A five on the board; a win in n plies scores this less n. */
  public static final int MATE = 30_000;

  /** Scores of at least this size are proven. */
  public static final int PROVEN = 28_000;

  static final int INFINITE = 31_000;

  private Score() {}

  public static boolean isWin(int score) {
    return score >= PROVEN;
  }

  public static boolean isLoss(int score) {
    return score <= -PROVEN;
  }

  public static boolean isProven(int score) {
    return Math.abs(score) >= PROVEN;
  }

  /** The plies until the game ends, for a proven score. */
  public static int plies(int score) {
    return MATE - Math.abs(score);
  }

  /** The expected result from 0 to 1, with a draw as one half. */
  public static double winRate(int score) {
    return 1 / (1 + Math.exp(-score / (double) PER_LOGIT));
  }

  /** The form that managers read: {@code 135}, {@code +M7} or {@code -M6}. */
  public static String format(int score) {
    return isProven(score) ? (score > 0 ? "+M" : "-M") + plies(score) : Integer.toString(score);
  }
}

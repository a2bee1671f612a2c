package tengen.search;

import tengen.board.Board;
import tengen.eval.Evaluator;

/** The policy as the search uses it: minus the logarithm of each move's probability, in a byte. */
final class Surprises {
  /** What one step of such a byte is, in the units of {@link Parameters#NAT}. */
  static final int STEP = Parameters.NAT / 16;

  private static final int MOST_STEPS = 255;
  private static final int STEP_SHIFT = Integer.numberOfTrailingZeros(Evaluator.POLICY_SCALE / 16);

  /** By a logit's distance below the best, in half steps: its weight in the softmax. */
  private static final int[] WEIGHTS = new int[512];

  private static final int BEST_WEIGHT = 1 << 16;

  /** By the sum of weights, in sixteenths of the best: the best move's surprise, as a logit. */
  private static final int[] BEST_SURPRISES = new int[1024];

  static {
    for (int i = 0; i < WEIGHTS.length; i++) {
      WEIGHTS[i] = (int) (BEST_WEIGHT * StrictMath.exp(-i / 32.0));
    }
    for (int i = 16; i < BEST_SURPRISES.length; i++) {
      BEST_SURPRISES[i] = (int) (Evaluator.POLICY_SCALE * StrictMath.log(i / 16.0));
    }
  }

  private final Board board;
  private final Evaluator evaluator;
  private final PolicyCache cache;
  private final int[] logits;
  private final byte[] steps;

  Surprises(Board board, Evaluator evaluator, PolicyCache cache) {
    this.board = board;
    this.evaluator = evaluator;
    this.cache = cache;
    logits = new int[board.geometry().size().area()];
    steps = new byte[logits.length];
  }

  /**
   * Unsigned, in the order of the moves, which must be the same whenever the position is. The next
   * call overwrites them.
   */
  byte[] of(int[] moves, int count) {
    if (!cache.get(board.hash(), steps, count)) {
      evaluator.policy(moves, count, logits);
      int top = top(count) + (1 << STEP_SHIFT - 1);
      for (int i = 0; i < count; i++) {
        steps[i] = (byte) Math.min(MOST_STEPS, top - logits[i] >> STEP_SHIFT);
      }
      cache.put(board.hash(), steps, count);
    }
    return steps;
  }

  /** The logit of a move that had all the probability. */
  private int top(int count) {
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, logits[i]);
    }
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += WEIGHTS[Math.min(WEIGHTS.length - 1, best - logits[i] >> STEP_SHIFT - 1)];
    }
    return best + BEST_SURPRISES[Math.min(BEST_SURPRISES.length - 1, sum / (BEST_WEIGHT / 16))];
  }
}

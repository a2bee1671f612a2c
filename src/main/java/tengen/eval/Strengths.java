package tengen.eval;

import tengen.board.LineClass;
import tengen.rules.Internal;

/**
 * What a cell makes for both sides, in brief: one side's two best lines and the other's best, each
 * on a scale of {@link #COUNT} that merges like {@link LineClass classes}.
 */
@Internal
public final class Strengths {
  public static final int COUNT = 8;

  /** Two strengths without their order. */
  public static final int PAIRS = COUNT * (COUNT + 1) / 2;

  /** By line class: dead, one, closed and open two, closed and open three, four or more, foul. */
  private static final byte[] OF_CLASS = {0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 0, 0};

  /** By three classes of four bits: the best strength, and above eight bits the second best. */
  private static final short[] BEST_TWO = new short[1 << 12];

  /** By the same: the pair of those two, times {@link #COUNT}; and the best alone. */
  private static final short[] PAIR_ROWS = new short[1 << 12];

  private static final byte[] BEST = new byte[1 << 12];

  static {
    for (int i = 0; i < BEST.length; i++) {
      int a = OF_CLASS[i & 15];
      int b = OF_CLASS[i >> 4 & 15];
      int c = OF_CLASS[i >> 8];
      int best = Math.max(a, Math.max(b, c));
      int second = a + b + c - best - Math.min(a, Math.min(b, c));
      BEST[i] = (byte) best;
      BEST_TWO[i] = (short) (second << 8 | best);
      PAIR_ROWS[i] = (short) (pair(best, second) * COUNT);
    }
  }

  private Strengths() {}

  public static int pair(int best, int second) {
    return best * (best + 1) / 2 + second;
  }

  /** The classes of the lines before this direction, in both halves. */
  static int linesBefore(int direction) {
    return ((1 << 4 * direction) - 1) * 0x10001;
  }

  /**
   * Over the three lines that cross a direction, which is given as its {@link #linesBefore}. The
   * first side's classes are the low half.
   */
  static int across(int classes, int linesBefore) {
    int others = classes & linesBefore | classes >>> 4 & ~linesBefore;
    return PAIR_ROWS[others & 0xFFF] + BEST[others >>> 16 & 0xFFF];
  }

  /** Over all four lines. */
  static int ofAll(int classes) {
    int three = BEST_TWO[classes & 0xFFF];
    int fourth = OF_CLASS[classes >> 12 & 15];
    int second = Math.max(three >> 8, Math.min(three & 0xFF, fourth));
    int other = Math.max(BEST[classes >>> 16 & 0xFFF], OF_CLASS[classes >>> 28]);
    return pair(Math.max(three & 0xFF, fourth), second) * COUNT + other;
  }
}

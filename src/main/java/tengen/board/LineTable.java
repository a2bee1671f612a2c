package tengen.board;

import java.util.Arrays;
import tengen.rules.Rule;

/**
 * The class of every line for one rule and colour, all derived from one test: is there a winning
 * five through the centre? A line is a pair of {@link HalfLine} states, and a mask has bit 5 for
 * the centre.
 */
final class LineTable {
  static final int CENTRE = HalfLine.REACH;
  private static final int STATES = HalfLine.STATES;
  private static final int WINDOW = 2 * CENTRE + 1;

  /** The two five-points of a straight four, shifted down to bit 0. */
  private static final int STRAIGHT_FOUR_ENDS = 0b100001;

  final byte[] classes = new byte[STATES * STATES];

  /**
   * For a four or a five, the cells where an enemy stone weakens it. For a three, the cells that
   * make an open four of it.
   */
  final short[] keyCells = new short[STATES * STATES];

  private final Rule rule;
  private final boolean hasFouls;
  private final int[] runs = new int[STATES];
  private final int[] emptyAfter = new int[STATES];
  private final int[] emptyBefore = new int[STATES];
  private final boolean[] closed = new boolean[STATES];

  LineTable(Rule rule, int colour) {
    this.rule = rule;
    this.hasFouls = rule == Rule.RENJU && colour == Board.BLACK;
    for (int state = 0; state < STATES; state++) {
      runs[state] = HalfLine.run(state);
      closed[state] = HalfLine.isClosed(state);
      emptyAfter[state] = HalfLine.empties(state) << CENTRE + 1;
      emptyBefore[state] = HalfLine.mirror(HalfLine.empties(state));
    }
    Arrays.fill(classes, (byte) -1);
    for (int line = 0; line < classes.length; line++) {
      classOf(line);
    }
  }

  static int line(int before, int after) {
    return before * STATES + after;
  }

  private int classOf(int line) {
    if (classes[line] < 0) {
      classes[line] = (byte) classify(line);
    }
    return classes[line];
  }

  private int classify(int line) {
    if (isFive(line)) {
      keyCells[line] = (short) (rule.isCaro() ? weakening(line, LineClass.FIVE) : 0);
      return LineClass.FIVE;
    }
    if (hasFouls && length(line) > 5) {
      return LineClass.FOUL;
    }
    int fivePoints = 0;
    int openFourPoints = 0;
    int fourPoints = 0;
    int threePoints = 0;
    int best = LineClass.DEAD;
    for (int cells = empties(line); cells != 0; cells &= cells - 1) {
      int bit = Integer.numberOfTrailingZeros(cells);
      int next = classOf(withOwn(line, bit));
      fivePoints |= next == LineClass.FIVE ? 1 << bit : 0;
      openFourPoints |= next == LineClass.OPEN_FOUR ? 1 << bit : 0;
      fourPoints += next == LineClass.FOUR ? 1 : 0;
      threePoints += LineClass.isThree(next) ? 1 : 0;
      best = next == LineClass.FOUL ? best : Math.max(best, next);
    }
    if (fivePoints != 0) {
      return classifyFour(line, fivePoints);
    }
    if (openFourPoints != 0) {
      keyCells[line] = (short) openFourPoints;
      return Integer.bitCount(openFourPoints) > 1 ? LineClass.OPEN_THREE : LineClass.BROKEN_THREE;
    }
    if (fourPoints > 0) {
      return fourPoints > 2 ? LineClass.WIDE_CLOSED_THREE : LineClass.CLOSED_THREE;
    }
    if (threePoints > 0) {
      return threePoints > 2 ? LineClass.WIDE_TWO : LineClass.OPEN_TWO;
    }
    if (best >= LineClass.CLOSED_THREE) {
      return LineClass.CLOSED_TWO;
    }
    if (best >= LineClass.OPEN_TWO) {
      return LineClass.OPEN_ONE;
    }
    return best == LineClass.CLOSED_TWO ? LineClass.CLOSED_ONE : LineClass.DEAD;
  }

  private int classifyFour(int line, int fivePoints) {
    if (!rule.isCaro()) {
      keyCells[line] = (short) fivePoints;
      if (Integer.bitCount(fivePoints) == 1) {
        return LineClass.FOUR;
      }
      boolean straight =
          fivePoints >> Integer.numberOfTrailingZeros(fivePoints) == STRAIGHT_FOUR_ENDS;
      return hasFouls && !straight ? LineClass.FOUL : LineClass.OPEN_FOUR;
    }
    // In caro a stone can also stop a four by closing its far end, and can stop two at once.
    int stops = weakening(line, LineClass.FOUR);
    keyCells[line] = (short) (stops != 0 ? stops : weakening(line, LineClass.OPEN_FOUR));
    return stops != 0 ? LineClass.FOUR : LineClass.OPEN_FOUR;
  }

  /** The cells where an enemy stone leaves less than this class. */
  private int weakening(int line, int lineClass) {
    int mask = 0;
    for (int bit = 0; bit < WINDOW; bit++) {
      if ((empties(line) >> bit & 1) != 0 && classOf(withEnemy(line, bit)) < lineClass) {
        mask |= 1 << bit;
      }
    }
    return mask;
  }

  private boolean isFive(int line) {
    int length = length(line);
    if (length > 5) {
      return rule == Rule.FREESTYLE || rule == Rule.CARO || (rule == Rule.RENJU && !hasFouls);
    }
    return length == 5 && !(rule.isCaro() && closed[line / STATES] && closed[line % STATES]);
  }

  private int length(int line) {
    return runs[line / STATES] + 1 + runs[line % STATES];
  }

  private int empties(int line) {
    return emptyBefore[line / STATES] | emptyAfter[line % STATES];
  }

  private static int withOwn(int line, int bit) {
    return bit < CENTRE
        ? line(HalfLine.withOwn(line / STATES, CENTRE - 1 - bit), line % STATES)
        : line(line / STATES, HalfLine.withOwn(line % STATES, bit - CENTRE - 1));
  }

  private static int withEnemy(int line, int bit) {
    return bit < CENTRE
        ? line(HalfLine.withEnemy(line / STATES, CENTRE - 1 - bit), line % STATES)
        : line(line / STATES, HalfLine.withEnemy(line % STATES, bit - CENTRE - 1));
  }
}

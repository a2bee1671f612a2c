package tengen.eval;

import tengen.board.Board;
import tengen.board.Threat;
import tengen.rules.Internal;

/**
 * Which head judges a position, and where its rows lie in the {@link Layout}. Each variant has two,
 * since little of what counts in a quiet position still does under a three.
 */
@Internal
public final class Heads {
  /** The quiet heads have their variants' numbers, and those under a three follow. */
  public static final int COUNT = 2 * Layout.VARIANTS;

  private static final int THREAT_INPUTS = Layout.HEAD_ROWS;
  private static final int SWINGS = THREAT_INPUTS + Layout.THREAT_INPUTS;
  private static final int THREAT_POLICY = SWINGS + Layout.SWING_ROWS;

  /** The rows of one head. They lie together if it is under a three. */
  public static final int ROWS = THREAT_POLICY + 2;

  private Heads() {}

  public static int of(Board board) {
    return number(Layout.variant(board.rule(), board.toMove()), isUnderThree(board));
  }

  static boolean isUnderThree(Board board) {
    return board.has(board.toMove() ^ 1, Threat.OPEN_FOUR);
  }

  public static int number(int variant, boolean underThree) {
    return underThree ? Layout.VARIANTS + variant : variant;
  }

  /** The first of its {@link Layout#HEAD_ROWS}. */
  public static int layers(int head) {
    return row(head, Layout.TRUNK_ROWS + head * Layout.HEAD_ROWS, 0);
  }

  /** The first of its weights from the threat inputs to the hidden units. */
  public static int threatInputs(int head) {
    return row(head, Layout.FIRST_THREAT_HEAD_ROW + head * Layout.THREAT_INPUTS, THREAT_INPUTS);
  }

  /** The first of its {@link Layout#SWING_ROWS}. */
  public static int swings(int head) {
    return row(head, Layout.FIRST_SWING_ROW + head * Layout.SWING_ROWS, SWINGS);
  }

  /** The policy's weights for a threat of the side to move. The enemy's are the next row. */
  public static int threatPolicy(int head) {
    return row(head, Layout.FIRST_THREAT_POLICY_ROW + 2 * head, THREAT_POLICY);
  }

  private static int row(int head, int ifQuiet, int offset) {
    return head < Layout.VARIANTS
        ? ifQuiet
        : Layout.FIRST_UNDER_THREE_ROW + (head - Layout.VARIANTS) * ROWS + offset;
  }
}

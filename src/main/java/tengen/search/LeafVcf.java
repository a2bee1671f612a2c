package tengen.search;

import tengen.board.Board;
import tengen.board.Combination;
import tengen.board.ForcedMoves;
import tengen.board.LineClass;
import tengen.board.Threat;
import tengen.rules.Rule;

/**
 * A cheap look for a win by fours. What it finds is sound; it skips fours that build nothing more,
 * and after the first one those out of line with the last, so it can miss a win.
 */
final class LeafVcf {
  private static final int MOST_FOURS = 16;
  private static final int MOST_NODES = 200;

  /** Room at each step for the replies to a four: its five-point and, in caro, two ends. */
  private static final int REPLY_ROOM = 16;

  /** By combination: its second strongest line, which for a four is what else it builds. */
  private static final byte[] SECOND_LINE = secondLines();

  private final Board board;
  private final ForcedMoves forced;
  private final NodeCounter counter;
  private final int[] replies = new int[(2 * MOST_FOURS + 2) * REPLY_ROOM];
  private int firstMove;
  private int nodesLeft;

  LeafVcf(Board board, ForcedMoves forced, NodeCounter counter) {
    this.board = board;
    this.forced = forced;
    this.counter = counter;
  }

  /** The plies to a win, or 0. The side to move faces no four and has no quick win. */
  int search() {
    nodesLeft = MOST_NODES;
    return board.hasAtLeast(board.toMove(), Threat.FOUR) ? tryFours(0, Board.NO_CELL) : 0;
  }

  /** The first move of the win just found. */
  int firstMove() {
    return firstMove;
  }

  private int tryFours(int step, int last) {
    int us = board.toMove();
    // Any white four may win where its only block could be a foul.
    boolean hunting =
        us == Board.WHITE
            && board.rule() == Rule.RENJU
            && (board.has(Board.BLACK, Threat.DOUBLE_THREE) || board.hasFoulCells());
    int weakest = hunting ? 0 : step == 0 ? LineClass.OPEN_TWO : LineClass.CLOSED_THREE;
    int words = board.geometry().words();
    for (int threat = Threat.FOUR_THREE; threat >= Threat.FOUR; threat--) {
      for (int word = 0; word < words && board.has(us, threat); word++) {
        long cells = board.threatCells(us, threat, word);
        cells &= step == 0 || threat == Threat.FOUR_THREE ? -1L : board.geometry().star(last, word);
        for (; cells != 0; cells &= cells - 1) {
          int cell = word * 64 + Long.numberOfTrailingZeros(cells);
          if (SECOND_LINE[board.combination(cell, us)] >= weakest && board.isLegal(cell)) {
            int plies = playFour(step, cell);
            if (plies > 0) {
              firstMove = cell;
              return plies;
            }
          }
        }
      }
    }
    return 0;
  }

  private int playFour(int step, int cell) {
    if (step >= MOST_FOURS || --nodesLeft < 0 || counter.visit()) {
      return 0;
    }
    board.play(cell);
    int from = 2 * step * REPLY_ROOM;
    int end = forced.fourReplies(replies, from);
    int longest = 1;
    for (int i = from; i < end && longest > 0; i++) {
      counter.visit();
      board.play(replies[i]);
      int plies = attack(step + 1, cell);
      board.undo();
      longest = plies == 0 ? 0 : Math.max(longest, plies);
    }
    board.undo();
    return longest == 0 ? 0 : longest + 2;
  }

  private int attack(int step, int last) {
    int quick = forced.quickWin();
    if (quick > 0) {
      return quick;
    }
    if (!forced.facesFour()) {
      return tryFours(step, last);
    }
    // The block made a four. The attack goes on only if blocking that is a four too.
    int at = (2 * step - 1) * REPLY_ROOM;
    boolean goesOn =
        forced.fourReplies(replies, at) > at
            && board.threat(replies[at], board.toMove()) >= Threat.FOUR;
    return goesOn ? playFour(step, replies[at]) : 0;
  }

  private static byte[] secondLines() {
    byte[] lines = new byte[Combination.COUNT];
    for (int i = 0; i < lines.length; i++) {
      lines[i] = (byte) Combination.classes(i)[1];
    }
    return lines;
  }
}

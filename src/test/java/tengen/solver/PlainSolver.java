package tengen.solver;

import java.util.HashMap;
import java.util.Map;
import tengen.board.Board;
import tengen.board.Threat;
import tengen.rules.Position;

/** The definition of a win by threats, with every cell tried for both sides: the slow twin. */
final class PlainSolver {
  private final Board board;
  private final int area;
  private final Map<Long, Boolean> byFours = new HashMap<>();
  private final Map<Long, Boolean> byThreats = new HashMap<>();

  PlainSolver(Position position) {
    board = Board.of(position);
    area = position.grid().size().area();
  }

  boolean wins(boolean foursOnly) {
    if (board.has(board.toMove(), Threat.FIVE) || (!foursOnly && wins(true))) {
      return true;
    }
    Map<Long, Boolean> known = foursOnly ? byFours : byThreats;
    Boolean before = known.get(board.hash());
    if (before != null) {
      return before;
    }
    boolean wins = false;
    for (int cell = 0; cell < area && !wins; cell++) {
      if (board.isEmpty(cell)
          && (!foursOnly || board.threat(cell, board.toMove()) >= Threat.FOUR)
          && board.isLegal(cell)) {
        board.play(cell);
        wins = isThreatened() && losesAnyway(foursOnly);
        board.undo();
      }
    }
    known.put(board.hash(), wins);
    return wins;
  }

  private boolean isThreatened() {
    if (board.has(board.toMove(), Threat.FIVE)) {
      return false;
    }
    board.pass();
    boolean threatened = wins(true);
    board.pass();
    return threatened;
  }

  private boolean losesAnyway(boolean foursOnly) {
    boolean loses = true;
    for (int cell = 0; cell < area && loses; cell++) {
      if (board.isEmpty(cell) && board.isLegal(cell)) {
        board.play(cell);
        loses = wins(foursOnly);
        board.undo();
      }
    }
    return loses;
  }
}

package tengen.solver;

import java.util.List;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** Tells positions that can be played on from those of a finished game. */
public final class OpenPositions {
  private static final int FIVE = 5;

  private OpenPositions() {}

  /** Refuses, with the cause, a full board, a five, and a black overline in renju. */
  public static void require(Position position) {
    Grid grid = position.grid();
    for (Stone side : Stone.values()) {
      for (Point stone : grid.stones(side)) {
        List<Point> row = Judge.winningLine(position.rule(), grid, stone, side);
        if (!row.isEmpty()) {
          throw over(side.label() + " has five", row);
        }
      }
    }
    if (position.rule() == Rule.RENJU) {
      for (Point stone : grid.stones(Stone.BLACK)) {
        List<Point> row = Judge.winningLine(Rule.FREESTYLE, grid, stone, Stone.BLACK);
        if (row.size() > FIVE) {
          throw over("Black has an overline", row);
        }
      }
    }
    if (grid.isFull()) {
      throw new IllegalArgumentException("the game is over: the board is full");
    }
  }

  private static IllegalArgumentException over(String cause, List<Point> row) {
    return new IllegalArgumentException(
        "the game is over: " + cause + " from " + row.get(0) + " to " + row.get(row.size() - 1));
  }
}

package tengen.brain;

import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;

/** A move from the rules alone, so that a search that fails does not forfeit the game. */
final class Reflex {
  private static final int BLOCK = 1_000;
  private static final int WIN = 2 * BLOCK;
  private static final int FOUL = -BLOCK;

  private Reflex() {}

  /** A five, else a block, else the legal point nearest the centre. The board is not full. */
  static Point move(Position position) {
    Point best = position.grid().size().centre();
    int bestValue = Integer.MIN_VALUE;
    for (Point point : position.grid().size().points()) {
      int value = position.grid().isEmpty(point) ? value(position, point) : Integer.MIN_VALUE;
      if (value > bestValue) {
        best = point;
        bestValue = value;
      }
    }
    return best;
  }

  private static int value(Position position, Point point) {
    Grid grid = position.grid();
    if (Judge.wins(position.rule(), grid, point, position.toMove())) {
      return WIN;
    }
    if (Judge.foul(position.rule(), grid, point, position.toMove()).isPresent()) {
      return FOUL;
    }
    if (Judge.wins(position.rule(), grid, point, position.toMove().opponent())) {
      return BLOCK;
    }
    Point centre = grid.size().centre();
    return -Math.abs(point.x() - centre.x()) - Math.abs(point.y() - centre.y());
  }
}

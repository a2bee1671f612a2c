package tengen.board;

import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** Tries every move by the literal rules: the slow twin of each shortcut. */
public final class BruteForce {
  private BruteForce() {}

  /** Whether the side to move can force five within this many plies. */
  public static boolean wins(Position position, int plies) {
    return wins(position.rule(), position.grid(), position.toMove(), plies);
  }

  private static boolean wins(Rule rule, Grid grid, Stone side, int plies) {
    var points = grid.size().points();
    if (points.stream().anyMatch(p -> grid.isEmpty(p) && Judge.wins(rule, grid, p, side))) {
      return true;
    }
    for (Point point : points) {
      if (plies > 1 && grid.isEmpty(point) && Judge.foul(rule, grid, point, side).isEmpty()) {
        grid.place(point, side);
        boolean won = loses(rule, grid, side.opponent(), plies - 1);
        grid.remove(point);
        if (won) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the side to move loses within this many plies, whatever it plays. */
  public static boolean loses(Position position, int plies) {
    return loses(position.rule(), position.grid(), position.toMove(), plies);
  }

  private static boolean loses(Rule rule, Grid grid, Stone side, int plies) {
    if (grid.isFull() || wins(rule, grid, side, 1)) {
      return false;
    }
    for (Point point : grid.size().points()) {
      if (grid.isEmpty(point) && Judge.foul(rule, grid, point, side).isEmpty()) {
        grid.place(point, side);
        boolean lost = wins(rule, grid, side.opponent(), plies - 1);
        grid.remove(point);
        if (!lost) {
          return false;
        }
      }
    }
    return true;
  }
}

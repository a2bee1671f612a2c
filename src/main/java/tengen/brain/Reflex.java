package tengen.brain;

import java.util.Set;
import tengen.rules.Direction;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;

/** A move from the rules alone, for when the engine is not loaded in time or has failed. */
final class Reflex {
  private static final int FIVE = 5;

  /** The worth of five cells in a row that only one side has stones in, by their number. */
  private static final int[] WORTH = {1, 4, 20, 150, 1_000};

  /** Attack outweighs defence, so that a straight four is made before a three is blocked. */
  private static final int ATTACK = 5;

  private static final int DEFENCE = 4;
  private static final int BLOCK = 1_000_000;
  private static final int WIN = 2 * BLOCK;
  private static final int EXCLUDED = -1;
  private static final int FOUL = -2;

  private Reflex() {}

  /** A five, else a block, else the legal point on the best rows. The board is not full. */
  static Point move(Position position, Set<Point> excluded) {
    Grid grid = position.grid();
    Point best = grid.size().centre();
    int bestValue = value(position, best, FOUL, excluded);
    for (Point point : grid.size().points()) {
      int value = value(position, point, bestValue, excluded);
      if (value > bestValue) {
        best = point;
        bestValue = value;
      }
    }
    return best;
  }

  private static int value(Position position, Point point, int toBeat, Set<Point> excluded) {
    if (!position.grid().isEmpty(point)) {
      return Integer.MIN_VALUE;
    }
    int value = value(position, point, toBeat);
    return excluded.contains(point) ? Math.min(value, EXCLUDED) : value;
  }

  /** The judge is slow in a cold JVM, so it is asked only where its answer can matter. */
  private static int value(Position position, Point point, int toBeat) {
    Grid grid = position.grid();
    Stone own = position.toMove();
    int value = 0;
    for (Direction direction : Direction.values()) {
      value += worth(grid, point, direction, own) * ATTACK;
      value += worth(grid, point, direction, own.opponent()) * DEFENCE;
    }
    if (value >= WORTH[FIVE - 1]) {
      if (Judge.wins(position.rule(), grid, point, own)) {
        return WIN;
      }
      value += Judge.wins(position.rule(), grid, point, own.opponent()) ? BLOCK : 0;
    }
    boolean foul = value > toBeat && Judge.foul(position.rule(), grid, point, own).isPresent();
    return foul ? FOUL : value;
  }

  /** The rows of five through an empty point that this side could still fill. */
  private static int worth(Grid grid, Point point, Direction direction, Stone side) {
    int worth = 0;
    int open = 0;
    int recent = 0;
    for (int step = 1 - FIVE; step < FIVE; step++) {
      Point cell = point.step(direction, step);
      boolean holds = grid.at(cell) == side;
      open = holds || grid.isEmpty(cell) ? open + 1 : 0;
      recent = (recent << 1 | (holds ? 1 : 0)) & ((1 << FIVE) - 1);
      worth += open >= FIVE ? WORTH[Integer.bitCount(recent)] : 0;
    }
    return worth;
  }
}

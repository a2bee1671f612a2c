package tengen.solver;

import java.util.Random;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** Positions for the tests of the solver and of the analysis. */
public final class Setups {
  private Setups() {}

  public static Position of(Rule rule, Stone toMove, String black, String white) {
    Grid grid = new Grid(Size.square(15));
    Pos.parse(black).forEach(point -> grid.place(point, Stone.BLACK));
    Pos.parse(white).forEach(point -> grid.place(point, Stone.WHITE));
    return new Position(rule, grid, toMove);
  }

  /** Stones of both colours at random, with no four on the board and so no win in one. */
  static Position random(Random random, Rule rule, Size size, int stones) {
    Grid grid = new Grid(size);
    double blackShare = 0.45 + 0.2 * random.nextDouble();
    for (int i = 0; i < stones; i++) {
      Point point = new Point(random.nextInt(size.width()), random.nextInt(size.height()));
      Stone stone = random.nextDouble() < blackShare ? Stone.BLACK : Stone.WHITE;
      if (grid.isEmpty(point)) {
        grid.place(point, stone);
        if (size.points().stream()
            .anyMatch(p -> grid.isEmpty(p) && Judge.wins(Rule.FREESTYLE, grid, p, stone))) {
          grid.remove(point);
        }
      }
    }
    return new Position(rule, grid, random.nextBoolean() ? Stone.BLACK : Stone.WHITE);
  }
}

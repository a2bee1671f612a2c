package tengen.board;

import java.util.Random;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** Dense positions with no five on the board, which reach cases that games seldom do. */
public final class RandomPositions {
  private RandomPositions() {}

  public static Position dense(Random random, Rule rule, Size size, double density) {
    Grid grid = new Grid(size);
    double blackShare = 0.4 + 0.5 * random.nextDouble();
    boolean continuous = random.nextInt(8) == 0;
    for (Point point : size.points()) {
      Stone stone = random.nextDouble() < blackShare ? Stone.BLACK : Stone.WHITE;
      if (continuous && random.nextInt(20) == 0) {
        grid.block(point);
      } else if (random.nextDouble() < density && !Judge.wins(rule, grid, point, stone)) {
        grid.place(point, stone);
      }
    }
    return new Position(rule, grid, random.nextBoolean() ? Stone.BLACK : Stone.WHITE);
  }
}

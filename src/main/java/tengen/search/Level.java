package tengen.search;

import java.util.List;
import java.util.SplittableRandom;
import tengen.board.Board;
import tengen.board.LineClass;
import tengen.board.Threat;
import tengen.rules.Point;
import tengen.rules.Position;

/**
 * How well Tengen plays. The two lowest levels do not search: like people new to the game they
 * judge each point by the rows that it makes and stops. The next two are limited by nodes, so only
 * the highest depends on the machine.
 */
public enum Level {
  /** Chases its own rows, often overlooks a three, and never sees a fork coming. */
  BEGINNER(0),
  /** Stops every three and sees a fork one move ahead, but no further. */
  CASUAL(0),
  CLUB(36),
  EXPERT(550),
  FULL(0);

  /** What a row is worth, by {@link LineClass}. A beginner loves a four, even a useless one. */
  private static final int[] ROW_VALUES = {0, 1, 2, 4, 12, 16, 14, 18, 40, 50, 36, 0, 0, 0};

  // What goes before any sum of rows, least urgent first.
  private static final int STOP_FORK = 300;
  private static final int MAKE_FORK = 1_000;
  private static final int STOP_THREE = 3_000;
  private static final int MAKE_FOUR_THREE = 6_000;
  private static final int MAKE_OPEN_FOUR = 10_000;
  private static final int STOP_FOUR = 30_000;
  private static final int MAKE_FIVE = 100_000;

  private static final double BEGINNER_OVERLOOKS_THREE = 0.4;
  private static final double BEGINNER_DEFENCE = 0.4;
  private static final double CASUAL_DEFENCE = 0.8;
  private static final double BEGINNER_NOISE = 12;
  private static final double CASUAL_NOISE = 5;
  private static final double COST_PER_STEP_FROM_CENTRE = 1.5;
  private static final int DIRECTIONS = 4;

  private final long nodes;

  Level(long nodes) {
    this.nodes = nodes;
  }

  /** The level with this number; refuses any but 1 to 5. */
  public static Level of(long number) {
    if (number < 1 || number > values().length) {
      throw new IllegalArgumentException("there is no level " + number + ": use 1 to 5");
    }
    return values()[(int) number - 1];
  }

  public int number() {
    return ordinal() + 1;
  }

  /**
   * As {@link Engine#search}, within both these limits and the level's own. The limits' seed and
   * the position decide the mistakes. A level that does not search gives one line, scored zero.
   */
  public SearchResult search(
      Engine engine, Position position, SearchLimits limits, SearchObserver observer) {
    if (this == BEGINNER || this == CASUAL) {
      Line line = new Line(0, List.of(byEye(position, limits)));
      return new SearchResult(List.of(line), 0, 0, 0);
    }
    boolean tighter = nodes > 0 && (limits.nodes() <= 0 || nodes < limits.nodes());
    return engine.search(position, tighter ? limits.withNodes(nodes) : limits, observer);
  }

  private Point byEye(Position position, SearchLimits limits) {
    if (position.grid().isFull()) {
      throw new IllegalArgumentException("the board is full");
    }
    Board board = Board.of(position);
    SplittableRandom random = new SplittableRandom(board.hash() + limits.seed());
    boolean seesThrees = this == CASUAL || random.nextDouble() >= BEGINNER_OVERLOOKS_THREE;
    Point centre = position.grid().size().centre();
    Point best = centre;
    double bestValue = Double.NEGATIVE_INFINITY;
    for (Point point : position.grid().size().points()) {
      if (position.grid().isEmpty(point)) {
        int cell = board.geometry().cell(point);
        double value =
            (board.isLegal(cell) ? urgency(board, cell, seesThrees) : -4 * MAKE_FIVE)
                - (limits.excluded().contains(point) ? 2 * MAKE_FIVE : 0)
                + rows(board, cell, board.toMove())
                + rows(board, cell, 1 - board.toMove())
                    * (this == CASUAL ? CASUAL_DEFENCE : BEGINNER_DEFENCE)
                + random.nextDouble(this == CASUAL ? CASUAL_NOISE : BEGINNER_NOISE)
                - COST_PER_STEP_FROM_CENTRE
                    * Math.hypot(point.x() - centre.x(), point.y() - centre.y());
        if (value > bestValue) {
          bestValue = value;
          best = point;
        }
      }
    }
    return best;
  }

  private int urgency(Board board, int cell, boolean seesThrees) {
    int attack =
        switch (board.threat(cell, board.toMove())) {
          case Threat.FIVE -> MAKE_FIVE;
          case Threat.OPEN_FOUR -> MAKE_OPEN_FOUR;
          case Threat.FOUR_THREE -> this == CASUAL ? MAKE_FOUR_THREE : 0;
          case Threat.DOUBLE_THREE -> this == CASUAL ? MAKE_FORK : 0;
          default -> 0;
        };
    int defence =
        switch (board.threat(cell, 1 - board.toMove())) {
          case Threat.FIVE -> STOP_FOUR;
          case Threat.OPEN_FOUR -> seesThrees ? STOP_THREE : 0;
          case Threat.FOUR_THREE, Threat.DOUBLE_THREE -> this == CASUAL ? STOP_FORK : 0;
          default -> 0;
        };
    return Math.max(attack, defence);
  }

  private static int rows(Board board, int cell, int colour) {
    int sum = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      sum += ROW_VALUES[board.lineClass(cell, direction, colour)];
    }
    return sum;
  }
}

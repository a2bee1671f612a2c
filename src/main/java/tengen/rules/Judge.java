package tengen.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rule book, literally. It shares nothing with the engine's board, so it serves as the
 * referee's judge and as the oracle in tests. A question about a stone yet to be placed is about an
 * empty point; the grid is changed while answering and restored before returning.
 */
public final class Judge {
  private static final int FIVE = 5;
  private static final int REACH = FIVE - 1;

  private Judge() {}

  /** Puts a stone on an empty point for good, and says whether that ends the game. */
  @Internal
  public static Optional<Outcome> play(Rule rule, Grid grid, Point point, Stone stone) {
    grid.requireEmpty(point);
    Optional<Foul> foul = foul(rule, grid, point, stone);
    grid.place(point, stone);
    return five(rule, grid, point, stone)
        .or(() -> foul.map(kind -> new Outcome(Stone.WHITE, Outcome.Reason.FOUL, List.of(), kind)))
        .or(() -> full(grid));
  }

  /** Whether stones that were set up, and not played, hold a five or fill the board. */
  @Internal
  public static Optional<Outcome> outcome(Rule rule, Grid grid) {
    return Stream.of(Stone.values())
        .flatMap(stone -> grid.stones(stone).stream().map(point -> five(rule, grid, point, stone)))
        .flatMap(Optional::stream)
        .findFirst()
        .or(() -> full(grid));
  }

  /** Whether a stone played on this empty point wins. */
  public static boolean wins(Rule rule, Grid grid, Point point, Stone stone) {
    return !winningLine(rule, grid, point, stone).isEmpty();
  }

  /**
   * The row that a stone on this point wins with, end to end; empty if there is none. The stone may
   * already be on the grid.
   */
  public static List<Point> winningLine(Rule rule, Grid grid, Point point, Stone stone) {
    for (Direction direction : Direction.values()) {
      Row row = Row.through(grid, point, direction, stone);
      if (isWinning(rule, grid, row, stone)) {
        return row.points();
      }
    }
    return List.of();
  }

  /** The foul that this move would be. Only Black has fouls, and only in renju. */
  public static Optional<Foul> foul(Rule rule, Grid grid, Point point, Stone stone) {
    return rule == Rule.RENJU && stone == Stone.BLACK ? foul(grid, point) : Optional.empty();
  }

  /** The renju foul that a black stone on this empty point would be. A five is never a foul. */
  public static Optional<Foul> foul(Grid grid, Point point) {
    if (wins(Rule.RENJU, grid, point, Stone.BLACK)) {
      return Optional.empty();
    }
    grid.place(point, Stone.BLACK);
    try {
      int fours = 0;
      for (Direction direction : Direction.values()) {
        if (Row.through(grid, point, direction, Stone.BLACK).length() > FIVE) {
          return Optional.of(Foul.OVERLINE);
        }
        fours += fours(grid, point, direction);
      }
      if (fours >= 2) {
        return Optional.of(Foul.DOUBLE_FOUR);
      }
      return isDoubleThree(grid, point) ? Optional.of(Foul.DOUBLE_THREE) : Optional.empty();
    } finally {
      grid.remove(point);
    }
  }

  /** Every empty point that renju forbids to Black, row by row. */
  public static List<Point> forbiddenPoints(Grid grid) {
    List<Point> points = new ArrayList<>();
    for (Point point : grid.size().points()) {
      if (grid.isEmpty(point) && foul(grid, point).isPresent()) {
        points.add(point);
      }
    }
    return points;
  }

  private static Optional<Outcome> five(Rule rule, Grid grid, Point point, Stone stone) {
    List<Point> line = winningLine(rule, grid, point, stone);
    return line.isEmpty()
        ? Optional.empty()
        : Optional.of(new Outcome(stone, Outcome.Reason.FIVE, line, null));
  }

  private static Optional<Outcome> full(Grid grid) {
    return grid.isFull()
        ? Optional.of(new Outcome(null, Outcome.Reason.FULL, List.of(), null))
        : Optional.empty();
  }

  private static boolean isWinning(Rule rule, Grid grid, Row row, Stone stone) {
    int length = row.length();
    if (length < FIVE) {
      return false;
    }
    // The edge closes nothing: only enemy stones do.
    boolean closed =
        grid.at(row.before()) == stone.opponent() && grid.at(row.after()) == stone.opponent();
    return switch (rule) {
      case FREESTYLE -> true;
      case STANDARD -> length == FIVE;
      case RENJU -> length == FIVE || stone == Stone.WHITE;
      case CARO -> length > FIVE || !closed;
      case CARO5 -> length == FIVE && !closed;
    };
  }

  /** A four is four stones that one more turns into five. A straight four counts once. */
  private static int fours(Grid grid, Point stone, Direction direction) {
    if (isStraightFour(grid, stone, direction)) {
      return 1;
    }
    Row row = Row.through(grid, stone, direction, Stone.BLACK);
    return (makesFive(grid, row.before(), direction) ? 1 : 0)
        + (makesFive(grid, row.after(), direction) ? 1 : 0);
  }

  /** A straight four is an unbroken four that becomes five at either end. */
  private static boolean isStraightFour(Grid grid, Point stone, Direction direction) {
    Row row = Row.through(grid, stone, direction, Stone.BLACK);
    return row.length() == REACH
        && makesFive(grid, row.before(), direction)
        && makesFive(grid, row.after(), direction);
  }

  private static boolean makesFive(Grid grid, Point point, Direction direction) {
    return grid.isEmpty(point) && Row.through(grid, point, direction, Stone.BLACK).length() == FIVE;
  }

  /**
   * A three is a row that one more stone turns into a straight four, where that stone is not itself
   * a foul and does not also make five.
   */
  private static boolean isDoubleThree(Grid grid, Point stone) {
    List<List<Point>> apparentThrees = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      List<Point> points = straightFourPoints(grid, stone, direction);
      if (!points.isEmpty()) {
        apparentThrees.add(points);
      }
    }
    if (apparentThrees.size() < 2) {
      return false;
    }
    int threes = 0;
    for (List<Point> points : apparentThrees) {
      for (Point point : points) {
        if (!wins(Rule.RENJU, grid, point, Stone.BLACK) && foul(grid, point).isEmpty()) {
          threes++;
          break;
        }
      }
    }
    return threes >= 2;
  }

  /** The points that would make a straight four which holds this stone. */
  private static List<Point> straightFourPoints(Grid grid, Point stone, Direction direction) {
    List<Point> points = new ArrayList<>(2);
    Row row = Row.through(grid, stone, direction, Stone.BLACK);
    for (Point point : List.of(row.before(), row.after())) {
      if (grid.isEmpty(point)) {
        grid.place(point, Stone.BLACK);
        if (isStraightFour(grid, point, direction)) {
          points.add(point);
        }
        grid.remove(point);
      }
    }
    return points;
  }

  /** An unbroken row of one colour, between two points that are not part of it. */
  private record Row(Point before, Point after, Direction direction, int length) {

    /** The row through a point, which counts as this colour whatever it holds. */
    static Row through(Grid grid, Point point, Direction direction, Stone stone) {
      int back = 1;
      while (grid.at(point.step(direction, -back)) == stone) {
        back++;
      }
      int forward = 1;
      while (grid.at(point.step(direction, forward)) == stone) {
        forward++;
      }
      return new Row(
          point.step(direction, -back),
          point.step(direction, forward),
          direction,
          back + forward - 1);
    }

    List<Point> points() {
      List<Point> points = new ArrayList<>(length);
      for (int i = 1; i <= length; i++) {
        points.add(before.step(direction, i));
      }
      return points;
    }
  }
}

package tengen.play.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tengen.board.Board;
import tengen.board.LineClass;
import tengen.board.Threat;
import tengen.play.analysis.BoardThreat.Kind;
import tengen.rules.Direction;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;

/** Names the threats of both sides as players do. A three that only a foul completes is none. */
public final class Threats {
  private static final int REACH = 4;

  private final Position position;
  private final Grid grid;
  private final Stone side;
  private final int colour;
  private final Board board;
  private final Map<List<Point>, List<Point>> fours = new LinkedHashMap<>();
  private final Map<List<Point>, List<Point>> threes = new LinkedHashMap<>();
  private final List<BoardThreat> found = new ArrayList<>();

  private Threats(Position start, Stone side) {
    this.side = side;
    grid = start.grid().copy();
    position = new Position(start.rule(), grid, side);
    colour = Board.colour(side);
    board = Board.of(position);
  }

  /** Every threat and foul point, the most urgent kind first. */
  public static List<BoardThreat> of(Position position) {
    List<BoardThreat> all = new ArrayList<>();
    for (Stone side : List.of(position.toMove(), position.toMove().opponent())) {
      all.addAll(new Threats(position, side).find());
    }
    all.sort(Comparator.comparing(BoardThreat::kind));
    return List.copyOf(all);
  }

  private List<BoardThreat> find() {
    for (Point point : grid.size().points()) {
      if (grid.isEmpty(point)) {
        examine(point);
      }
    }
    fours.forEach(
        (stones, points) -> add(isOpen(points) ? Kind.OPEN_FOUR : Kind.FOUR, stones, points));
    threes.forEach(
        (stones, points) ->
            add(isUnbroken(stones) ? Kind.OPEN_THREE : Kind.BROKEN_THREE, stones, points));
    return found;
  }

  private void examine(Point point) {
    Optional<Foul> foul = Judge.foul(position.rule(), grid, point, side);
    if (foul.isPresent()) {
      add(kindOf(foul.get()), List.of(), List.of(point));
      return;
    }
    int cell = board.geometry().cell(point);
    boolean five = board.threat(cell, colour) == Threat.FIVE;
    int newFours = 0;
    int newThrees = 0;
    for (Direction direction : Direction.values()) {
      int lineClass = board.lineClass(cell, direction.ordinal(), colour);
      List<Point> row = rowThrough(point, direction);
      if (lineClass == LineClass.FIVE) {
        fours.computeIfAbsent(row, unused -> new ArrayList<>()).add(point);
      } else if (five) {
        continue;
      } else if (lineClass == LineClass.OPEN_FOUR && row.size() == REACH - 1) {
        threes.computeIfAbsent(row, unused -> new ArrayList<>()).add(point);
        newFours++;
      } else if (lineClass >= LineClass.FOUR) {
        newFours += lineClass == LineClass.FOUR ? 1 : 2;
      } else if (LineClass.isThree(lineClass) && isRealThree(cell, direction.ordinal())) {
        newThrees++;
      }
    }
    if (newFours + newThrees > 1) {
      Kind kind = newFours > 1 ? Kind.DOUBLE_FOUR : Kind.FOUR_THREE;
      add(newFours == 0 ? Kind.DOUBLE_THREE : kind, List.of(), List.of(point));
    }
  }

  private boolean isRealThree(int cell, int direction) {
    int mask = board.keyCells(cell, direction, colour);
    boolean real = false;
    board.play(cell);
    for (; mask != 0; mask &= mask - 1) {
      int four = board.along(cell, direction, Integer.numberOfTrailingZeros(mask));
      real |= colour == Board.WHITE || !board.isFoul(four);
    }
    board.undo();
    return real;
  }

  /** The stones that a stone on this empty point would join without a gap. */
  private List<Point> rowThrough(Point point, Direction direction) {
    List<Point> stones = new ArrayList<>();
    for (int i = -1; grid.at(point.step(direction, i)) == side; i--) {
      stones.add(0, point.step(direction, i));
    }
    for (int i = 1; grid.at(point.step(direction, i)) == side; i++) {
      stones.add(point.step(direction, i));
    }
    return stones;
  }

  /** In caro a block at one end can spoil the five at the other. */
  private boolean isOpen(List<Point> fivePoints) {
    boolean open = fivePoints.size() > 1;
    for (int i = 0; i < fivePoints.size() && open; i++) {
      grid.place(fivePoints.get(i), side.opponent());
      open = Judge.wins(position.rule(), grid, fivePoints.get(i == 0 ? 1 : 0), side);
      grid.remove(fivePoints.get(i));
    }
    return open;
  }

  private static boolean isUnbroken(List<Point> three) {
    Point first = three.get(0);
    Point last = three.get(2);
    return Math.max(Math.abs(first.x() - last.x()), Math.abs(first.y() - last.y())) == 2;
  }

  private static Kind kindOf(Foul foul) {
    return switch (foul) {
      case OVERLINE -> Kind.FOUL_OVERLINE;
      case DOUBLE_FOUR -> Kind.FOUL_DOUBLE_FOUR;
      case DOUBLE_THREE -> Kind.FOUL_DOUBLE_THREE;
    };
  }

  private void add(Kind kind, List<Point> stones, List<Point> points) {
    found.add(new BoardThreat(kind, side, List.copyOf(stones), List.copyOf(points)));
  }
}

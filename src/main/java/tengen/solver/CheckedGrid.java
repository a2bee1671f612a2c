package tengen.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tengen.rules.Direction;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * The checker's board. Every verdict is the {@link Judge}'s; this class only remembers which points
 * would join five stones or more, so that the judge need not be asked about the whole board at
 * every move.
 */
final class CheckedGrid {
  private static final int FIVE = 5;
  private static final Direction[] DIRECTIONS = Direction.values();

  private final Rule rule;
  private final Grid grid;
  private final List<Point> joins = new ArrayList<>();
  private final List<Point> played = new ArrayList<>();
  private final int[] joinsBefore;

  CheckedGrid(Position position) {
    rule = position.rule();
    grid = position.grid().copy();
    joinsBefore = new int[grid.size().area()];
    for (Stone side : Stone.values()) {
      grid.stones(side).forEach(stone -> noteJoins(stone, side));
    }
  }

  Grid grid() {
    return grid;
  }

  List<Point> played() {
    return played;
  }

  void place(Point point, Stone side) {
    grid.place(point, side);
    joinsBefore[played.size()] = joins.size();
    played.add(point);
    noteJoins(point, side);
  }

  void undo() {
    grid.remove(played.remove(played.size() - 1));
    while (joins.size() > joinsBefore[played.size()]) {
      joins.remove(joins.size() - 1);
    }
  }

  /** A row that this side can win with by one more stone; empty if there is none. */
  List<Point> winningRow(Stone side) {
    for (int i = joins.size() - 1; i >= 0; i--) {
      if (grid.isEmpty(joins.get(i))) {
        List<Point> row = Judge.winningLine(rule, grid, joins.get(i), side);
        if (!row.isEmpty()) {
          return row;
        }
      }
    }
    return List.of();
  }

  /** The stones played so far without their order, exactly. */
  BitSet stonesPlayed() {
    BitSet set = new BitSet(2 * joinsBefore.length);
    for (int i = 0; i < played.size(); i++) {
      set.set(2 * (played.get(i).y() * grid.size().width() + played.get(i).x()) + i % 2);
    }
    return set;
  }

  /** A new stone lengthens only the rows that it is part of, and they grow at their ends. */
  private void noteJoins(Point stone, Stone side) {
    for (Direction direction : DIRECTIONS) {
      int back = run(stone, direction, -1, side);
      int forward = run(stone, direction, 1, side);
      noteJoin(stone.step(direction, -back - 1), direction, -1, side, back + 1 + forward);
      noteJoin(stone.step(direction, forward + 1), direction, 1, side, back + 1 + forward);
    }
  }

  private void noteJoin(Point end, Direction direction, int sign, Stone side, int length) {
    if (length + 1 + run(end, direction, sign, side) >= FIVE && grid.isEmpty(end)) {
      joins.add(end);
    }
  }

  private int run(Point from, Direction direction, int sign, Stone side) {
    int length = 0;
    while (grid.at(from.step(direction, sign * (length + 1))) == side) {
      length++;
    }
    return length;
  }
}

package tengen.brain;

import java.util.ArrayList;
import java.util.List;
import tengen.protocol.Command.Owner;
import tengen.protocol.Command.Row;
import tengen.protocol.Replies;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * The board as the protocol describes it: own and opposing stones, oldest first. It is immutable,
 * so a refused command cannot leave it half changed.
 *
 * @param own the brain's colour, which the protocol never states
 */
record Stones(Size size, List<Row> rows, Stone own) {

  static Stones empty(Size size) {
    return new Stones(size, List.of(), Stone.BLACK);
  }

  /** The position of a BOARD command, with the brain to move. */
  static Stones of(Size size, List<Row> rows) {
    Grid taken = new Grid(size);
    for (Row row : rows) {
      requireOnBoard(size, row.point());
      if (!taken.isEmpty(row.point())) {
        throw occupied(row.point());
      }
      taken.block(row.point());
    }
    return new Stones(size, rows, Stone.BLACK).withBrainToMove();
  }

  /** The position after these moves, Black first, for a brain of this colour. */
  static Stones ofMoves(Size size, List<Point> moves, Stone own) {
    List<Row> rows = new ArrayList<>();
    for (Point move : moves) {
      rows.add(new Row(move, Stone.ofMove(rows.size()) == own ? Owner.OWN : Owner.OPPONENT));
    }
    return new Stones(size, of(size, rows).rows, own);
  }

  /**
   * Works out the brain's colour from the counts, so that the order of rows does not matter. Where
   * the counts fit no game, the first stone is Black's.
   */
  Stones withBrainToMove() {
    int behind = count(Owner.OPPONENT) - count(Owner.OWN);
    if (behind == 0 || behind == 1 || count(Owner.BLOCKED) > 0) {
      return new Stones(size, rows, Stone.ofMove(rows.size()));
    }
    return new Stones(size, rows, rows.get(0).owner() == Owner.OWN ? Stone.BLACK : Stone.WHITE);
  }

  /**
   * Whether the stones can be a game in which the brain moves next. With equal counts, that takes
   * the last stone to be the opponent's.
   */
  boolean isBrainsTurn() {
    int behind = count(Owner.OPPONENT) - count(Owner.OWN);
    return behind == 1
        || (behind == 0 && !rows.isEmpty() && rows.get(rows.size() - 1).owner() == Owner.OPPONENT);
  }

  /** In a continuous game a foul does not lose: its point goes out of play. */
  Stones withoutLastIfFoul(Rule rule) {
    Row last = rows.get(rows.size() - 1);
    Stones before = without(last.point());
    Grid grid = before.position(rule, true).grid();
    return Judge.foul(rule, grid, last.point(), colourOf(last)).isPresent()
        ? before.with(last.point(), Owner.BLOCKED)
        : this;
  }

  private Stone colourOf(Row row) {
    return row.owner() == Owner.OWN ? own : own.opponent();
  }

  /** The same stones, with the brain on the other side. */
  Stones withSidesSwapped() {
    List<Row> swapped = new ArrayList<>();
    for (Row row : rows) {
      Owner other = row.owner() == Owner.OWN ? Owner.OPPONENT : Owner.OWN;
      swapped.add(row.owner() == Owner.BLOCKED ? row : new Row(row.point(), other));
    }
    return new Stones(size, swapped, own.opponent());
  }

  Stones with(Point point, Owner owner) {
    requireOnBoard(size, point);
    if (indexOf(point) >= 0) {
      throw occupied(point);
    }
    List<Row> more = new ArrayList<>(rows);
    more.add(new Row(point, owner));
    return new Stones(size, more, own);
  }

  Stones without(Point point) {
    requireOnBoard(size, point);
    int index = indexOf(point);
    if (index < 0) {
      throw new IllegalArgumentException(Replies.point(point) + " holds no stone");
    }
    List<Row> fewer = new ArrayList<>(rows);
    fewer.remove(index);
    return new Stones(size, fewer, own);
  }

  /** The position with the brain to move. In a continuous game a five goes out of play. */
  Position position(Rule rule, boolean continuous) {
    Grid grid = new Grid(size);
    for (Row row : rows) {
      if (row.owner() == Owner.BLOCKED) {
        grid.block(row.point());
        continue;
      }
      Stone stone = colourOf(row);
      grid.place(row.point(), stone);
      if (continuous) {
        for (Point point : Judge.winningLine(rule, grid, row.point(), stone)) {
          grid.remove(point);
          grid.block(point);
        }
      }
    }
    return new Position(rule, grid, own);
  }

  private int count(Owner owner) {
    int count = 0;
    for (Row row : rows) {
      count += row.owner() == owner ? 1 : 0;
    }
    return count;
  }

  private int indexOf(Point point) {
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).point().equals(point)) {
        return i;
      }
    }
    return -1;
  }

  static void requireOnBoard(Size size, Point point) {
    if (!size.contains(point)) {
      throw new IllegalArgumentException(Replies.point(point) + " is off the " + size + " board");
    }
  }

  private static IllegalArgumentException occupied(Point point) {
    return new IllegalArgumentException(Replies.point(point) + " is occupied");
  }
}

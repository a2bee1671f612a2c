package tengen.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.board.Board;
import tengen.board.RandomPositions;
import tengen.board.Threat;
import tengen.rules.Direction;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The tables and bit tricks against a walk over the grid. */
class FollowUpsTest {
  private static final int[] STRENGTHS = {0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7};

  private record Entry(int cell, int row) {}

  private Board board;
  private Grid grid;
  private int weakestLink;

  @ParameterizedTest
  @EnumSource(Rule.class)
  void everyThreatHasTheRowsThatAWalkGives(Rule rule) {
    Random random = new Random(rule.code());
    int checked = 0;
    for (int round = 0; round < 30; round++) {
      Size size = new Size(5 + random.nextInt(28), 5 + random.nextInt(10));
      Position position = RandomPositions.dense(random, rule, size, random.nextDouble() / 5);
      board = Board.of(position);
      grid = position.grid();
      weakestLink = 2 + round % 2;
      FollowUps threats = weakestLink == 2 ? new FollowUps(board, true) : new FollowUps(board);
      threats.collect();
      List<Integer> cells = new ArrayList<>(threatsOf(board.toMove()));
      assertEquals(cells.size(), threats.own());
      cells.addAll(threatsOf(board.toMove() ^ 1));
      assertEquals(cells, IntStream.of(threats.cells).limit(threats.count()).boxed().toList());
      for (int i = 0; i < threats.count(); i++, checked++) {
        List<Entry> rows =
            IntStream.range(threats.starts[i], threats.starts[i + 1])
                .map(n -> threats.entries[n])
                .mapToObj(
                    entry ->
                        new Entry(FollowUps.cellOf(entry), FollowUps.rowOf(entry) / Layout.LANES))
                .sorted(Comparator.comparing(Entry::cell))
                .toList();
        assertEquals(rowsOf(cells.get(i), board.toMove() ^ (i < threats.own() ? 0 : 1)), rows);
      }
    }
    assertTrue(checked > 100, checked + " threats");
  }

  private List<Integer> threatsOf(int colour) {
    return IntStream.range(0, grid.size().area())
        .filter(board::isEmpty)
        .filter(cell -> board.threat(cell, colour) >= Threat.THREE)
        .filter(cell -> board.threat(cell, colour) < Threat.FIVE)
        .limit(FollowUps.MOST_THREATS)
        .boxed()
        .toList();
  }

  private List<Entry> rowsOf(int cell, int colour) {
    List<Entry> rows = new ArrayList<>(List.of(row(colour, Links.SELF, cell, colour, -1)));
    List<Integer> threats = threatsOf(colour);
    Point point = board.geometry().point(cell);
    for (Direction direction : Direction.values()) {
      for (int steps = -4; steps <= 4; steps++) {
        Point other = point.step(direction, steps);
        if (steps != 0 && grid.isEmpty(other)) {
          int at = board.geometry().cell(other);
          int link = link(point, direction, steps, colour);
          if (link >= weakestLink || (Math.abs(steps) <= 3 && threats.contains(at))) {
            rows.add(row(colour, link, at, link >= 5 ? colour ^ 1 : colour, direction.ordinal()));
          }
        }
      }
    }
    rows.sort(Comparator.comparing(Entry::cell));
    return rows;
  }

  private int link(Point point, Direction direction, int steps, int colour) {
    int[] runsByStones = new int[4];
    for (int start = Math.max(0, steps) - 4; start <= Math.min(0, steps); start++) {
      int stones = 0;
      int free = 0;
      for (int i = start; i < start + 5; i++) {
        Point each = point.step(direction, i);
        free += grid.isEmpty(each) ? 1 : 0;
        stones += grid.at(each) != null && Board.colour(grid.at(each)) == colour ? 1 : 0;
      }
      runsByStones[stones] += stones + free == 5 ? 1 : 0;
    }
    for (int stones = 3; stones >= 0; stones--) {
      if (runsByStones[stones] > 0) {
        return Math.min(6, 2 * stones + (runsByStones[stones] > 1 ? 1 : 0));
      }
    }
    return 0;
  }

  private Entry row(int owner, int link, int cell, int first, int leftOut) {
    List<Integer> own = strengths(cell, first, leftOut);
    return new Entry(
        cell,
        FollowUps.row(
            Layout.variant(board.rule(), owner),
            link,
            Strengths.pair(own.get(0), own.get(1)),
            strengths(cell, first ^ 1, leftOut).get(0)));
  }

  private List<Integer> strengths(int cell, int colour, int leftOut) {
    return IntStream.range(0, 4)
        .filter(direction -> direction != leftOut)
        .mapToObj(direction -> STRENGTHS[board.lineClass(cell, direction, colour)])
        .sorted(Comparator.reverseOrder())
        .toList();
  }
}

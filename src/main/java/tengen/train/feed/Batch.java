package tengen.train.feed;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import tengen.board.Board;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.rules.Size;
import tengen.train.fit.Boards;
import tengen.train.fit.Sample;

/**
 * Positions of one size, as the network reads them. It is written little-endian: the length of each
 * table in 32 bits, then the tables. batch.py names their columns.
 */
final class Batch {
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

  /** A value of 1. */
  private static final int UNIT = 1 << 13;

  private static final int OWN_STONE = 1;
  private static final int ENEMY_STONE = 2;
  private static final int MOVE = 3;

  private final Shorts positions = new Shorts();
  private final Shorts grids = new Shorts();
  private final Shorts cells = new Shorts();
  private final Shorts threats = new Shorts();
  private final Shorts links = new Shorts();
  private final List<Shorts> tables = List.of(positions, grids, cells, threats, links);
  private final int[] listed = new int[MOST_CELLS];
  private final int[] rows = new int[Layout.CELL_ROWS];
  private int count;

  int count() {
    return count;
  }

  /** The table holds the sample's position. */
  void add(Sample sample, Boards.Table table) {
    Board board = table.board();
    positions.add(Heads.of(board)).add(board.rule().ordinal());
    positions.add(sample.bestMove()).add(sample.reply()).add(sample.score());
    positions.add(Math.round(UNIT * sample.value()));
    positions.add(sample.teachesPolicy() ? 1 : 0);
    addGrid(table);
    addCells(table);
    addThreats(table.threats());
    count++;
  }

  private void addGrid(Boards.Table table) {
    Board board = table.board();
    int[] grid = new int[board.geometry().size().area()];
    for (int ply = 0; ply < board.ply(); ply++) {
      grid[board.moveAt(ply)] = (board.ply() - ply) % 2 == 0 ? OWN_STONE : ENEMY_STONE;
    }
    int moves = table.moves(listed);
    for (int i = 0; i < moves; i++) {
      grid[listed[i]] = MOVE;
    }
    for (int content : grid) {
      grids.add(content);
    }
  }

  private void addCells(Boards.Table table) {
    Board board = table.board();
    int combinationRows = Layout.combinationRows(board.rule());
    int variant = Layout.variant(board.rule(), board.toMove());
    int candidates = table.forced().candidates(listed, 0);
    for (int i = 0; i < candidates; i++) {
      cells.add(count).add(listed[i]);
      Layout.cellRows(board, listed[i], rows, 0, combinationRows);
      for (int view = 0; view < 2; view++) {
        for (int row : rows) {
          cells.add(row >>> 16 * (view ^ board.toMove()));
        }
      }
      for (int direction = 0; direction < 4; direction++) {
        cells.add(Layout.gateRow(board, variant, listed[i], direction));
      }
      int classes = Integer.rotateRight(board.classes(listed[i]), 16 * board.toMove());
      cells.add(classes).add(classes >>> 16);
    }
  }

  private void addThreats(FollowUps found) {
    found.collect();
    for (int i = 0; i < found.count(); i++) {
      threats.add(count).add(found.cells[i]).add(i < found.own() ? 0 : 1);
      threats.add(found.starts[i + 1] - found.starts[i]);
      for (int n = found.starts[i]; n < found.starts[i + 1]; n++) {
        links.add(FollowUps.rowOf(found.entries[n]) / Layout.LANES);
        links.add(FollowUps.cellOf(found.entries[n]));
      }
    }
  }

  /** Leaves the batch empty. */
  void moveTo(OutputStream out) throws IOException {
    int bytes = tables.stream().mapToInt(table -> Integer.BYTES + Short.BYTES * table.size()).sum();
    ByteBuffer buffer = ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    tables.forEach(table -> buffer.putInt(table.size()));
    tables.forEach(table -> table.moveTo(buffer));
    out.write(buffer.array());
    count = 0;
  }
}

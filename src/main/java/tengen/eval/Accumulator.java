package tengen.eval;

import java.util.Arrays;
import tengen.board.Board;
import tengen.board.Geometry;

/**
 * The lanes of every candidate cell and their sums by block. It catches up with its board only when
 * asked, so moves that are never evaluated cost nothing. Each catch-up is a frame on a stack, and
 * writes new lanes beside the old, so that going back restores offsets and computes nothing.
 */
final class Accumulator {
  private static final int CELL_LANES = Layout.CELL_LANES;
  private static final int MOST_FRAMES = 64;
  private static final int SPARE_CELLS = 2048;

  /** A catch-up over so many plies stops at the parent first, for the sake of its other moves. */
  private static final int LONG_WAY = 4;

  private static final int ZERO_ROWS = Layout.TRUNK_ROWS << 16 | Layout.TRUNK_ROWS;

  /** Cells' lanes, at the offsets in {@link #laneOffsets}. The first slot holds zeros. */
  final short[] lanes;

  /** By cell, and one more for the places off the board. */
  final int[] laneOffsets;

  /** The blocks of each frame. The empty row that starts one frame also ends the one before. */
  final short[] pools;

  final Blocks blocks;

  private final Board board;
  private final Geometry geometry;
  private final short[] trunk;
  private final int combinationRows;
  private final int poolLength;
  private final int[] blockOffsets;
  private final int[] jobs;

  /**
   * By slot of {@link #lanes}: its cell, and above ten bits the offset that the cell had before.
   */
  private final int[] replaced;

  private final int[] framePlies = new int[MOST_FRAMES];
  private final long[] frameHashes = new long[MOST_FRAMES];
  private final int[] frameFirstSlots = new int[MOST_FRAMES];
  private int top = -1;
  private int slots = 1;

  Accumulator(Board board, Network network) {
    this.board = board;
    geometry = board.geometry();
    trunk = network.trunk.shorts;
    combinationRows = Layout.combinationRows(board.rule());
    int area = geometry.size().area();
    int width = geometry.size().width();
    blocks = Blocks.of(geometry.size(), 0, 0);
    blockOffsets = new int[area];
    for (int cell = 0; cell < area; cell++) {
      blockOffsets[cell] = blocks.offset(cell % width, cell / width);
    }
    poolLength = blocks.length();
    pools = new short[pool(MOST_FRAMES) + blocks.row()];
    replaced = new int[2 * area + SPARE_CELLS];
    lanes = new short[slot(replaced.length)];
    laneOffsets = new int[area + 1];
    Arrays.fill(laneOffsets, slot(0));
    jobs = new int[area * Kernels.JOB];
  }

  /** Catches up with the board, and returns where its blocks start in {@link #pools}. */
  int sync(Kernels kernels) {
    int ply = board.ply();
    while (top >= 0
        && (framePlies[top] > ply || board.stonesHashAt(framePlies[top]) != frameHashes[top])) {
      pop();
    }
    if (top < 0 || framePlies[top] < ply) {
      if (top >= 0 && ply - framePlies[top] >= LONG_WAY) {
        board.undo();
        push(kernels);
        board.redo();
      }
      push(kernels);
    }
    return pool(top);
  }

  private int pool(int frame) {
    return Aligned.SHORTS + frame * poolLength;
  }

  private static int slot(int number) {
    return Aligned.SHORTS + number * CELL_LANES;
  }

  private boolean isFull() {
    return top == MOST_FRAMES - 1 || slots + blockOffsets.length > replaced.length;
  }

  private void pop() {
    int first = frameFirstSlots[top--];
    for (int slot = first; slot < slots; slot++) {
      laneOffsets[replaced[slot] & 1023] = replaced[slot] >>> 10;
    }
    slots = first;
  }

  private void push(Kernels kernels) {
    while (top >= 0 && isFull()) {
      // Only a game far longer than any search gets here; it goes on from an older frame.
      pop();
    }
    int poolAt = pool(top + 1);
    if (top < 0) {
      Arrays.fill(pools, poolAt, poolAt + poolLength, (short) 0);
    } else {
      int first = poolAt + blocks.row();
      System.arraycopy(pools, first - poolLength, pools, first, poolLength - blocks.row());
    }
    int ply = board.ply();
    int count = 0;
    for (int word = 0; word < geometry.words(); word++) {
      long now = board.candidates(word);
      long before = 0;
      long touched = 0;
      if (top >= 0) {
        before = board.candidatesAt(framePlies[top], word);
        for (int earlier = framePlies[top]; earlier < ply; earlier++) {
          touched |= geometry.star(board.moveAt(earlier), word);
        }
      }
      for (long rest = now & (touched | ~before); rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        Layout.cellRows(board, cell, jobs, count * Kernels.JOB, combinationRows);
        addJob(cell, count++, poolAt);
      }
      for (long rest = before & ~now; rest != 0; rest &= rest - 1) {
        for (int row = 0; row < Layout.CELL_ROWS; row++) {
          jobs[count * Kernels.JOB + row] = ZERO_ROWS;
        }
        addJob(word * 64 + Long.numberOfTrailingZeros(rest), count++, poolAt);
      }
    }
    kernels.update(trunk, jobs, count, lanes, slot(slots), pools);
    top++;
    framePlies[top] = ply;
    frameHashes[top] = board.stonesHashAt(ply);
    frameFirstSlots[top] = slots;
    slots += count;
  }

  private void addJob(int cell, int job, int poolAt) {
    int old = laneOffsets[cell];
    jobs[job * Kernels.JOB + Layout.CELL_ROWS] = old;
    jobs[job * Kernels.JOB + Layout.CELL_ROWS + 1] = poolAt + blockOffsets[cell];
    replaced[slots + job] = old << 10 | cell;
    laneOffsets[cell] = slot(slots + job);
  }
}

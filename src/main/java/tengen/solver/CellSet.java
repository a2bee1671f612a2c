package tengen.solver;

import java.util.Arrays;
import tengen.board.Board;
import tengen.board.LineClass;

/** A reusable set of a board's cells, with the ways in which the solver fills one. */
final class CellSet {
  /** How far apart two stones of one five can be. */
  private static final int REACH = 4;

  private final Board board;
  private final long[] words;
  private final int area;

  CellSet(Board board) {
    this.board = board;
    words = new long[board.geometry().words()];
    area = board.geometry().size().area();
  }

  void clear() {
    Arrays.fill(words, 0);
  }

  void add(int cell) {
    words[cell >> 6] |= 1L << cell;
  }

  void addAll() {
    Arrays.fill(words, -1L);
  }

  /** The cells that share a line with this one, within reach of the patterns. */
  void addStar(int cell) {
    for (int word = 0; word < words.length; word++) {
      words[word] |= board.geometry().star(cell, word);
    }
  }

  /** The cells where a colour would make at least this threat. */
  void addThreats(int colour, int weakest, int strongest) {
    for (int threat = weakest; threat <= strongest; threat++) {
      for (int word = 0; word < words.length; word++) {
        words[word] |= board.threatCells(colour, threat, word);
      }
    }
  }

  /** The cells where an enemy stone weakens a four that this colour would make here. */
  void addKeyCells(int cell, int colour) {
    for (int direction = 0; direction < 4; direction++) {
      if (board.lineClass(cell, direction, colour) >= LineClass.FOUR) {
        for (int mask = board.keyCells(cell, direction, colour); mask != 0; mask &= mask - 1) {
          add(board.along(cell, direction, Integer.numberOfTrailingZeros(mask)));
        }
      }
    }
  }

  /**
   * The empty cells along a line from a stone that has just been played, where its colour would
   * make at least this class. A step that wraps round the edge can only add a harmless extra cell.
   */
  void addAlong(int stone, int direction, int colour, int weakestClass) {
    int step = board.geometry().step(direction);
    for (int cell = stone - REACH * step, i = -REACH; i <= REACH; i++, cell += step) {
      if (cell >= 0
          && cell < area
          && board.isEmpty(cell)
          && board.lineClass(cell, direction, colour) >= weakestClass) {
        add(cell);
      }
    }
  }

  /** The cells on one line whose stones the pattern of this cell depends on. */
  void addLine(int centre, int direction) {
    int step = board.geometry().step(direction);
    for (int i = -REACH - 1; i <= REACH + 1; i++) {
      int cell = centre + i * step;
      if (cell >= 0 && cell < area) {
        add(cell);
      }
    }
  }

  void remove(int cell) {
    words[cell >> 6] &= ~(1L << cell);
  }

  /** Writes out the members that are empty now, and returns their number. */
  int listEmpty(int[] out) {
    int count = 0;
    for (int word = 0; word < words.length; word++) {
      for (long rest = words[word] & board.emptyCells(word); rest != 0; rest &= rest - 1) {
        out[count++] = word * 64 + Long.numberOfTrailingZeros(rest);
      }
    }
    return count;
  }
}

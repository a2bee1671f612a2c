package tengen.search;

import java.util.Arrays;

/** The best line found from each ply of the current path. */
final class Variations {
  private final int[][] lines = new int[Searcher.MAX_PLY + 2][Searcher.MAX_PLY + 2];
  private final int[] lengths = new int[Searcher.MAX_PLY + 2];

  void clear(int ply) {
    lengths[ply] = 0;
  }

  /** The line from this ply is the move alone. */
  void end(int ply, int move) {
    lines[ply][0] = move;
    lengths[ply] = 1;
  }

  /** The line from this ply is the move and then the next ply's line. */
  void extend(int ply, int move) {
    lines[ply][0] = move;
    System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
    lengths[ply] = lengths[ply + 1] + 1;
  }

  int[] copy(int ply) {
    return Arrays.copyOf(lines[ply], lengths[ply]);
  }
}

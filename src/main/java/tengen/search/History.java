package tengen.search;

import java.util.Arrays;
import tengen.board.Board;

/** What this search has learned of moves, as a correction to the policy's surprise. */
final class History {
  private final int[] scores;
  private final int[] killers = new int[Searcher.MAX_PLY + 2];

  /** By the move before, and the colour that answers it: the answer that last cut off. */
  private final int[] counterMoves;

  History(int area) {
    scores = new int[2 * area];
    counterMoves = new int[2 * area];
  }

  void clear() {
    Arrays.fill(scores, 0);
    Arrays.fill(killers, Board.NO_CELL);
    Arrays.fill(counterMoves, Board.NO_CELL);
  }

  int killer(int ply) {
    return killers[ply];
  }

  int counterMove(int colour, int previous) {
    return counterMoves[previous * 2 + colour];
  }

  int score(int colour, int cell) {
    return scores[cell * 2 + colour];
  }

  void reward(int colour, int cell, int previous, int depth, int ply) {
    killers[ply] = cell;
    counterMoves[previous * 2 + colour] = cell;
    add(cell * 2 + colour, Parameters.historyBonus(depth));
  }

  void punish(int colour, int cell, int depth) {
    add(cell * 2 + colour, -Parameters.historyBonus(depth));
  }

  /** Each step pulls towards its own limit, so a score never leaves the range. */
  private void add(int index, int bonus) {
    scores[index] += bonus - scores[index] * Math.abs(bonus) / Parameters.HISTORY_LIMIT;
  }
}

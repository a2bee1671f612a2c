package tengen.search;

import java.util.Arrays;
import tengen.board.Board;

/** What this search has learned of moves, as a correction to the policy's surprise. */
final class History {
  private final int[] scores;
  private final int[] killers = new int[Searcher.MAX_PLY + 2];

  History(int area) {
    scores = new int[2 * area];
  }

  void clear() {
    Arrays.fill(scores, 0);
    Arrays.fill(killers, Board.NO_CELL);
  }

  int bonus(int colour, int cell, int ply) {
    return scores[cell * 2 + colour] + (cell == killers[ply] ? Parameters.KILLER_BONUS : 0);
  }

  void reward(int colour, int cell, int depth, int ply) {
    killers[ply] = cell;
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

package tengen.search;

import java.util.Arrays;
import tengen.board.Board;
import tengen.rules.Size;

/**
 * What this search has learned of moves, as a correction to the policy's surprise. Threads share it
 * without locks: ordering and pruning alike, they can use each other's results.
 */
final class History {
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

  private final int[] scores = new int[2 * MOST_CELLS];
  private final int[] killers = new int[Searcher.MAX_PLY + 2];

  /** By the move before, and the colour that answers it: the answer that last cut off. */
  private final int[] counterMoves = new int[2 * MOST_CELLS];

  private final Parameters parameters;

  /** Unlike the rest, these last from one search to the next. */
  final Corrections corrections;

  History(Parameters parameters) {
    this.parameters = parameters;
    corrections = new Corrections(parameters);
  }

  Parameters parameters() {
    return parameters;
  }

  void clear(int area) {
    Arrays.fill(scores, 0, 2 * area, 0);
    Arrays.fill(killers, Board.NO_CELL);
    Arrays.fill(counterMoves, 0, 2 * area, Board.NO_CELL);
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
    add(cell * 2 + colour, parameters.historyBonus(depth));
  }

  void punish(int colour, int cell, int depth) {
    add(cell * 2 + colour, -parameters.historyBonus(depth));
  }

  /** Each step pulls towards its own limit, so a score never leaves the range. */
  private void add(int index, int bonus) {
    scores[index] += bonus - scores[index] * Math.abs(bonus) / parameters.historyLimit;
  }
}

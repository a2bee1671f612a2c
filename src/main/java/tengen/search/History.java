package tengen.search;

import java.util.Arrays;
import tengen.board.Board;
import tengen.rules.Size;

/**
 * What the search has learned of moves and scores, as corrections to the network. Threads share it
 * without locks: ordering and pruning alike, they can use each other's results.
 */
final class History {
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

  private final int[] killers = new int[Searcher.MAX_PLY + 2];

  /** By the move before, and the colour that answers it: the answer that last cut off. */
  private final int[] counterMoves = new int[2 * MOST_CELLS];

  private final Parameters parameters;

  /** Unlike the rest, these last from one search to the next. */
  final Corrections corrections;

  final MoveRecords records;

  History(Parameters parameters) {
    this.parameters = parameters;
    corrections = new Corrections(parameters);
    records = new MoveRecords(parameters);
  }

  Parameters parameters() {
    return parameters;
  }

  void clear(int area) {
    Arrays.fill(killers, Board.NO_CELL);
    Arrays.fill(counterMoves, 0, 2 * area, Board.NO_CELL);
  }

  int killer(int ply) {
    return killers[ply];
  }

  int counterMove(int colour, int previous) {
    return counterMoves[previous * 2 + colour];
  }

  /** The side to move has cut off with this move. */
  void reward(Board board, int cell, int depth, int ply) {
    killers[ply] = cell;
    counterMoves[board.moveAt(ply - 1) * 2 + board.toMove()] = cell;
    records.add(board, cell, parameters.historyBonus(depth));
  }

  void punish(Board board, int cell, int depth) {
    records.add(board, cell, -parameters.historyPenalty(depth));
  }
}

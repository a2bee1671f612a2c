package tengen.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.Threat;

/** Lists the moves at the root. There is always one, even where every move loses. */
final class RootMoves {
  /** Adds to a block's rank more than anything that we could build instead. */
  private static final int BLOCK_FIRST = Threat.COUNT;

  private RootMoves() {}

  /** A known win first, then the likeliest, far cells last. */
  static List<RootMove> of(Searcher searcher, SearchLimits limits, int staticScore) {
    Board board = searcher.board;
    ForcedMoves forced = searcher.forced;
    List<RootMove> moves = new ArrayList<>();
    int quick = forced.quickWin();
    if (quick == 1 || (quick > 0 && limits.lines() == 1)) {
      moves.add(new RootMove(forced.winningCell(), 0, 0, Score.MATE - quick));
      return moves;
    }
    if (board.emptyCount() == board.geometry().size().area()) {
      moves.add(new RootMove(board.geometry().cell(board.geometry().size().centre()), 0, 0, 0));
      return moves;
    }
    SplittableRandom random = new SplittableRandom(limits.seed() ^ board.hash());
    MovePicker picker = searcher.pickers[0];
    picker.start(quick > 0 ? Board.NO_CELL : searcher.knownWin(), false);
    for (int cell; (cell = picker.next(MovePicker.NO_LIMIT, MovePicker.NO_LIMIT)) >= 0; ) {
      int bias = limits.seed() == 0 ? 0 : random.nextInt(Parameters.VARIETY);
      moves.add(new RootMove(cell, picker.surprise(), bias, staticScore));
    }
    if (moves.isEmpty()) {
      int plies = forced.facesFour() ? 2 : 4;
      boolean threatened = forced.facesFour() || forced.facesThree();
      moves.add(new RootMove(lastResort(board), 0, 0, threatened ? plies - Score.MATE : 0));
    }
    return moves;
  }

  /** Still blocks the worst threat; plays a foul only when nothing else is left. */
  private static int lastResort(Board board) {
    int us = board.toMove();
    int best = Board.NO_CELL;
    int bestRank = -1;
    for (int cell = 0; cell < board.geometry().size().area(); cell++) {
      if (board.isEmpty(cell)) {
        int rank = board.threat(cell, us ^ 1) * BLOCK_FIRST + board.threat(cell, us) + 1;
        rank = board.isLegal(cell) ? rank : 0;
        if (rank > bestRank) {
          bestRank = rank;
          best = cell;
        }
      }
    }
    return best;
  }
}

package tengen.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.Threat;
import tengen.rules.Point;

/** Lists the moves at the root. There is always one, even where every move loses. */
final class RootMoves {
  /** Adds to a block's rank more than anything that we could build instead. */
  private static final int BLOCK_FIRST = Threat.COUNT;

  /** With no more moves than this left to choose from, each is searched, however unlikely. */
  private static final int SHORT_LIST = 24;

  private final Searcher searcher;
  private final Board board;
  private final SearchLimits limits;
  private final boolean[] excluded;

  private RootMoves(Searcher searcher, SearchLimits limits) {
    this.searcher = searcher;
    this.board = searcher.board;
    this.limits = limits;
    this.excluded = new boolean[board.geometry().size().area()];
    for (Point point : limits.excluded()) {
      if (board.geometry().size().contains(point)) {
        excluded[board.geometry().cell(point)] = true;
      }
    }
  }

  /** A known win first, then the likeliest, far cells last. */
  static List<RootMove> of(Searcher searcher, SearchLimits limits, int staticScore) {
    List<RootMove> moves = new ArrayList<>();
    RootMoves root = new RootMoves(searcher, limits);
    RootMove evident = root.evident();
    if (evident != null) {
      moves.add(evident);
      return moves;
    }
    root.addPicked(moves, staticScore);
    if (moves.isEmpty()) {
      ForcedMoves forced = searcher.forced;
      int plies = forced.facesFour() ? 2 : 4;
      boolean threatened = forced.facesFour() || forced.facesThree();
      moves.add(new RootMove(root.lastResort(), 0, 0, threatened ? plies - Score.MATE : 0));
    }
    return moves;
  }

  /** The move that needs no rival: a quick win, or the first stone. */
  private @Nullable RootMove evident() {
    ForcedMoves forced = searcher.forced;
    int quick = forced.quickWin();
    if ((quick == 1 || (quick > 0 && limits.lines() == 1)) && !excluded[forced.winningCell()]) {
      return new RootMove(forced.winningCell(), 0, 0, Score.MATE - quick);
    }
    for (int cell = 0; quick == 1 && cell < excluded.length; cell++) {
      if (isOpen(cell) && board.threat(cell, board.toMove()) == Threat.FIVE) {
        return new RootMove(cell, 0, 0, Score.MATE - 1);
      }
    }
    return board.emptyCount() == excluded.length ? new RootMove(mostCentral(), 0, 0, 0) : null;
  }

  private void addPicked(List<RootMove> moves, int staticScore) {
    SplittableRandom random = new SplittableRandom(limits.seed() ^ board.hash());
    boolean shortList =
        !limits.excluded().isEmpty() && board.emptyCount() - limits.excluded().size() <= SHORT_LIST;
    MovePicker picker = searcher.pickers[0];
    picker.start(searcher.forced.quickWin() > 0 ? Board.NO_CELL : searcher.knownWin(), false);
    for (int cell; (cell = picker.next(MovePicker.NO_LIMIT, MovePicker.NO_LIMIT)) >= 0; ) {
      int bias = limits.seed() == 0 ? 0 : random.nextInt(Parameters.VARIETY);
      if (!excluded[cell]) {
        moves.add(new RootMove(cell, shortList ? 0 : picker.surprise(), bias, staticScore));
      }
    }
  }

  private boolean isOpen(int cell) {
    return board.isEmpty(cell) && !excluded[cell];
  }

  private int mostCentral() {
    Point centre = board.geometry().size().centre();
    int best = board.geometry().cell(centre);
    double least = Double.POSITIVE_INFINITY;
    for (int cell = 0; cell < excluded.length; cell++) {
      Point point = board.geometry().point(cell);
      double distance = Math.hypot(point.x() - centre.x(), point.y() - centre.y());
      if (isOpen(cell) && distance < least) {
        least = distance;
        best = cell;
      }
    }
    return best;
  }

  /**
   * Still blocks the worst threat; plays an excluded move, then a foul, if nothing else is left.
   */
  private int lastResort() {
    int us = board.toMove();
    int best = Board.NO_CELL;
    int bestRank = -1;
    for (int cell = 0; cell < excluded.length; cell++) {
      if (board.isEmpty(cell)) {
        int rank = board.threat(cell, us ^ 1) * BLOCK_FIRST + board.threat(cell, us) + 1;
        rank += excluded[cell] ? 0 : Threat.COUNT * BLOCK_FIRST;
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

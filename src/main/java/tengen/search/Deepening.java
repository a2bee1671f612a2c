package tengen.search;

import static tengen.search.Parameters.PLY;

import java.util.ArrayList;
import java.util.List;
import tengen.board.Board;
import tengen.eval.KernelChoice;
import tengen.rules.Rule;

/** One search at the root: deeper and deeper, until a limit or a proof ends it. */
final class Deepening {
  private static final int MAX_DEPTH = 100;

  /** Enough for a forced move's score to mean something, and still instant. */
  private static final int FORCED_MOVE_DEPTH = 2;

  private static final int WORTH_A_PROOF = 2 * Score.PER_LOGIT;

  /** Gomocup draws renju with this many cells empty, so a later win is not claimed. */
  private static final int RENJU_SPARE_CELLS = 25;

  private static final int UNCLAIMED_WIN = 3000;

  private final Searcher searcher;
  private final NodeCounter counter;
  private final Parameters parameters;
  private final SearchLimits limits;
  private final SearchObserver observer;
  private final List<RootMove> moves;
  private final int lines;
  private int completedDepth;

  /** Grows with each change of best move, and halves with each depth. */
  private double unrest;

  Deepening(Searcher searcher, SearchLimits limits, SearchObserver observer) {
    this.searcher = searcher;
    this.counter = searcher.counter;
    this.parameters = searcher.parameters;
    this.limits = limits;
    this.observer = observer;
    searcher.evaluator.use(KernelChoice.fastest());
    moves = RootMoves.of(searcher, limits, searcher.start());
    lines = Math.min(limits.lines(), moves.size());
  }

  SearchResult run() {
    int lastDepth = limits.depth() > 0 ? Math.min(limits.depth(), MAX_DEPTH) : MAX_DEPTH;
    while (completedDepth < lastDepth && !isSettled() && !isForcedAndDone()) {
      searcher.evaluator.use(KernelChoice.fastest());
      int before = moves.get(0).score;
      unrest /= 2;
      for (int line = 0; line < lines && !counter.stopped(); line++) {
        aspire(line, completedDepth + 1);
      }
      if (counter.stopped()) {
        break;
      }
      completedDepth++;
      if (observer != SearchObserver.NONE) {
        observer.onDepth(result());
      }
      if (isTimeSpent(before - moves.get(0).score)) {
        break;
      }
    }
    return result();
  }

  private boolean isSettled() {
    for (int line = 0; line < lines; line++) {
      if (!Score.isProven(moves.get(line).score)) {
        return false;
      }
    }
    return true;
  }

  /** A forced move that looks winning is searched on: the next move finds the work in the table. */
  private boolean isForcedAndDone() {
    return moves.size() == 1
        && limits.lines() == 1
        && !limits.rating()
        && completedDepth >= FORCED_MOVE_DEPTH
        && moves.get(0).score < WORTH_A_PROOF;
  }

  /** A steady move gets about half the target, and a changing or falling one more. */
  private boolean isTimeSpent(int drop) {
    double falling = Math.max(0, Math.min(1, drop / (double) Score.PER_LOGIT));
    double share = parameters.timeShare(unrest, falling);
    return counter.millis() >= share * limits.time().targetMillis();
  }

  private void aspire(int line, int depth) {
    int centre = moves.get(line).biased(moves.get(line).score);
    int window = parameters.aspirationWindow;
    boolean narrow = depth >= parameters.aspirationFrom && !Score.isProven(centre);
    int alpha = narrow ? centre - window : -Score.INFINITE;
    int beta = narrow ? centre + window : Score.INFINITE;
    while (true) {
      int score = searchMoves(line, alpha, beta, depth * PLY);
      if (counter.stopped() || Score.isProven(score) || (score > alpha && score < beta)) {
        break;
      }
      window *= 2;
      boolean open = window > 4 * Score.PER_LOGIT;
      if (score <= alpha) {
        alpha = open ? -Score.INFINITE : score - window;
      } else {
        beta = open ? Score.INFINITE : score + window;
      }
    }
    for (int i = line; i > 0 && moves.get(i).score > moves.get(i - 1).score; i--) {
      moves.add(i - 1, moves.remove(i));
    }
  }

  /** Searches the moves from this line on, and brings each new best to its place. */
  private int searchMoves(int line, int floor, int beta, int depth) {
    int alpha = floor;
    int best = -Score.INFINITE;
    int count = 0;
    List<RootMove> queue = new ArrayList<>(moves.subList(line, moves.size()));
    int fresh = queue.size();
    for (int i = 0; i < queue.size() && alpha < beta && !Score.isWin(best); i++) {
      RootMove move = queue.get(i);
      if (move.isLost()
          || (!Score.isLoss(best) && move.surprise > parameters.rootSurpriseLimit(depth))) {
        best = move.isLost() ? Math.max(best, move.score) : best;
        continue;
      }
      if (i < fresh && !Score.isLoss(best) && searcher.isBusy(move.cell, depth)) {
        queue.add(move);
        continue;
      }
      count++;
      int reduction =
          count == 1 ? -1 : parameters.reduction(depth, count, move.surprise, 0, true, false);
      int score =
          searcher.searchMove(
              move.cell,
              move.unbiased(alpha),
              move.unbiased(beta),
              depth - PLY,
              depth > PLY ? reduction : Math.min(reduction, 0),
              0,
              false);
      if (counter.stopped()) {
        break;
      }
      int biased = move.biased(score);
      boolean raises = biased > alpha && !Score.isLoss(score);
      // Any score, however low, is better than a loss, and a slow loss than a quick one.
      boolean leads = raises || (moves.get(line).isLost() && score > moves.get(line).score);
      if (leads || Score.isLoss(score)) {
        searcher.variations.extend(0, move.cell);
        move.line = searcher.variations.copy(0);
        move.score = score;
      }
      if (leads) {
        unrest += i > 0 ? 1 : 0;
        moves.remove(move);
        moves.add(line, move);
      }
      alpha = raises ? biased : alpha;
      best = Math.max(best, biased);
    }
    return best;
  }

  private SearchResult result() {
    List<Line> found = new ArrayList<>(lines);
    for (int line = 0; line < lines; line++) {
      RootMove move = moves.get(line);
      found.add(move.toLine(searcher.board.geometry(), shown(move.score, line == 0)));
    }
    return new SearchResult(List.copyOf(found), completedDepth, counter.nodes(), counter.millis());
  }

  /** Takes the proof off a score that a stopped search or renju's move limit leaves in doubt. */
  private int shown(int score, boolean best) {
    if (!Score.isProven(score)) {
      return score;
    }
    Board board = searcher.board;
    int room = board.emptyCount() - RENJU_SPARE_CELLS;
    boolean doubtful = board.rule() == Rule.RENJU && room > 0 && Score.plies(score) > room;
    for (int i = 1; best && score < 0 && i < moves.size(); i++) {
      doubtful |= !moves.get(i).isLost();
    }
    return doubtful ? Integer.signum(score) * UNCLAIMED_WIN : score;
  }
}

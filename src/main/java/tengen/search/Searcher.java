package tengen.search;

import static tengen.search.Parameters.PLY;

import java.util.function.Consumer;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.Threat;
import tengen.eval.Evaluator;
import tengen.eval.Network;

/**
 * One thread's principal-variation search below the root. Every score in the proven band is a
 * proof, never a mere bound: a loss raises no window and cuts nothing off, no move is pruned until
 * another has escaped one, and no static score reaches the band. The first win found is kept, short
 * or not.
 */
final class Searcher {
  static final int MAX_PLY = 126;
  static final Consumer<Board> UNWATCHED = board -> {};
  private static final int MOST_FOUR_REPLIES = 16;
  private static final int MOST_PUNISHED = 16;

  final Board board;
  final Parameters parameters;
  final ForcedMoves forced;
  final Evaluator evaluator;
  final NodeCounter counter = new NodeCounter();
  final Variations variations = new Variations();
  final MovePicker[] pickers = new MovePicker[MAX_PLY];
  Consumer<Board> appraised = UNWATCHED;

  private final TranspositionTable table;
  private final BusyMoves busy;
  private final History history;
  private final LeafVcf vcf;
  private final int[] evals = new int[MAX_PLY + 2];
  private final int[] appraisals = new int[MAX_PLY];
  private final int[] outlooks = new int[MAX_PLY];

  /** By ply: the depth that a node borrowed to answer a three, and that its moves pay back. */
  private final int[] borrowed = new int[MAX_PLY];

  private final int[] correctionSlots = new int[MAX_PLY * Corrections.KEYS];
  private final int[] fourReplies = new int[MAX_PLY * MOST_FOUR_REPLIES];
  private final int[] tried = new int[MAX_PLY * MOST_PUNISHED];

  /** Never read: see {@link TranspositionTable#touch}. */
  private long touched;

  Searcher(
      Board board, Network network, TranspositionTable table, BusyMoves busy, History history) {
    this.board = board;
    this.table = table;
    this.busy = busy;
    this.history = history;
    parameters = history.parameters();
    forced = new ForcedMoves(board);
    evaluator = new Evaluator(board, network);
    vcf = new LeafVcf(board, forced, counter);
    Surprises surprises = new Surprises(board, evaluator, table.policies);
    for (int ply = 0; ply < MAX_PLY; ply++) {
      pickers[ply] = new MovePicker(board, forced, surprises, history, ply);
    }
  }

  /** Returns the static score of the root. */
  int start() {
    evals[2] = Appraisal.score(Appraisal.of(evaluator));
    evals[0] = evals[2];
    evals[1] = -evals[2];
    return evals[2];
  }

  /**
   * The root's move in a win that is already in the table or needs only fours, or a negative
   * number. Trying it first keeps a won game from wandering through other winning moves.
   */
  int knownWin() {
    long entry = table.probe(board.hash());
    if (Score.isWin(TranspositionTable.score(entry, 0))) {
      return TranspositionTable.move(entry);
    }
    return !forced.facesFour() && vcf.search() > 0 ? vcf.firstMove() : Board.NO_CELL;
  }

  /**
   * Plays a move and scores it: in full if it is the first, else with a reduced null window that is
   * widened only if the move turns out well.
   */
  int searchMove(int move, int alpha, int beta, int depth, int reduction, int ply, boolean cut) {
    long hash = board.hashAfter(move);
    touched = table.touch(hash);
    if (busy.watches(depth)) {
      busy.enter(hash);
    }
    board.play(move);
    int score = alpha + 1;
    boolean pv = beta - alpha > 1;
    boolean first = reduction < 0;
    int again = depth;
    if (reduction > 0) {
      score = -search(-alpha - 1, -alpha, depth - reduction, ply + 1, true);
      again += parameters.secondSearch(score - alpha, reduction);
    }
    if (score > alpha && !(pv && first) && !(reduction > 0 && Score.isProven(score))) {
      score = -search(-alpha - 1, -alpha, again, ply + 1, !cut);
    }
    if (pv && score > alpha && (first || (score < beta && !Score.isProven(score)))) {
      score = -search(-beta, -alpha, again, ply + 1, false);
    }
    board.undo();
    if (busy.watches(depth)) {
      busy.leave(hash);
    }
    return score;
  }

  /** Whether another thread is searching this move. */
  boolean isBusy(int move, int depth) {
    return busy.watches(depth) && busy.isBusy(board.hashAfter(move));
  }

  private int search(int alpha, int beta, int nominal, int ply, boolean cut) {
    variations.clear(ply);
    if (counter.visit() || ply >= MAX_PLY || board.emptyCount() == 0) {
      return 0;
    }
    int quick = forced.quickWin();
    if (quick > 0) {
      variations.end(ply, forced.winningCell());
      return Score.MATE - ply - quick;
    }
    if (forced.facesFour()) {
      return answerFour(alpha, beta, nominal, ply, cut);
    }
    // A static score is least sure under a three, so one just past the horizon is still answered.
    // The depth for that is only lent, or a row of fours could put the three off without end.
    boolean threatened = board.has(board.toMove() ^ 1, Threat.OPEN_FOUR);
    int depth = threatened && nominal > -parameters.threeHorizon ? Math.max(1, nominal) : nominal;
    borrowed[ply] = depth - nominal;

    boolean pv = beta - alpha > 1;
    long hash = board.hash();
    long entry = table.probe(hash);
    int known = TranspositionTable.score(entry, ply);
    boolean fresh = entry == TranspositionTable.MISS;
    int appraisal = fresh ? appraise() : TranspositionTable.appraisal(entry);
    int swingDepth = parameters.swingDepth(depth, appraisal);
    if (swingDepth < 0 && depth > 1 && !pv) {
      depth = Math.max(1, depth + swingDepth);
    }
    if (Score.isProven(known)
        || (!pv && (settles(entry, beta, depth, ply) || isHopeless(entry, alpha, depth, ply)))) {
      return known;
    }

    int correction = history.corrections.look(board, correctionSlots, ply * Corrections.KEYS);
    int eval = Appraisal.limited(parameters.staticScore(appraisal) + correction);
    appraisals[ply] = appraisal;
    evals[ply + 2] = eval;
    int guess = eval;
    int better = known > eval ? TranspositionTable.LOWER : TranspositionTable.UPPER;
    if (TranspositionTable.has(entry, better) && TranspositionTable.depth(entry) > 0) {
      guess = known;
    }
    boolean improving = eval > evals[ply];
    int searched = guess > eval ? TranspositionTable.depth(entry) : 0;
    int margin =
        depth <= 0 ? 0 : parameters.cutoffMargin(depth, searched, improving, threatened, appraisal);
    if (guess - margin >= beta && (depth <= 0 || !pv)) {
      if (fresh) {
        table.store(hash, Board.NO_CELL, eval, appraisal, 0, TranspositionTable.LOWER, ply);
      }
      return depth <= 0 || Score.isLoss(beta) ? guess : (guess + beta) / 2;
    }

    int plies = foursAreDue(entry, depth, eval, appraisal) ? vcf.search() : 0;
    if (plies > 0) {
      int score = Score.MATE - ply - plies;
      variations.end(ply, vcf.firstMove());
      int kept = Math.max(0, depth);
      table.store(hash, vcf.firstMove(), score, appraisal, kept, TranspositionTable.LOWER, ply);
      return score;
    }
    if (depth <= 0 || (!pv && guess + parameters.razorMargin(depth, appraisal) <= alpha)) {
      if (TranspositionTable.depth(entry) == 0 && !counter.stopped()) {
        table.store(hash, Board.NO_CELL, eval, appraisal, 0, TranspositionTable.EXACT, ply);
      }
      return guess;
    }
    int needed = pv ? depth : parameters.depthWhenAhead(depth, guess - beta, appraisal);
    needed += needed > PLY ? Math.max(0, swingDepth) : 0;
    outlooks[ply] = parameters.outlook(eval, guess);
    return expand(alpha, beta, needed, ply, cut, entry);
  }

  private int appraise() {
    appraised.accept(board);
    return Appraisal.of(evaluator);
  }

  /** An upper bound in the table means that the fours were tried, if they were due at its depth. */
  private boolean foursAreDue(long entry, int depth, int eval, int appraisal) {
    return parameters.looksForFours(depth, eval, appraisal)
        && !(TranspositionTable.has(entry, TranspositionTable.UPPER)
            && parameters.looksForFours(TranspositionTable.depth(entry), eval, appraisal));
  }

  /** Whether a table entry answers a null-window search. */
  private static boolean settles(long entry, int beta, int depth, int ply) {
    boolean high = TranspositionTable.score(entry, ply) >= beta;
    return TranspositionTable.depth(entry) >= depth
        && TranspositionTable.has(
            entry, high ? TranspositionTable.LOWER : TranspositionTable.UPPER);
  }

  /** Whether a shallower search ended so far below alpha that this one would hardly reach it. */
  private boolean isHopeless(long entry, int alpha, int depth, int ply) {
    int searched = TranspositionTable.depth(entry);
    return searched > 0
        && TranspositionTable.has(entry, TranspositionTable.UPPER)
        && !Score.isProven(alpha)
        && TranspositionTable.score(entry, ply) + parameters.upperBoundMargin(depth - searched)
            <= alpha;
  }

  /** Decides how deep the hash move and the others go, and searches them. */
  private int expand(int alpha, int beta, int depth, int ply, boolean cut, long entry) {
    int hashMove = TranspositionTable.move(entry);
    if (hashMove < 0) {
      int shallower =
          depth >= parameters.noHashMoveFrom ? depth - parameters.noHashMoveReduction : depth;
      return searchMoves(alpha, beta, shallower, ply, cut, hashMove, 0);
    }
    int known = TranspositionTable.score(entry, ply);
    int extension = 0;
    if (depth >= parameters.singularFrom
        && TranspositionTable.has(entry, TranspositionTable.LOWER)
        && TranspositionTable.depth(entry) >= depth - 3 * PLY) {
      int bar = known - parameters.singularMargin(depth);
      int others = searchMoves(bar - 1, bar, depth / 2, ply, cut, hashMove, -1);
      if (others < bar) {
        extension = parameters.singularExtension;
      } else if (bar >= beta) {
        return bar;
      }
    }
    return searchMoves(alpha, beta, depth, ply, cut, hashMove, extension);
  }

  /** A negative extension leaves the hash move out, and the result out of the table. */
  private int searchMoves(
      int floor, int beta, int depth, int ply, boolean cut, int hashMove, int extension) {
    boolean pv = beta - floor > 1;
    boolean threatened = forced.facesThree();
    int childDepth = depth - borrowed[ply] - (threatened ? parameters.threeReplyCost : PLY);
    int us = board.toMove();
    int alpha = floor;
    int best = -Score.INFINITE;
    int bestMove = Board.NO_CELL;
    int count = 0;
    MovePicker picker = pickers[ply];
    picker.start(hashMove, extension < 0);
    while (true) {
      if (count > 0 && !pv && extension >= 0 && busy.watches(depth)) {
        // Another thread may have finished this node meanwhile.
        long entry = table.probe(board.hash());
        if (settles(entry, beta, depth, ply)) {
          return TranspositionTable.score(entry, ply);
        }
      }
      int shortfall = count > 0 ? parameters.shortfall(alpha, outlooks[ply], appraisals[ply]) : 0;
      int move =
          Score.isLoss(best)
              ? picker.next(MovePicker.NO_LIMIT, MovePicker.NO_LIMIT)
              : picker.next(
                  parameters.moveLimit(depth, shortfall),
                  parameters.surpriseLimit(depth, shortfall, alpha - best, threatened, cut));
      if (move < 0) {
        break;
      }
      // Not while all is lost: a proof needs every move, and postponing can end the list early.
      if (!Score.isLoss(best) && isBusy(move, childDepth) && picker.postpone(move)) {
        continue;
      }
      count++;
      int threat = board.threat(move, us);
      int reduction = -1;
      if (count > 1) {
        int wanted =
            parameters.reduction(depth, picker.number(), picker.surprise(), shortfall, pv, cut);
        int relief = parameters.relief(appraisals[ply], threat == Threat.THREE);
        reduction = childDepth <= 0 ? 0 : Math.max(0, wanted - relief);
      }
      int moveDepth = childDepth + (move == hashMove ? extension : 0);
      moveDepth += threat == Threat.THREE ? parameters.threeDiscount : 0;
      moveDepth -=
          threat == Threat.FOUR && move != hashMove && !threatened ? parameters.fourCost : 0;
      int score = searchMove(move, alpha, beta, moveDepth, reduction, ply, cut);
      if (counter.stopped()) {
        return 0;
      }
      if (Score.isLoss(score) && score > best) {
        bestMove = move;
      }
      best = Math.max(best, score);
      if (score > alpha && !Score.isLoss(score)) {
        bestMove = move;
        alpha = score;
        if (pv) {
          variations.extend(ply, move);
        }
        if (score >= beta || Score.isWin(score)) {
          learn(move, Math.min(count - 1, MOST_PUNISHED), depth, ply);
          break;
        }
        childDepth -= childDepth > 2 * PLY ? parameters.raisedAlphaReduction : 0;
      }
      if (count <= MOST_PUNISHED) {
        tried[ply * MOST_PUNISHED + count - 1] = move;
      }
    }
    if (count == 0) {
      // With no threat to meet, only fouls are left, and managers differ on what follows.
      best = threatened || extension < 0 ? ply + 4 - Score.MATE : 0;
    }
    if (extension >= 0) {
      best = allowForPruned(best, floor, ply);
      int bound =
          (best < beta ? TranspositionTable.UPPER : 0)
              | (best > floor ? TranspositionTable.LOWER : 0);
      int kept = best > floor || Score.isLoss(best) ? bestMove : Board.NO_CELL;
      table.store(board.hash(), kept, best, appraisals[ply], depth, bound, ply);
      correct(best, bound, depth, ply);
    }
    return best;
  }

  /** The few moves that were searched may all be worse than one that was not. */
  private int allowForPruned(int best, int alpha, int ply) {
    return best > alpha || Score.isProven(best) || Score.isProven(alpha)
        ? best
        : Math.max(best, Math.min(alpha, evals[ply + 2] - parameters.prunedMargin));
  }

  /** A bound shows the static score to be wrong only if that lies outside it. */
  private void correct(int score, int bound, int depth, int ply) {
    int error = Appraisal.limited(score) - evals[ply + 2];
    if (TranspositionTable.has(
        bound, error > 0 ? TranspositionTable.LOWER : TranspositionTable.UPPER)) {
      history.corrections.learn(correctionSlots, ply * Corrections.KEYS, error, depth);
    }
  }

  private void learn(int move, int failures, int depth, int ply) {
    history.reward(board, move, depth, ply);
    for (int i = 0; i < failures; i++) {
      history.punish(board, tried[ply * MOST_PUNISHED + i], depth);
    }
  }

  private int answerFour(int alpha, int beta, int depth, int ply, boolean cut) {
    evals[ply + 2] = evals[ply];
    int from = ply * MOST_FOUR_REPLIES;
    int end = forced.fourReplies(fourReplies, from);
    int childDepth =
        depth - (end - from > 1 ? parameters.fourReplyChoiceCost : parameters.fourReplyCost);
    int best = ply + 2 - Score.MATE;
    for (int i = from; i < end && (best < beta || Score.isLoss(best)); i++) {
      board.play(fourReplies[i]);
      int childAlpha = Score.isProven(best) ? alpha : Math.max(alpha, best);
      int score = -search(-beta, -childAlpha, childDepth, ply + 1, !cut && beta - alpha == 1);
      board.undo();
      if (score > best) {
        best = score;
        variations.extend(ply, fourReplies[i]);
      }
    }
    return best;
  }
}

package tengen.search;

import tengen.board.Board;
import tengen.board.ForcedMoves;

/** The legal moves of one node: the hash move, then the rest from the least surprising. */
final class MovePicker {
  /** A limit that lets every move through, the far cells last. */
  static final int NO_LIMIT = 1 << 20;

  private static final int CELL_BITS = 10;
  private static final int MOST_POSTPONED = 16;
  private static final int FAR_SURPRISE = 16 * Parameters.NAT;
  private static final int FIRST_BAND = 4 * Parameters.NAT;

  private final Board board;
  private final ForcedMoves forced;
  private final Surprises surprises;
  private final History history;
  private final Parameters parameters;
  private final int ply;

  /** Cells, and once ranked their surprise above {@link #CELL_BITS}. Picked ones come first. */
  private final int[] moves;

  /** Number, surprise and cell of each. */
  private final int[] postponed = new int[3 * MOST_POSTPONED];

  private int postponedCount;
  private int resumed;
  private int number;
  private int hashMove;
  private boolean hashMovePicked;
  private boolean ranked;
  private boolean complete;
  private int picked;
  private int likelyEnd;
  private int band;
  private int count;
  private int surprise;

  MovePicker(Board board, ForcedMoves forced, Surprises surprises, History history, int ply) {
    this.board = board;
    this.forced = forced;
    this.surprises = surprises;
    this.history = history;
    this.parameters = history.parameters();
    this.ply = ply;
    moves = new int[board.geometry().size().area()];
  }

  /** Starts on the board's position. The hash move is negative if there is none. */
  void start(int firstMove, boolean leaveItOut) {
    hashMove = firstMove;
    hashMovePicked = firstMove < 0 || leaveItOut;
    ranked = false;
    picked = 0;
    number = 0;
    postponedCount = 0;
    resumed = 0;
  }

  /** The next move within both limits, or a negative number. Postponed moves come last. */
  int next(int numberLimit, int surpriseLimit) {
    if (resumed == 0 && number < numberLimit) {
      int move = nextFresh(surpriseLimit);
      if (move >= 0) {
        number++;
        return move;
      }
    }
    if (resumed == postponedCount) {
      return Board.NO_CELL;
    }
    number = postponed[resumed * 3];
    surprise = postponed[resumed * 3 + 1];
    return postponed[resumed++ * 3 + 2];
  }

  /** Asks for the move just picked to come again later; false if it must be searched now. */
  boolean postpone(int move) {
    if (resumed > 0 || postponedCount == MOST_POSTPONED) {
      return false;
    }
    postponed[postponedCount * 3] = number;
    postponed[postponedCount * 3 + 1] = surprise;
    postponed[postponedCount++ * 3 + 2] = move;
    return true;
  }

  /** The place of the move just picked, from 1. */
  int number() {
    return number;
  }

  private int nextFresh(int limit) {
    if (!hashMovePicked) {
      hashMovePicked = true;
      surprise = 0;
      if (hashMove < moves.length && board.isEmpty(hashMove) && board.isLegal(hashMove)) {
        return hashMove;
      }
    }
    if (!ranked) {
      rank();
    }
    while (picked < likelyEnd || widen(limit)) {
      int move = pickLeast();
      int cell = move & (1 << CELL_BITS) - 1;
      surprise = move >> CELL_BITS;
      if (surprise > limit) {
        return Board.NO_CELL;
      }
      if (cell != hashMove && board.isLegal(cell)) {
        return cell;
      }
    }
    return Board.NO_CELL;
  }

  /** Of the move just picked. */
  int surprise() {
    return surprise;
  }

  private void rank() {
    ranked = true;
    likelyEnd = 0;
    band = FIRST_BAND / 2;
    complete = true;
    if (forced.facesFour()) {
      count = forced.fourReplies(moves, 0);
    } else if (forced.facesThree()) {
      count = forced.threeReplies(moves, 0);
    } else {
      count = forced.candidates(moves, 0);
      complete = false;
    }
    if (count == 0) {
      return;
    }
    byte[] steps = surprises.of(moves, count);
    int us = board.toMove();
    int killer = history.killer(ply);
    int counter = ply == 0 ? Board.NO_CELL : history.counterMove(us, board.moveAt(ply - 1));
    for (int i = 0; i < count; i++) {
      int cell = moves[i];
      int own = (steps[i] & 0xFF) * Surprises.STEP;
      if (own < parameters.historyReach) {
        own -= history.records.credit(board, cell);
      }
      own -= cell == killer ? parameters.killerBonus : 0;
      own -= cell == counter ? parameters.counterMoveBonus : 0;
      moves[i] = own << CELL_BITS | cell;
    }
  }

  /** Brings forward the next band of moves within the limit, so that each pick scans only those. */
  private boolean widen(int limit) {
    while (picked == likelyEnd && picked < count && band < limit) {
      band = Math.min(limit, 2 * band);
      int end = likelyEnd;
      for (int i = end; i < count; i++) {
        int move = moves[i];
        moves[i] = moves[end];
        moves[end] = move;
        end += (move >> CELL_BITS) - band - 1 >>> 31;
      }
      likelyEnd = end;
    }
    if (picked == count && !complete && limit == NO_LIMIT) {
      complete = true;
      count = forced.farCells(moves, count);
      likelyEnd = count;
      for (int i = picked; i < count; i++) {
        moves[i] |= FAR_SURPRISE << CELL_BITS;
      }
    }
    return picked < likelyEnd;
  }

  private int pickLeast() {
    int least = moves[picked];
    for (int i = picked + 1; i < likelyEnd; i++) {
      int move = moves[i];
      moves[i] = Math.max(least, move);
      least = Math.min(least, move);
    }
    moves[picked++] = least;
    return least;
  }
}

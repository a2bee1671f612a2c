package tengen.solver;

import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.LineClass;
import tengen.board.Threat;
import tengen.rules.Rule;

/** Replays a known win by fours, for the side to move, in a position that may have changed. */
final class FourLines {
  /** A five can be stopped on its own point, and in caro at either end. */
  private static final int MOST_REPLIES = 4;

  private final Board board;
  private final ForcedMoves forced;
  private final int[] replies;
  private boolean metFoul;

  FourLines(Board board) {
    this.board = board;
    forced = new ForcedMoves(board);
    replies = new int[(board.geometry().size().area() + 2) * MOST_REPLIES];
  }

  boolean wins(@Nullable ProofNode line) {
    int us = board.toMove();
    if (board.has(us, Threat.FIVE)) {
      return true;
    }
    if (line == null
        || !board.isEmpty(line.cell)
        || board.threat(line.cell, us) < Threat.FOUR
        || !board.isLegal(line.cell)) {
      return false;
    }
    if (board.threat(line.cell, us) == Threat.OPEN_FOUR && !forced.facesFour()) {
      return true;
    }
    board.play(line.cell);
    boolean wins = !board.has(us ^ 1, Threat.FIVE);
    int from = board.ply() * MOST_REPLIES;
    int end = wins ? forced.fourReplies(replies, from) : from;
    for (int i = from; i < end && wins; i++) {
      board.play(replies[i]);
      wins = wins(line.answer(replies[i]));
      board.undo();
    }
    board.undo();
    return wins;
  }

  /** A winning line without the fours that it does not need. */
  ProofNode shorten(ProofNode line) {
    ProofNode rest = line.otherwise;
    if (rest == null || line.defences.length > 0) {
      return line;
    }
    board.play(line.cell);
    int from = board.ply() * MOST_REPLIES;
    if (forced.fourReplies(replies, from) == from + 1) {
      board.play(replies[from]);
      rest = shorten(rest);
      board.undo();
    }
    board.undo();
    return wins(rest) ? rest : new ProofNode(line.cell, rest);
  }

  /**
   * Adds the cells where an enemy stone might break a winning line, leaving aside the enemy's own
   * fours. Returns whether that is sure to be all of them: a foul can hang on a stone anywhere.
   */
  boolean addBreakers(ProofNode line, CellSet set) {
    metFoul = false;
    walk(line, set);
    return !metFoul && !board.rule().isCaro();
  }

  private void walk(@Nullable ProofNode line, CellSet set) {
    if (line == null) {
      return;
    }
    int us = board.toMove();
    boolean open = board.threat(line.cell, us) == Threat.OPEN_FOUR;
    metFoul |= us == Board.BLACK && board.mayBeFoul(line.cell);
    set.add(line.cell);
    set.addKeyCells(line.cell, us);
    board.play(line.cell);
    int from = board.ply() * MOST_REPLIES;
    int end = forced.fourReplies(replies, from);
    if (end == from && !open && board.rule() == Rule.RENJU) {
      metFoul = true;
      addForbiddenBlocks(set);
    }
    for (int i = from; i < end; i++) {
      board.play(replies[i]);
      for (int direction = 0; direction < 4; direction++) {
        // With one more stone in this line, the forced reply would be a four.
        if (board.lineClass(replies[i], direction, us ^ 1) >= LineClass.CLOSED_THREE) {
          set.addAlong(replies[i], direction, us ^ 1, LineClass.FOUR);
        }
      }
      walk(line.answer(replies[i]), set);
      board.undo();
    }
    board.undo();
  }

  private void addForbiddenBlocks(CellSet set) {
    for (int word = 0; word < board.geometry().words(); word++) {
      long fives = board.threatCells(Board.WHITE, Threat.FIVE, word);
      for (long rest = fives; rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        for (int direction = 0; direction < 4; direction++) {
          if (board.lineClass(cell, direction, Board.BLACK) >= LineClass.CLOSED_THREE) {
            set.addLine(cell, direction);
          }
        }
      }
    }
  }
}

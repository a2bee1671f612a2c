package tengen.board;

import tengen.rules.Rule;

/**
 * What threats force on the side to move. Every list is complete: a move left out loses by force.
 * It reads only the position, never the history. Lists are written to a caller's array from an
 * offset, and the end offset is returned.
 */
public final class ForcedMoves {
  private final Board board;
  private final int words;
  private final long[] set;
  private final long[] stops;
  private int winningCell = Board.NO_CELL;

  public ForcedMoves(Board board) {
    this.board = board;
    words = board.geometry().words();
    set = new long[words];
    stops = new long[words];
  }

  /**
   * The plies to a win that the threat levels alone prove (1, 3 or 5), or 0. The move is then
   * {@link #winningCell}.
   */
  public int quickWin() {
    int us = board.toMove();
    if (!board.hasAtLeast(us, Threat.DOUBLE_THREE)) {
      return 0;
    }
    if (finds(Threat.FIVE)) {
      return 1;
    }
    if (board.has(us ^ 1, Threat.FIVE)) {
      return 0;
    }
    if (finds(Threat.OPEN_FOUR)) {
      return 3;
    }
    // With no four to answer with, one stone cannot stop two lines. Black's follow-up may be a
    // foul.
    boolean sure = !board.hasAtLeast(us ^ 1, Threat.FOUR) && !hasFouls(us);
    return sure && (finds(Threat.FOUR_THREE) || finds(Threat.DOUBLE_THREE)) ? 5 : 0;
  }

  public int winningCell() {
    return winningCell;
  }

  /** Whether the enemy threatens five, so that {@link #fourReplies} holds the only moves. */
  public boolean facesFour() {
    return board.has(board.toMove() ^ 1, Threat.FIVE);
  }

  /** The legal moves that stop every enemy five. Only caro can have more than one. */
  public int fourReplies(int[] out, int from) {
    intersectStops(Threat.FIVE, LineClass.FIVE);
    return listLegal(out, from);
  }

  /**
   * Whether the enemy threatens an open four that is sure to be legal, so that {@link
   * #threeReplies} holds the only moves.
   */
  public boolean facesThree() {
    int them = board.toMove() ^ 1;
    if (!board.has(them, Threat.OPEN_FOUR)) {
      return false;
    }
    if (!hasFouls(them)) {
      return true;
    }
    for (int word = 0; word < words; word++) {
      for (long rest = board.threatCells(them, Threat.OPEN_FOUR, word); rest != 0; ) {
        if (!board.mayBeFoul(word * 64 + Long.numberOfTrailingZeros(rest))) {
          return true;
        }
        rest &= rest - 1;
      }
    }
    return false;
  }

  /** The legal moves that may stop every enemy open four, and every four of our own. */
  public int threeReplies(int[] out, int from) {
    intersectStops(Threat.OPEN_FOUR, LineClass.FOUR);
    for (int word = 0; word < words; word++) {
      set[word] |= fours(word);
    }
    return listLegal(out, from);
  }

  /** The empty cells near a stone, fouls included. */
  public int candidates(int[] out, int from) {
    for (int word = 0; word < words; word++) {
      set[word] = board.candidates(word);
    }
    return list(out, from);
  }

  /** The empty cells that {@link #candidates} leaves out. */
  public int farCells(int[] out, int from) {
    for (int word = 0; word < words; word++) {
      set[word] = board.emptyCells(word) & ~board.candidates(word);
    }
    return list(out, from);
  }

  /** One word of the set of cells where the side to move makes a four of any kind. */
  public long fours(int word) {
    int us = board.toMove();
    return board.threatCells(us, Threat.FOUR, word)
        | board.threatCells(us, Threat.FOUR_THREE, word)
        | board.threatCells(us, Threat.OPEN_FOUR, word);
  }

  private boolean hasFouls(int colour) {
    return colour == Board.BLACK && board.rule() == Rule.RENJU;
  }

  private boolean finds(int threat) {
    int us = board.toMove();
    if (!board.has(us, threat)) {
      return false;
    }
    for (int word = 0; word < words; word++) {
      for (long rest = board.threatCells(us, threat, word); rest != 0; rest &= rest - 1) {
        winningCell = word * 64 + Long.numberOfTrailingZeros(rest);
        if (board.isLegal(winningCell)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A defence must, for each enemy cell of this level, take it or weaken one of its lines. */
  private void intersectStops(int threat, int weakestLine) {
    int them = board.toMove() ^ 1;
    for (int word = 0; word < words; word++) {
      set[word] = board.emptyCells(word);
    }
    for (int word = 0; word < words; word++) {
      for (long rest = board.threatCells(them, threat, word); rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        // A distant white stone can change whether a suspect cell is a foul, so it forces nothing.
        if (them == Board.WHITE || !board.mayBeFoul(cell)) {
          keepStops(cell, them, threat, weakestLine);
        }
      }
    }
  }

  private void keepStops(int cell, int them, int threat, int weakestLine) {
    stops[cell >> 6] = 1L << cell;
    int lines = 0;
    for (int direction = 0; direction < 4; direction++) {
      int lineClass = board.lineClass(cell, direction, them);
      if (lineClass >= weakestLine && lineClass <= LineClass.FIVE) {
        lines++;
        for (int mask = board.keyCells(cell, direction, them); mask != 0; mask &= mask - 1) {
          int stop = board.along(cell, direction, Integer.numberOfTrailingZeros(mask));
          stops[stop >> 6] |= 1L << stop;
        }
      }
    }
    // Two fives meet only in the cell itself, so closing an end of one leaves the other.
    boolean onlyTheCell = threat == Threat.FIVE && lines > 1;
    for (int word = 0; word < words; word++) {
      set[word] &= onlyTheCell ? (word == cell >> 6 ? 1L << cell : 0) : stops[word];
      stops[word] = 0;
    }
  }

  private int list(int[] out, int from) {
    int end = from;
    for (int word = 0; word < words; word++) {
      for (long rest = set[word]; rest != 0; rest &= rest - 1) {
        out[end++] = word * 64 + Long.numberOfTrailingZeros(rest);
      }
    }
    return end;
  }

  private int listLegal(int[] out, int from) {
    int listed = list(out, from);
    int end = from;
    for (int i = from; i < listed; i++) {
      if (board.isLegal(out[i])) {
        out[end++] = out[i];
      }
    }
    return end;
  }
}

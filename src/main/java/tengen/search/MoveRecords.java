package tengen.search;

import java.util.Arrays;
import tengen.board.Board;

/**
 * How each move has fared in this game's searches. A move is its cell and the classes of the lines
 * through it, so what refuted in one position is tried early wherever it makes the same threats,
 * and its record is set aside once a stone has changed them. Each move has two records: one by the
 * mover's lines, and one by both sides'.
 */
final class MoveRecords {
  /** A record runs from minus this to this. */
  static final int LIMIT = 1024;

  private static final int SLOT_BITS = 15;
  private static final int MOVE_BITS = 11;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final short[] records = new short[2 << SLOT_BITS];
  private final Parameters parameters;

  MoveRecords(Parameters parameters) {
    this.parameters = parameters;
  }

  void clear() {
    Arrays.fill(records, (short) 0);
  }

  /** What to take from the surprise of a move by the side to move. */
  int credit(Board board, int cell) {
    return (records[ownSlot(board, cell)] * parameters.ownLinesHistory
            + records[bothSlot(board, cell)] * parameters.bothLinesHistory)
        / LIMIT;
  }

  /** The bonus is negative for a move that failed where a later one cut off. */
  void add(Board board, int cell, int bonus) {
    pull(ownSlot(board, cell), bonus);
    pull(bothSlot(board, cell), bonus);
  }

  /** Each step pulls towards its own limit, so a record stays in range and soon forgets. */
  private void pull(int slot, int bonus) {
    int record = records[slot];
    records[slot] = (short) (record + bonus - record * Math.abs(bonus) / LIMIT);
  }

  private static int ownSlot(Board board, int cell) {
    return slot(board.classes(cell) >>> 16 * board.toMove() & 0xFFFF, cell, board.toMove());
  }

  private static int bothSlot(Board board, int cell) {
    return 1 << SLOT_BITS | slot(board.classes(cell), cell, board.toMove());
  }

  private static int slot(long classes, int cell, int colour) {
    return (int) ((classes << MOVE_BITS | cell << 1 | colour) * MIXER >>> Long.SIZE - SLOT_BITS);
  }
}

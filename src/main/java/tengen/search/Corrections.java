package tengen.search;

import java.util.Arrays;
import tengen.board.Board;
import tengen.board.Threat;

/**
 * How wrong the static score has been in this game where a side had the same threats, or after the
 * same two moves. What the network misses in one position it misses in its many relatives.
 */
final class Corrections {
  static final int KEYS = 3;

  private static final int SLOT_BITS = 14;
  private static final int FINE = 16;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final short[] errors = new short[KEYS << SLOT_BITS];
  private final Parameters parameters;

  Corrections(Parameters parameters) {
    this.parameters = parameters;
  }

  void clear() {
    Arrays.fill(errors, (short) 0);
  }

  /** Writes the position's {@link #KEYS} slots, and returns what to add to its static score. */
  int look(Board board, int[] slots, int at) {
    int us = board.toMove();
    int ply = board.ply();
    long moves =
        ply < 2 ? board.hash() : board.moveAt(ply - 1) << 11 | board.moveAt(ply - 2) << 1 | us;
    slots[at] = slot(0, threats(board, us));
    slots[at + 1] = slot(1, threats(board, us ^ 1));
    slots[at + 2] = slot(2, moves);
    return (errors[slots[at]] * parameters.ownThreatsCorrection
            + errors[slots[at + 1]] * parameters.enemyThreatsCorrection
            + errors[slots[at + 2]] * parameters.lastMovesCorrection)
        / (FINE * 64);
  }

  /** The error is what was left after the correction. */
  void learn(int[] slots, int at, int error, int depth) {
    int limit = parameters.correctionLimit;
    int weight = Math.min(depth, parameters.correctionDepth);
    int wanted = error * weight * parameters.correctionRate / (Parameters.PLY * 16);
    int bonus = Math.max(-limit * FINE / 4, Math.min(limit * FINE / 4, wanted));
    for (int i = at; i < at + KEYS; i++) {
      errors[slots[i]] += (short) (bonus - errors[slots[i]] * Math.abs(bonus) / (limit * FINE));
    }
  }

  private static long threats(Board board, int colour) {
    long key = colour;
    for (int word = 0; word < board.geometry().words(); word++) {
      long threes = board.threatCells(colour, Threat.THREE, word);
      long fours = board.threatCells(colour, Threat.FOUR, word);
      key = (Long.rotateLeft(key, 29) + threes + 3 * fours) * MIXER;
    }
    return key;
  }

  private static int slot(int table, long key) {
    return table << SLOT_BITS | (int) ((key ^ key >>> 32) * MIXER >>> Long.SIZE - SLOT_BITS);
  }
}

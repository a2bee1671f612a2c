package tengen.solver;

import tengen.board.Board;
import tengen.board.Threat;

/** First proof and disproof numbers. They order the search, and never decide a result. */
final class Estimates {
  /** What each attacking move adds, so that a long chase does not look free. */
  static final int MOVE_COST = 8;

  /** What each counter-four adds, besides the hardest one's own number. */
  static final int COUNTER_FOUR_COST = 3;

  /** Without this the whole search would be repeated after each four that changes nothing. */
  static final int BARE_FOUR_WEIGHT = 2;

  /** A position's proof number falls from about half of this, as its resources grow. */
  private static final int POSITION_SCALE = 80;

  private static final int LEAST = 2;

  /** A move whose promise is this has the proof number of its position. */
  private static final int FORCING_WEIGHT = 16;

  private static final int QUIET_WEIGHT = 24;

  /** Most quiet candidates turn out to threaten nothing, which refutes them at once. */
  private static final int QUIET_DISPROOF = 1;

  private static final int FORCING_DISPROOF = 3;

  /** By {@link Threat}: what a cell of that level adds to the attacker's resources. */
  private static final int[] RESOURCE = {0, 0, 1, 3, 1, 4, 8, 0};

  /** By line class: what it adds to the promise of a move. */
  private static final int[] PROMISE = {0, 0, 0, 1, 3, 4, 4, 4, 6, 7, 6, 12, 12, 0};

  private Estimates() {}

  /** How much the attacker has left to make threats with. */
  static int resources(Board board, int attacker) {
    int sum = 0;
    for (int threat = Threat.THREE; threat <= Threat.OPEN_FOUR; threat++) {
      for (int word = 0; word < board.geometry().words(); word++) {
        sum += RESOURCE[threat] * Long.bitCount(board.threatCells(attacker, threat, word));
      }
    }
    return sum;
  }

  /** The proof number of a position with the attacker to move. */
  static int positionProof(int resources) {
    return LEAST + POSITION_SCALE / (LEAST + resources);
  }

  static int positionDisproof(int resources) {
    return LEAST * (1 + resources);
  }

  /** The proof number of an attack from a position with this one. */
  static int attackProof(Board board, int cell, int positionProof) {
    int us = board.toMove();
    int promise = LEAST;
    for (int direction = 0; direction < 4; direction++) {
      promise += PROMISE[board.lineClass(cell, direction, us)];
    }
    int weight = board.threat(cell, us) >= Threat.THREE ? FORCING_WEIGHT : QUIET_WEIGHT;
    return 1 + positionProof * weight / promise;
  }

  static int attackDisproof(Board board, int cell) {
    return board.threat(cell, board.toMove()) >= Threat.THREE ? FORCING_DISPROOF : QUIET_DISPROOF;
  }
}

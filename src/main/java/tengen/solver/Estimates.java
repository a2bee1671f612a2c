package tengen.solver;

import tengen.board.Board;
import tengen.board.Threat;

/** First proof and disproof numbers. They order the search, and never decide a result. */
final class Estimates {
  static final int MOVE_COST = Integer.getInteger("mc", 2);
  static final int COUNTER_FOUR_COST = Integer.getInteger("cf", 3);
  static final int SLACK = Integer.getInteger("sl", 4);
  static final int BASE = Integer.getInteger("base", 2);
  static final int SCALE = Integer.getInteger("scale", 200);
  static final int QUIET = Integer.getInteger("quiet", 24);
  static final int J = Integer.getInteger("j", 1);
  static final int N = Integer.getInteger("n", 100);
  static final int EAGER = Integer.getInteger("eager", 0);
  static final int COUNTER = Integer.getInteger("counter", 1);
  static final int KILL = Integer.getInteger("kill", 1);
  static final int DM = Integer.getInteger("dm", 0);
  static final int CFD = Integer.getInteger("cfd", 2);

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
    return BASE + SCALE / (2 + resources);
  }

  static int positionDisproof(int resources) {
    return 2 + 2 * resources;
  }

  /** The proof number of an attack from a position with this one. */
  static int attackProof(Board board, int cell, int positionProof) {
    int us = board.toMove();
    int promise = 2;
    for (int direction = 0; direction < 4; direction++) {
      promise += PROMISE[board.lineClass(cell, direction, us)];
    }
    int weight = board.threat(cell, us) >= Threat.THREE ? 16 : QUIET;
    return 1 + positionProof * weight / promise;
  }

  static int attackDisproof(Board board, int cell) {
    return board.threat(cell, board.toMove()) >= Threat.THREE ? 3 : 1;
  }
}

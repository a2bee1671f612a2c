package tengen.referee;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tengen.rules.Stone;

/**
 * A finished game.
 *
 * @param winner null for a draw
 * @param detail the foul or the fault in words; empty if there is nothing to add to the reason
 * @param moves in pos notation, opening included
 * @param opening how many of the moves are the opening
 * @param times milliseconds, for each move
 * @param evaluations for each move, from its player's side: "135", "+M7", or empty if none came
 * @param replays how often the game was started again after a forfeit
 */
record GameRecord(
    int number,
    int pair,
    String black,
    String white,
    @Nullable Stone winner,
    Reason reason,
    String detail,
    String moves,
    int opening,
    List<Integer> times,
    List<String> evaluations,
    int replays,
    @Nullable Evidence evidence) {

  /** Why a game ended. */
  enum Reason {
    FIVE,
    FOUL,
    FULL,
    MOVE_CAP,
    TIME,
    ILLEGAL,
    CRASH,
    MEMORY;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    String label() {
      return label;
    }

    /** Whether the game was ended by a fault of the loser's program, not on the board. */
    boolean isForfeit() {
      return compareTo(TIME) >= 0;
    }

    static Reason parse(String label) {
      for (Reason reason : values()) {
        if (reason.label.equals(label)) {
          return reason;
        }
      }
      throw new IllegalArgumentException("'" + label + "' is no reason for a game to end");
    }
  }

  /**
   * What is kept of a brain that forfeited.
   *
   * @param exitCode null if the referee had to end the process
   */
  record Evidence(@Nullable Integer exitCode, String stderr, List<String> transcript) {}

  String name(Stone side) {
    return side == Stone.BLACK ? black : white;
  }

  /** The name of the loser; empty for a draw. */
  String loser() {
    return winner == null ? "" : name(winner.opponent());
  }

  int halfPoints(Stone side) {
    if (winner == null) {
      return 1;
    }
    return winner == side ? 2 : 0;
  }

  /** Whether this side announced a forced win and then did not win. */
  boolean brokeClaim(Stone side) {
    for (int i = side.ordinal(); winner != side && i < evaluations.size(); i += 2) {
      if (evaluations.get(i).startsWith("+M")) {
        return true;
      }
    }
    return false;
  }
}

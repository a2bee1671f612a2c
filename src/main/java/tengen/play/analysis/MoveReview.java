package tengen.play.analysis;

import java.util.List;
import java.util.Optional;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.solver.Proof;

/**
 * One move of a game, judged. Win rates are the mover's, from 0 to 1, with a draw as one half.
 *
 * @param number counted from one
 * @param bestLine the play expected after the best move, which comes first
 * @param missedWin the proof of the win that the move let go, exactly when it is marked so
 * @param lostGame whether the game was lost with this move, as one move of a game at most was
 */
public record MoveReview(
    int number,
    Stone side,
    Point move,
    double winRateBefore,
    double winRateAfter,
    Mark mark,
    List<Point> bestLine,
    Optional<Proof> missedWin,
    boolean lostGame) {

  /** A move that did not lose the game. */
  public MoveReview(
      int number,
      Stone side,
      Point move,
      double winRateBefore,
      double winRateAfter,
      Mark mark,
      List<Point> bestLine,
      Optional<Proof> missedWin) {
    this(number, side, move, winRateBefore, winRateAfter, mark, bestLine, missedWin, false);
  }

  /** What was wrong with a move, if anything. */
  public enum Mark {
    NONE(""),
    MISTAKE("mistake"),
    BLUNDER("blunder"),
    MISSED_WIN("missed win");

    private final String label;

    Mark(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Black's win rate after the move, for a graph of the whole game. */
  public double blackWinRate() {
    return side == Stone.BLACK ? winRateAfter : 1 - winRateAfter;
  }
}

package tengen.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended on the board.
 *
 * @param winner null for a draw
 * @param line the winning row; empty unless the reason is a five
 * @param foul the foul that Black played; null unless that is the reason
 */
public record Outcome(
    @Nullable Stone winner, Reason reason, List<Point> line, @Nullable Foul foul) {

  /** The ways in which the rules end a game. */
  public enum Reason {
    FIVE,
    FOUL,
    FULL
  }
}

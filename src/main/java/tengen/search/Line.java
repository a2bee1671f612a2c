package tengen.search;

import java.util.List;
import tengen.rules.Point;

/**
 * One candidate move with the play expected after it.
 *
 * @param score see {@link Score}
 * @param moves never empty; the first is the candidate
 */
public record Line(int score, List<Point> moves) {
  public Point move() {
    return moves.get(0);
  }
}

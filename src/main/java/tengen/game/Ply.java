package tengen.game;

import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * A step that has a move number: a stone or a pass.
 *
 * @param point null for a pass
 */
public record Ply(Stone stone, @Nullable Point point) {

  /** The point, or {@code pass}. */
  @Override
  public String toString() {
    return point == null ? "pass" : point.toString();
  }
}

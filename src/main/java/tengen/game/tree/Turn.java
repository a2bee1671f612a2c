package tengen.game.tree;

import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * What one side does when it is to move: it puts a stone down, or passes.
 *
 * @param point null for a pass
 */
public record Turn(Stone stone, @Nullable Point point) {

  public static Turn pass(Stone stone) {
    return new Turn(stone, null);
  }

  public boolean isPass() {
    return point == null;
  }
}

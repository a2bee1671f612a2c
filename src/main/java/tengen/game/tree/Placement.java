package tengen.game.tree;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * An edit of the board: points are cleared, and then stones set up in place of whatever is there.
 *
 * @param toMove null if the edit does not say
 */
public record Placement(
    List<Point> black, List<Point> white, List<Point> cleared, @Nullable Stone toMove) {

  public static final Placement NONE = new Placement(List.of(), List.of(), List.of(), null);

  public Placement {
    black = List.copyOf(black);
    white = List.copyOf(white);
    cleared = List.copyOf(cleared);
    Set<Point> taken = new HashSet<>(black);
    for (Point point : white) {
      if (taken.contains(point)) {
        throw new IllegalArgumentException(point + " is set up as both black and white");
      }
    }
  }

  /** Whether it touches a point, and not only the side to move. */
  public boolean changesStones() {
    return !black.isEmpty() || !white.isEmpty() || !cleared.isEmpty();
  }
}

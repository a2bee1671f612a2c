package tengen.protocol.manager;

import java.util.List;
import java.util.Optional;
import tengen.rules.Point;

/**
 * Reads the lines that brains write.
 *
 * @deprecated Use {@link BrainLines}; {@link tengen.protocol.Replies} writes them.
 */
@Deprecated
public final class Replies {
  private Replies() {}

  public static boolean startsWith(String line, String word) {
    return BrainLines.startsWith(line, word);
  }

  public static List<Point> points(String line) {
    return BrainLines.points(line);
  }

  public static Optional<String> name(String line) {
    return BrainLines.name(line);
  }

  public static Optional<String> evaluation(String line) {
    return BrainLines.evaluation(line);
  }
}

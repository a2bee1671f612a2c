package tengen.play.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Symmetry;
import tengen.search.Line;
import tengen.search.SearchLimits;
import tengen.search.SearchResult;

/** The best moves as a person wants them: in order, and with mirror images as one. */
@Internal
public final class BestLines {
  private final Position position;
  private final List<Symmetry> symmetries;

  public BestLines(Position position) {
    this.position = position;
    this.symmetries = Symmetry.ofPosition(position.grid());
  }

  /** Limits under which only one of each move's mirror images is searched. */
  public SearchLimits distinct(SearchLimits limits) {
    Set<Point> excluded = new HashSet<>(limits.excluded());
    for (Point point : position.grid().size().points()) {
      if (position.grid().isEmpty(point) && !excluded.contains(point)) {
        excluded.addAll(mirrors(point));
      }
    }
    return limits.excluding(excluded);
  }

  /** The other moves that are the same as this one. */
  public List<Point> mirrors(Point move) {
    List<Point> images = Symmetry.images(symmetries, move);
    return images.subList(1, images.size());
  }

  /** A search that stops within a depth leaves its lines in the order of the depth before. */
  public static SearchResult sorted(SearchResult result) {
    List<Line> lines = new ArrayList<>(result.lines());
    lines.sort(Comparator.comparingInt(Line::score).reversed());
    return new SearchResult(List.copyOf(lines), result.depth(), result.nodes(), result.millis());
  }
}

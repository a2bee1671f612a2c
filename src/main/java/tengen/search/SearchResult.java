package tengen.search;

import java.util.List;
import tengen.rules.Point;

/**
 * What a search has found so far.
 *
 * @param lines best first, and never empty
 */
public record SearchResult(List<Line> lines, int depth, long nodes, long millis) {
  public Line best() {
    return lines.get(0);
  }

  public Point move() {
    return best().move();
  }

  public int score() {
    return best().score();
  }

  public long nodesPerSecond() {
    return nodes * 1000 / Math.max(1, millis);
  }
}

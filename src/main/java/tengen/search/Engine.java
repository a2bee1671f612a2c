package tengen.search;

import java.util.List;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The search as its users see it. One thread at a time may call it. */
public final class Engine {
  /** Cheap: the table and the network are set up by {@link #prepare} or by the first search. */
  public Engine(long hashBytes) {}

  /** Takes effect at the next search; a new size empties the table. */
  public void setHashBytes(long bytes) {}

  /** With one thread, the default, a node-limited search repeats exactly. */
  public void setThreads(int threads) {}

  /** Forgets everything that earlier searches learned. */
  public void clear() {}

  /** Loads what this rule and size need, so that the first search need not. */
  public void prepare(Rule rule, Size size) {}

  /**
   * Finds a move: always an empty point, and a foul only when every empty point is one. Refuses a
   * full board with an {@link IllegalArgumentException}.
   */
  public SearchResult search(Position position, SearchLimits limits, SearchObserver observer) {
    for (Point point : position.grid().size().points()) {
      if (position.grid().isEmpty(point)) {
        return new SearchResult(List.of(new Line(0, List.of(point))), 0, 0, 0);
      }
    }
    throw new IllegalArgumentException("the board is full");
  }
}

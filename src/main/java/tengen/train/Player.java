package tengen.train;

import java.util.HashMap;
import java.util.Map;
import tengen.eval.Network;
import tengen.rules.Position;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/** One network on one thread, with an engine kept ready for each league. */
final class Player {
  /** A short search gains more from a table that stays in the cache than from a large one. */
  private static final long HASH_BYTES_PER_NODE = 64;

  private static final long MOST_HASH_BYTES = 16 << 20;

  private final Map<League, Engine> engines = new HashMap<>();
  private final Network network;
  private final SearchLimits limits;

  Player(Network network, long nodes) {
    this.network = network;
    this.limits = SearchLimits.NONE.withNodes(nodes);
  }

  /** Makes the next game independent of those before it. */
  void forget(League league) {
    engine(league).clear();
  }

  SearchResult search(Position position) {
    return search(position, limits);
  }

  SearchResult search(Position position, SearchLimits otherLimits) {
    League league = new League(position.rule(), position.grid().size().width());
    return engine(league).search(position, otherLimits, SearchObserver.NONE);
  }

  private Engine engine(League league) {
    long bytes = Math.min(MOST_HASH_BYTES / HASH_BYTES_PER_NODE, limits.nodes());
    return engines.computeIfAbsent(league, key -> new Engine(bytes * HASH_BYTES_PER_NODE, network));
  }
}

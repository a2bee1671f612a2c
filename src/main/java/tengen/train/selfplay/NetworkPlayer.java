package tengen.train.selfplay;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import tengen.board.Board;
import tengen.eval.Network;
import tengen.player.BalancedOpenings;
import tengen.rules.Game;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/** One network on one thread, with an engine kept ready for each rule and size. */
public final class NetworkPlayer {
  /** A short search gains more from a table that stays in the cache than from a large one. */
  private static final long HASH_BYTES_PER_NODE = 64;

  private static final long MOST_HASH_BYTES = 16 << 20;

  /** A depth that is cut short is mostly wasted, so none is begun after this share of the nodes. */
  private static final double LAST_START = 0.75;

  /** A depth that takes far longer than the last is worth finishing, up to this many times them. */
  private static final int OVERRUN = 3;

  private static final long OPENING_NODES = 400;

  private record Kind(Rule rule, Size size) {}

  private final Map<Kind, Engine> engines = new HashMap<>();
  private final Network network;
  private final long nodes;

  /** A move takes this many nodes on average. */
  public NetworkPlayer(Network network, long nodes) {
    this.network = network;
    this.nodes = Math.min(nodes, Long.MAX_VALUE / OVERRUN);
  }

  /** A roughly even opening, which depends on nothing that was searched before. */
  public Game opening(Rule rule, Size size, SplittableRandom random) {
    forget(rule, size);
    return new BalancedOpenings(engine(rule, size), rule, size, OPENING_NODES).next(random);
  }

  /** Makes the next game independent of those before it. */
  void forget(Rule rule, Size size) {
    engine(rule, size).clear();
  }

  long nodes() {
    return nodes;
  }

  SearchResult search(Position position) {
    return search(position, board -> {});
  }

  /** Shows the consumer each position that the search asks the network about. */
  SearchResult search(Position position, Consumer<Board> appraised) {
    SearchLimits limits = SearchLimits.NONE.withNodes(OVERRUN * nodes);
    return engine(position.rule(), position.grid().size())
        .search(position, limits, new Enough(), appraised);
  }

  SearchResult search(Position position, SearchLimits limits) {
    return engine(position.rule(), position.grid().size())
        .search(position, limits, SearchObserver.NONE);
  }

  private Engine engine(Rule rule, Size size) {
    long bytes = Math.min(MOST_HASH_BYTES / HASH_BYTES_PER_NODE, nodes) * HASH_BYTES_PER_NODE;
    return engines.computeIfAbsent(new Kind(rule, size), key -> new Engine(bytes, network));
  }

  private final class Enough implements SearchObserver {
    private boolean enough;

    @Override
    public void onDepth(SearchResult result) {
      enough = result.nodes() >= LAST_START * nodes;
    }

    @Override
    public boolean shouldStop() {
      return enough;
    }
  }
}

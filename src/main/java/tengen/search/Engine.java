package tengen.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.eval.KernelChoice;
import tengen.eval.Network;
import tengen.rules.Internal;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The search as its users see it. One thread at a time may call it. */
public final class Engine {
  private final List<Searcher> searchers = new ArrayList<>();
  private final BusyMoves busy = new BusyMoves();
  private final Map<String, Integer> chosen = new HashMap<>();
  private History history = new History(new Parameters(Map.of()));
  private @Nullable Network network;
  private @Nullable TranspositionTable table;
  private long hashBytes;
  private int threads = 1;

  /** Cheap: the table and the network are set up by {@link #prepare} or by the first search. */
  public Engine(long hashBytes) {
    this.hashBytes = hashBytes;
  }

  /** An engine that plays with this network instead of the built-in one. */
  public Engine(long hashBytes, Network network) {
    this(hashBytes);
    this.network = network;
  }

  /** Takes effect at the next search; a new size empties the table. */
  public void setHashBytes(long bytes) {
    if (bytes != hashBytes) {
      hashBytes = bytes;
      table = null;
      searchers.clear();
    }
  }

  /** With one thread, the default, a node-limited search repeats exactly. */
  public void setThreads(int count) {
    threads = Math.max(1, count);
    busy.setShared(threads > 1);
  }

  /** The numbers that {@link #setParameter} takes. They may differ from release to release. */
  public static List<Tunable> parameters() {
    return new Parameters(Map.of()).declared();
  }

  /**
   * Sets a number of the search from the next search on, and returns whether it has one of this
   * name. A value outside its range is refused with an {@link IllegalArgumentException}.
   */
  public boolean setParameter(String name, long value) {
    for (Tunable tunable : history.parameters().declared()) {
      if (tunable.name().equals(name)) {
        if (value < tunable.least() || value > tunable.most()) {
          throw new IllegalArgumentException(
              name
                  + " must be from "
                  + tunable.least()
                  + " to "
                  + tunable.most()
                  + ", not "
                  + value);
        }
        if (chosen.getOrDefault(name, tunable.standard()) != value) {
          chosen.put(name, (int) value);
          history = new History(new Parameters(chosen));
          searchers.clear();
        }
        return true;
      }
    }
    return false;
  }

  /** Forgets everything that earlier searches learned. */
  public void clear() {
    if (table != null) {
      table.clear();
    }
    history.corrections.clear();
    history.records.clear();
  }

  /** Loads what this rule and size need, so that the first search need not. */
  public void prepare(Rule rule, Size size) {
    if (network == null) {
      network = Network.builtIn();
    }
    if (table == null) {
      table = new TranspositionTable(hashBytes);
    }
    if (!searchers.isEmpty()) {
      Board board = searchers.get(0).board;
      if (board.rule() != rule || !board.geometry().size().equals(size)) {
        searchers.clear();
      }
    }
    while (searchers.size() < threads) {
      searchers.add(new Searcher(new Board(rule, size), network, table, busy, history));
    }
    KernelChoice.warmUp(network);
  }

  /**
   * Finds a move: always an empty point, and a foul only when every empty point is one. Refuses a
   * full board with an {@link IllegalArgumentException}.
   */
  public SearchResult search(Position position, SearchLimits limits, SearchObserver observer) {
    return search(position, limits, observer, Searcher.UNWATCHED);
  }

  /**
   * Also shows the calling thread's board, whose ply 0 is the root, at each position that is new to
   * the network. The consumer must not change it.
   */
  @Internal
  public SearchResult search(
      Position position, SearchLimits limits, SearchObserver observer, Consumer<Board> appraised) {
    long start = System.nanoTime();
    if (position.grid().isFull()) {
      throw new IllegalArgumentException("the board is full");
    }
    prepare(position.rule(), position.grid().size());
    if (table != null) {
      table.nextSearch();
    }
    history.clear(position.grid().size().area());
    for (int i = 0; i < threads; i++) {
      searchers.get(i).board.load(position);
    }
    Searcher main = searchers.get(0);
    main.appraised = appraised;
    main.counter.start(start, limits, observer);
    if (threads == 1) {
      return new Deepening(main, limits, observer).run();
    }
    HelperThreads helpers = new HelperThreads(searchers.subList(1, threads), limits);
    SearchResult result;
    try {
      result = new Deepening(main, limits, observer).run();
    } finally {
      helpers.stop();
    }
    long nodes = result.nodes() + helpers.nodes();
    return new SearchResult(result.lines(), result.depth(), nodes, result.millis());
  }
}

package tengen.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Internal;
import tengen.rules.Position;

/**
 * The nodes and time for a decision that takes many searches. It is split into shares, and what a
 * share does not use stays with the whole.
 */
@Internal
public final class Allowance {
  /** More time than this no longer changes a choice among positions much. */
  private static final long MOST_MILLIS = 10_000;

  /** A low guess, which only decides how many candidates are worth trying. */
  private static final long NODES_PER_MILLI = 250;

  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final long ENDLESS = Long.MAX_VALUE / 4;

  private final Engine engine;
  private final SearchObserver observer;
  private final @Nullable Allowance whole;
  private final int depth;
  private final long began = System.nanoTime();
  private final long nodes;
  private final long nanos;

  /** If not, the clock is only a last stop, and the decision repeats whatever the machine. */
  private final boolean timeBinds;

  private long used;
  private int lastDepth;

  private Allowance(
      Engine engine,
      SearchObserver observer,
      @Nullable Allowance whole,
      int depth,
      long nodes,
      long nanos) {
    this.engine = engine;
    this.observer = observer;
    this.whole = whole;
    this.depth = depth;
    this.nodes = nodes;
    this.nanos = nanos;
    this.timeBinds = whole == null ? nodesIn(nanos) < nodes : whole.timeBinds;
  }

  /** All that these limits allow, but ten seconds at most unless nodes alone limit it. */
  public static Allowance of(Engine engine, SearchLimits limits, SearchObserver observer) {
    long millis = Math.min(limits.time().hardMillis(), limits.time().targetMillis());
    boolean timed = millis < TimeBudget.UNLIMITED || limits.nodes() <= 0;
    return new Allowance(
        engine,
        observer,
        null,
        limits.depth(),
        limits.nodes() > 0 ? Math.min(limits.nodes(), ENDLESS) : ENDLESS,
        timed ? Math.min(millis, MOST_MILLIS) * NANOS_PER_MILLI : ENDLESS);
  }

  /** One of this many equal parts of what is left. */
  public Allowance share(long parts) {
    long time = timeBinds ? nanosLeft() / parts : nanosLeft();
    return new Allowance(engine, observer, this, depth, nodesLeft() / parts, time);
  }

  /** About how many nodes are left. */
  public long size() {
    return timeBinds ? Math.min(nodesLeft(), nodesIn(nanosLeft())) : nodesLeft();
  }

  private static long nodesIn(long nanos) {
    return nanos / (NANOS_PER_MILLI / NODES_PER_MILLI);
  }

  /** Whether an answer is due now. */
  public boolean isOutOfTime() {
    return nanosLeft() == 0 || observer.shouldStop();
  }

  /**
   * Spends what is left on one search, which always gives a score. The observer is not shown its
   * lines, since they belong to a position that the caller may never have seen.
   *
   * @param wanted the lines, seed and excluded moves; its other limits are not used
   */
  public SearchResult search(Position position, SearchLimits wanted) {
    long most = isOutOfTime() ? 1 : Math.max(1, nodesLeft());
    SearchLimits limits = wanted.withTime(TimeBudget.NONE).withNodes(most).withDepth(depth);
    SearchResult result = engine.search(position, limits.forRating(), new Deadline(this));
    for (Allowance payer = this; payer != null; payer = payer.whole) {
      payer.used += result.nodes();
      payer.lastDepth = result.depth();
    }
    return result;
  }

  /** A line as the result of all the searches so far. */
  public SearchResult report(Line line) {
    long millis = (System.nanoTime() - began) / NANOS_PER_MILLI;
    return new SearchResult(List.of(line), lastDepth, used, millis);
  }

  private long nodesLeft() {
    return Math.max(0, nodes - used);
  }

  private long nanosLeft() {
    return Math.max(0, nanos - (System.nanoTime() - began));
  }

  private record Deadline(Allowance allowance) implements SearchObserver {
    @Override
    public boolean shouldStop() {
      return allowance.isOutOfTime();
    }
  }
}

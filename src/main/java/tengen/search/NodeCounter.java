package tengen.search;

/** Counts one thread's nodes, and tells it when to stop. */
final class NodeCounter {
  /** Few enough that even interpreted code looks at the clock every few milliseconds. */
  private static final int POLL_INTERVAL = 64;

  private SearchObserver observer = SearchObserver.NONE;
  private long startNanos;
  private long limitNanos;
  private long limitNodes;
  private long nextPoll;
  private long nodes;
  private boolean stopped;

  void start(long nanos, SearchLimits limits, SearchObserver newObserver) {
    observer = newObserver;
    startNanos = nanos;
    limitNanos = Math.min(TimeBudget.UNLIMITED, limits.time().hardMillis()) * 1_000_000;
    limitNodes = limits.nodes() > 0 ? limits.nodes() : Long.MAX_VALUE;
    nextPoll = Math.min(POLL_INTERVAL, limitNodes);
    nodes = 0;
    stopped = false;
  }

  /** Counts a node, and returns whether to stop. */
  boolean visit() {
    if (!stopped && ++nodes >= nextPoll) {
      poll();
    }
    return stopped;
  }

  private void poll() {
    nextPoll = Math.min(nodes + POLL_INTERVAL, limitNodes);
    stopped =
        nodes >= limitNodes | System.nanoTime() - startNanos >= limitNanos | observer.shouldStop();
  }

  boolean stopped() {
    return stopped;
  }

  long nodes() {
    return nodes;
  }

  long millis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }
}

package tengen.search;

import java.util.ArrayList;
import java.util.List;

/** Extra threads that search the same root, and help only through what they leave in the table. */
final class HelperThreads implements SearchObserver {
  private final List<Searcher> searchers;
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean stopped;

  HelperThreads(List<Searcher> searchers, SearchLimits limits) {
    this.searchers = searchers;
    SearchLimits open = limits.withTime(TimeBudget.NONE).withNodes(0).withDepth(0);
    for (Searcher searcher : searchers) {
      searcher.counter.start(System.nanoTime(), open, this);
      Thread thread =
          new Thread(() -> new Deepening(searcher, open, SearchObserver.NONE).run(), "search");
      thread.setDaemon(true);
      thread.start();
      threads.add(thread);
    }
  }

  @Override
  public boolean shouldStop() {
    return stopped;
  }

  /** Returns once every thread has ended, so that their boards can be used again. */
  void stop() {
    stopped = true;
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  long nodes() {
    long nodes = 0;
    for (Searcher searcher : searchers) {
      nodes += searcher.counter.nodes();
    }
    return nodes;
  }
}

package tengen.brain;

import java.util.List;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;

/** Prepares a new engine on a thread of its own, since that can take longer than a short turn. */
final class EngineLoader extends Thread {
  private static final int REHEARSAL_NODES = 16;

  private final Engine engine;
  private final Engine understudy;
  private final Rule rule;
  private final Size size;

  /**
   * A process's first search loads classes for tens of milliseconds, and cannot look at the clock
   * meanwhile. The understudy makes that search here, so that the engine learns nothing from it.
   */
  EngineLoader(Engine engine, Engine understudy, Rule rule, Size size) {
    super("engine-loader");
    this.engine = engine;
    this.understudy = understudy;
    this.rule = rule;
    this.size = size;
    setDaemon(true);
  }

  /** A failure here needs no handling: the next search prepares again, and reports it. */
  @Override
  public void run() {
    engine.prepare(rule, size);
    understudy.search(
        Position.of(rule, size, List.of(size.centre())),
        SearchLimits.NONE.withNodes(REHEARSAL_NODES),
        SearchObserver.NONE);
  }

  /** Waits at most this long, and says whether the engine is free to be used. */
  boolean finishesWithin(long millis) {
    try {
      if (millis > 0) {
        join(millis);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while the engine was loading", e);
    }
    return !isAlive();
  }
}

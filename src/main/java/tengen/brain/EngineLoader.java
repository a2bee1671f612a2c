package tengen.brain;

import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Engine;

/** Prepares a new engine on a thread of its own, since that can take longer than a short turn. */
final class EngineLoader extends Thread {
  private final Engine engine;
  private final Rule rule;
  private final Size size;

  EngineLoader(Engine engine, Rule rule, Size size) {
    super("engine-loader");
    this.engine = engine;
    this.rule = rule;
    this.size = size;
    setDaemon(true);
  }

  /** A failure here needs no handling: the next search prepares again, and reports it. */
  @Override
  public void run() {
    engine.prepare(rule, size);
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

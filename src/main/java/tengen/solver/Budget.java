package tengen.solver;

import java.util.function.BooleanSupplier;

/** Counts the nodes of one call to the solver, and says when it must stop. */
final class Budget {
  private static final int POLL_MASK = 1023;

  private final long began = System.nanoTime();
  private final SolveLimits limits;
  private final BooleanSupplier cancelled;
  private long nodes;
  private boolean spent;

  Budget(SolveLimits limits, BooleanSupplier cancelled) {
    this.limits = limits;
    this.cancelled = cancelled;
  }

  void countNode() {
    if ((nodes++ & POLL_MASK) == 0) {
      spent |= (limits.millis() > 0 && millis() >= limits.millis()) || cancelled.getAsBoolean();
    }
    spent |= nodes == limits.nodes();
  }

  boolean isSpent() {
    return spent;
  }

  long nodes() {
    return nodes;
  }

  long millis() {
    return (System.nanoTime() - began) / 1_000_000;
  }
}

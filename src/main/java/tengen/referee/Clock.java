package tengen.referee;

import java.util.concurrent.TimeUnit;

/**
 * One player's time in one game. The tolerance on the match time is for the game, not each move.
 */
final class Clock {
  /** What managers send as time_left when there is no match time. */
  private static final long UNLIMITED = Integer.MAX_VALUE;

  private final EngineSpec spec;
  private final int tolerance;
  private long leftNanos;

  Clock(EngineSpec spec, int tolerance) {
    this.spec = spec;
    this.tolerance = tolerance;
    this.leftNanos = nanos(spec.matchTime());
  }

  /** The milliseconds to announce. */
  long timeLeft() {
    long left = spec.matchTime() == 0 ? UNLIMITED : TimeUnit.NANOSECONDS.toMillis(leftNanos);
    return Math.max(0, Math.min(UNLIMITED, left));
  }

  /** How long the next move may take, tolerance included. */
  long allowedNanos() {
    return (matchTimeBinds() ? leftNanos : nanos(spec.turnTime())) + nanos(tolerance);
  }

  void spend(long usedNanos) {
    leftNanos += nanos(spec.increment()) - usedNanos;
  }

  /** In words, the limit that the next move is under. */
  String limit() {
    String limit =
        matchTimeBinds()
            ? "the " + timeLeft() + " ms left of its match time"
            : "its turn time of " + spec.turnTime() + " ms";
    return limit + " and the tolerance of " + tolerance + " ms";
  }

  private boolean matchTimeBinds() {
    return spec.matchTime() > 0 && leftNanos < nanos(spec.turnTime());
  }

  static long nanos(long millis) {
    return TimeUnit.MILLISECONDS.toNanos(millis);
  }
}

package tengen.referee.run;

import java.util.concurrent.TimeUnit;

/**
 * Tells when the referee itself stood still, as after Ctrl-Z or when a scheduler suspends the job.
 * The clocks ran on meanwhile, and that is no fault of the brain to move.
 */
final class Heartbeat {
  static final long INTERVAL_MILLIS = 100;

  private static final long PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private long lastBeat = System.nanoTime();
  private long lastPauseEnd = lastBeat;

  synchronized void beat() {
    long now = System.nanoTime();
    if (now - lastBeat > PAUSE_NANOS) {
      lastPauseEnd = now;
    }
    lastBeat = now;
  }

  /** Whether a pause ended after this value of {@link System#nanoTime}. */
  synchronized boolean stoppedSince(long nanos) {
    beat();
    return lastPauseEnd - nanos > 0;
  }
}

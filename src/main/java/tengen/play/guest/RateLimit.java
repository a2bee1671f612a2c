package tengen.play.guest;

import java.util.function.LongSupplier;

/** What one link may ask: so many requests at a time, and so many a second after a first burst. */
final class RateLimit {
  /** Opening the page takes about thirty. */
  static final int BURST = 300;

  static final int PER_SECOND = 30;

  private final int mostAtOnce;
  private final LongSupplier time;
  private double left = BURST;
  private long countedAt;
  private int running;

  RateLimit(int mostAtOnce, LongSupplier time) {
    this.mostAtOnce = mostAtOnce;
    this.time = time;
    this.countedAt = time.getAsLong();
  }

  /** Whether a request may begin. One that does must {@link #end}. */
  synchronized boolean begin() {
    long now = time.getAsLong();
    left = Math.min(BURST, left + (now - countedAt) * PER_SECOND / 1000.0);
    countedAt = now;
    if (left < 1 || running == mostAtOnce) {
      return false;
    }
    left--;
    running++;
    return true;
  }

  synchronized void end() {
    running--;
  }
}

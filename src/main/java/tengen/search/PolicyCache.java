package tengen.search;

import java.util.concurrent.atomic.AtomicLong;
import tengen.rules.Size;

/**
 * The latest positions' {@link Surprises}, in a ring: each depth meets again most of the positions
 * of the one before. Threads share it without locks. A race can only misorder moves, since the
 * moves themselves are not kept.
 */
final class PolicyCache {
  private static final int LONGEST = Size.MAX_SIDE * Size.MAX_SIDE;
  private static final int LEAST_RING = 1 << 14;
  private static final int MOST_RING = 1 << 28;

  /** The ring has this many bytes for each place in the index, which has two longs. */
  private static final int PER_PLACE = 48;

  private final byte[] ring;
  private final int length;

  /** In pairs: a position's hash, and what {@link #written} was when it was put. */
  private final long[] index;

  /** Starts a lap on, so that an unused place in the index is out of date. */
  private final AtomicLong written;

  PolicyCache(long bytes) {
    long share = bytes / (PER_PLACE + 2 * Long.BYTES) * PER_PLACE;
    length = (int) Math.max(LEAST_RING, Math.min(MOST_RING, share));
    ring = new byte[length + LONGEST];
    index = new long[length / PER_PLACE * 2];
    written = new AtomicLong(length);
  }

  /** Copies out what was put for this position, and returns whether it was still there. */
  boolean get(long hash, byte[] out, int count) {
    int place = place(hash);
    long from = index[place + 1];
    if (index[place] != hash || written.get() - from >= length) {
      return false;
    }
    System.arraycopy(ring, (int) (from % length), out, 0, count);
    return true;
  }

  void put(long hash, byte[] surprises, int count) {
    long from = written.getAndAdd(count);
    System.arraycopy(surprises, 0, ring, (int) (from % length), count);
    int place = place(hash);
    index[place + 1] = from;
    index[place] = hash;
  }

  private int place(long hash) {
    return (int) ((hash & 0xFFFFFFFFL) * (index.length / 2) >>> 32) * 2;
  }
}

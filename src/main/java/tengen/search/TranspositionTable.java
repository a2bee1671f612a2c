package tengen.search;

import java.util.Arrays;
import tengen.eval.Aligned;

/**
 * Search results by position, two to a bucket. An entry is stored beside its key XOR itself, so
 * threads share the table without locks and all 64 bits of the hash are checked.
 */
final class TranspositionTable {
  /** What {@link #probe} returns for a miss: no move, no bound. */
  static final long MISS = 0;

  static final int UPPER = 1;
  static final int LOWER = 2;
  static final int EXACT = UPPER | LOWER;

  private static final int BUCKET = 4;
  private static final int FIRST_SLOT = Aligned.LONGS;
  private static final long LEAST_BUCKETS = 1 << 10;
  private static final long MOST_BUCKETS = 1 << 28;
  private static final int MOST_DEPTH = 0x7FF;
  private static final int AGE_MASK = 0x1F;
  private static final int DEPTH_PER_AGE = 3 * Parameters.PLY;

  /** Gets a quarter of the bytes. What it holds never goes out of date, so nothing clears it. */
  final PolicyCache policies;

  private final long[] slots;
  private final long buckets;
  private int age;

  TranspositionTable(long bytes) {
    policies = new PolicyCache(bytes / 4);
    long own = bytes - bytes / 4;
    buckets = Math.max(LEAST_BUCKETS, Math.min(MOST_BUCKETS, own / (BUCKET * Long.BYTES)));
    slots = new long[(int) (FIRST_SLOT + buckets * BUCKET)];
  }

  void clear() {
    Arrays.fill(slots, 0);
    age = 0;
  }

  void nextSearch() {
    age = age + 1 & AGE_MASK;
  }

  /** Java has no prefetch: a read whose result the caller keeps but does not wait for stands in. */
  long touch(long hash) {
    return slots[bucket(hash) + 1];
  }

  long probe(long hash) {
    int at = bucket(hash);
    long first = slots[at + 1];
    if ((slots[at] ^ first) == hash) {
      return first;
    }
    long second = slots[at + 3];
    return (slots[at + 2] ^ second) == hash ? second : MISS;
  }

  /** Proven scores are stored as distances from the node, which is {@code ply} from the root. */
  void store(long hash, int move, int score, int appraisal, int depth, int bound, int ply) {
    int at = bucket(hash);
    if ((slots[at] ^ slots[at + 1]) != hash
        && ((slots[at + 2] ^ slots[at + 3]) == hash
            || worth(slots[at + 3]) < worth(slots[at + 1]))) {
      at += 2;
    }
    int keptMove = move;
    long old = slots[at + 1];
    if ((slots[at] ^ old) == hash) {
      if (worth(old) > depth + DEPTH_PER_AGE && !Score.isProven(score)) {
        return;
      }
      keptMove = move < 0 ? move(old) : move;
    }
    int stored = Score.isProven(score) ? score + Integer.signum(score) * ply : score;
    long entry =
        (long) stored << 48
            | (appraisal & (1L << Appraisal.BITS) - 1) << 29
            | (long) age << 24
            | Math.min(depth, MOST_DEPTH) << 13
            | keptMove + 1 << 2
            | bound;
    slots[at] = hash ^ entry;
    slots[at + 1] = entry;
  }

  /** The best move, or a negative number. */
  static int move(long entry) {
    return ((int) entry >> 2 & 0x7FF) - 1;
  }

  static int score(long entry, int ply) {
    int stored = (int) (entry >> 48);
    return Score.isProven(stored) ? stored - Integer.signum(stored) * ply : stored;
  }

  static int appraisal(long entry) {
    return (int) (entry << 16 >> Long.SIZE - Appraisal.BITS);
  }

  static int depth(long entry) {
    return (int) entry >> 13 & MOST_DEPTH;
  }

  static boolean has(long entry, int bound) {
    return (entry & bound) != 0;
  }

  private int worth(long entry) {
    return depth(entry) - (age - ((int) entry >>> 24) & AGE_MASK) * DEPTH_PER_AGE;
  }

  private int bucket(long hash) {
    return FIRST_SLOT + (int) ((hash >>> 32) * buckets >>> 32) * BUCKET;
  }
}

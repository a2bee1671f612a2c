package tengen.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What df-pn knows of each position, in bounded memory. The table doubles up to its limit; after
 * that the entry that cost least gives way. Move lists are dear to make, so they are kept too, in a
 * ring that overwrites the oldest.
 */
final class ProofTable {
  private static final int FIRST_SLOTS = 1 << 10;
  private static final int BUCKET = 4;
  private static final int MOVES_PER_SLOT = 4;

  /** An entry: its key, both numbers, its work and move count, and where its moves are. */
  private static final int ENTRY = 4;

  private static final int NUMBERS = 1;
  private static final int WORK = 2;
  private static final int LIST = 3;
  private static final int COUNT_BITS = 11;
  private static final int COUNT = (1 << COUNT_BITS) - 1;

  /** The entry, its share of the ring, a reference, and a few proof nodes. */
  private static final int SLOT_BYTES = 128;

  private final int mostSlots;
  private long[] entries = new long[FIRST_SLOTS * ENTRY];
  private @Nullable ProofNode[] nodes = new ProofNode[FIRST_SLOTS];
  private int[] ring = new int[FIRST_SLOTS * MOVES_PER_SLOT];
  private long written;
  private int used;

  ProofTable(long bytes) {
    long slots = Math.max(FIRST_SLOTS, Math.min(1 << 26, bytes / SLOT_BYTES));
    mostSlots = Integer.highestOneBit((int) slots);
  }

  /** Fills a frame with a result, or with the moves to search; false if there is neither. */
  boolean load(long key, Frame frame) {
    int slot = find(key);
    if (slot < 0) {
      return false;
    }
    int at = slot * ENTRY;
    frame.proof = (int) (entries[at + NUMBERS] >> 32);
    frame.disproof = (int) entries[at + NUMBERS];
    frame.node = nodes[slot];
    if (frame.isSolved()) {
      return true;
    }
    if (!holdsList(at)) {
      return false;
    }
    frame.count = (int) entries[at + WORK] & COUNT;
    for (int i = 0; i < frame.count; i++) {
      frame.moves[i] = ring[(int) (entries[at + LIST] + i) & ring.length - 1];
      frame.reset(i);
    }
    return true;
  }

  /** Gives one of a frame's moves the numbers of the position it leads to, if they are known. */
  void loadMove(long key, Frame frame, int index) {
    int slot = find(key);
    if (slot >= 0) {
      long numbers = entries[slot * ENTRY + NUMBERS];
      frame.set(
          index, (int) (numbers >> 32), (int) numbers, numbers >> 32 == 0 ? nodes[slot] : null);
    }
  }

  void store(long key, Frame frame, long work) {
    if (used > nodes.length / 2 && nodes.length < mostSlots) {
      grow();
    }
    int slot = find(key);
    if (slot < 0) {
      slot = claim(key);
    }
    int at = slot * ENTRY;
    int count = frame.isSolved() ? 0 : frame.count;
    if (count > (entries[at + WORK] & COUNT) || !holdsList(at)) {
      entries[at + LIST] = reserve(count);
    }
    for (int i = 0; i < count; i++) {
      ring[(int) (entries[at + LIST] + i) & ring.length - 1] = frame.moves[i];
    }
    entries[at + NUMBERS] = (long) frame.proof << 32 | frame.disproof;
    entries[at + WORK] = (entries[at + WORK] >> COUNT_BITS) + work + 1 << COUNT_BITS | count;
    nodes[slot] = frame.node;
  }

  /** Forgets all but the wins, before a search with other limits. */
  void keepOnlyWins() {
    for (int slot = 0; slot < nodes.length; slot++) {
      if (entries[slot * ENTRY + NUMBERS] >> 32 != 0) {
        Arrays.fill(entries, slot * ENTRY, (slot + 1) * ENTRY, 0);
        nodes[slot] = null;
        used--;
      }
    }
  }

  private boolean holdsList(int at) {
    return written - entries[at + LIST] <= ring.length;
  }

  private long reserve(int count) {
    // The ring reaches its full size before it first wraps round.
    if (written + count > ring.length && ring.length < mostSlots * MOVES_PER_SLOT) {
      ring = Arrays.copyOf(ring, 2 * ring.length);
    }
    written += count;
    return written - count;
  }

  private int bucket(long key) {
    return (int) (key >>> 32) & nodes.length - BUCKET;
  }

  private int find(long key) {
    int first = bucket(key);
    for (int slot = first; slot < first + BUCKET; slot++) {
      if (entries[slot * ENTRY] == key) {
        return slot;
      }
    }
    return -1;
  }

  private int claim(long key) {
    int first = bucket(key);
    int cheapest = first;
    for (int slot = first + 1; slot < first + BUCKET; slot++) {
      if (entries[slot * ENTRY + WORK] < entries[cheapest * ENTRY + WORK]) {
        cheapest = slot;
      }
    }
    used += entries[cheapest * ENTRY + WORK] == 0 ? 1 : 0;
    entries[cheapest * ENTRY] = key;
    entries[cheapest * ENTRY + WORK] = 0;
    return cheapest;
  }

  private void grow() {
    long[] oldEntries = entries;
    @Nullable ProofNode[] oldNodes = nodes;
    entries = new long[2 * oldEntries.length];
    nodes = new ProofNode[2 * oldNodes.length];
    used = 0;
    for (int old = 0; old < oldNodes.length; old++) {
      if (oldEntries[old * ENTRY + WORK] != 0) {
        int slot = claim(oldEntries[old * ENTRY]);
        System.arraycopy(oldEntries, old * ENTRY, entries, slot * ENTRY, ENTRY);
        nodes[slot] = oldNodes[old];
      }
    }
  }
}

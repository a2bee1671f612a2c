package tengen.search;

/**
 * The positions that some thread is searching now, so that the others take a sibling first (the
 * idea of ABDADA). Races and collisions only change the order of moves.
 */
final class BusyMoves {
  /** Shallower searches end before another thread could gain by avoiding them. */
  private static final int FROM_DEPTH = 3 * Parameters.PLY;

  private static final int SLOTS = 1 << 14;

  private final long[] hashes = new long[SLOTS];
  private boolean shared;

  void setShared(boolean severalThreads) {
    shared = severalThreads;
  }

  boolean watches(int depth) {
    return shared && depth >= FROM_DEPTH;
  }

  boolean isBusy(long hash) {
    return hashes[(int) hash & SLOTS - 1] == hash;
  }

  void enter(long hash) {
    hashes[(int) hash & SLOTS - 1] = hash;
  }

  void leave(long hash) {
    hashes[(int) hash & SLOTS - 1] = 0;
  }
}

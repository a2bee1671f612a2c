package tengen.board;

/**
 * The five cells on one side of a centre, as one colour sees them. Nothing beyond the first blocker
 * matters, which leaves 94 states: own stones on the open cells, their number, and what ends them.
 */
final class HalfLine {
  static final int REACH = 5;
  static final int STATES = 94;

  /** States below this are ended by an enemy stone, or by nothing within reach. */
  private static final int FIRST_AT_EDGE = 63;

  private HalfLine() {}

  /** Bit 0 of each mask is the cell next to the centre; a cell set in both is the edge. */
  static int of(int own, int enemy) {
    int open = Integer.numberOfTrailingZeros(enemy | 1 << REACH);
    boolean edge = open < REACH && (own >> open & 1) != 0;
    return (edge ? FIRST_AT_EDGE : 0) + (1 << open) - 1 + (own & (1 << open) - 1);
  }

  /** The number of cells before the blocker. */
  static int open(int state) {
    return 31 - Integer.numberOfLeadingZeros(state % FIRST_AT_EDGE + 1);
  }

  static int stones(int state) {
    return state % FIRST_AT_EDGE + 1 - (1 << open(state));
  }

  static int empties(int state) {
    return ~stones(state) & (1 << open(state)) - 1;
  }

  /** The number of own stones that touch the centre without a gap. */
  static int run(int state) {
    return Integer.numberOfTrailingZeros(~stones(state));
  }

  /** Whether an enemy stone directly follows that run. */
  static boolean isClosed(int state) {
    return state < FIRST_AT_EDGE && open(state) < REACH && run(state) == open(state);
  }

  static int withOwn(int state, int index) {
    return state + (1 << index);
  }

  static int withEnemy(int state, int index) {
    return of(stones(state) & ~(1 << index), 1 << index);
  }

  /** Mirrors five bits, for the side that lies before the centre. */
  static int mirror(int bits) {
    return Integer.reverse(bits) >>> 32 - REACH;
  }
}

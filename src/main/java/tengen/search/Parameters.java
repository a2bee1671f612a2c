package tengen.search;

/** Every tuned number of the search. Depths are in {@link #PLY}, surprises in {@link #NAT}. */
final class Parameters {
  static final int PLY = 16;

  /** A move's surprise is minus the logarithm of its policy probability. */
  static final int NAT = 256;

  static final int ASPIRATION_WINDOW = tunable("asp", 40);
  static final int ASPIRATION_FROM = 4;

  /** What a move costs when it answers a four, or a three. Any other costs a ply. */
  static final int FOUR_REPLY_COST = tunable("four", 0);

  static final int THREE_REPLY_COST = tunable("three", 10);

  static final int SINGULAR_FROM = tunable("sing", 6) * PLY;
  static final int SINGULAR_EXTENSION = tunable("singext", 16);
  static final int NO_HASH_MOVE_FROM = tunable("iir", 5) * PLY;

  /** History runs from minus this to this, and is taken from a move's surprise. */
  static final int HISTORY_LIMIT = tunable("hist", 256);

  static final int KILLER_BONUS = tunable("killer", 200);

  /** The most that a seed adds to a root move's score. */
  static final int VARIETY = 24;

  private static final int CUTOFF_MARGIN_BASE = tunable("rfp0", 20);
  private static final int CUTOFF_MARGIN_PER_PLY = tunable("rfp", 60);
  private static final int RAZOR_MARGIN_BASE = tunable("raz0", 100);
  private static final int RAZOR_MARGIN_PER_SQUARE_PLY = tunable("raz", 60);
  private static final int SINGULAR_MARGIN_PER_PLY = tunable("singm", 8);
  private static final int MOVES_BASE = tunable("mc0", 3);
  private static final int MOVES_PER_PLY = tunable("mc", 2);
  private static final int SURPRISE_LIMIT_BASE = tunable("sp0", 700);
  private static final int SURPRISE_LIMIT_PER_PLY = tunable("sp", 130);
  private static final int ROOT_EXTRA_SURPRISE = tunable("sproot", 500);
  private static final int FREE_SURPRISE = tunable("free", 300);
  private static final int REDUCTION_PER_NAT = tunable("rnat", 10);
  private static final int REDUCTION_PER_LOG_SQUARE = tunable("rlog", 6);
  private static final int CUT_NODE_REDUCTION = tunable("rcut", 8);
  private static final int PV_RELIEF = tunable("rpv", 12);
  private static final int LOG_UNIT = 64;
  private static final int[] LOGS = logs();

  private Parameters() {}

  static int tunable(String name, int value) {
    return Integer.getInteger(name, value);
  }

  /** How far above beta a static score must be to stand for a search. */
  static int cutoffMargin(int depth, boolean improving) {
    return CUTOFF_MARGIN_BASE + CUTOFF_MARGIN_PER_PLY * (depth - (improving ? PLY / 2 : 0)) / PLY;
  }

  /** How far below alpha a static score must be for only fours to be tried. */
  static int razorMargin(int depth) {
    return RAZOR_MARGIN_BASE + RAZOR_MARGIN_PER_SQUARE_PLY * depth * depth / (PLY * PLY);
  }

  /** How much worse every other move must be for the hash move to be extended. */
  static int singularMargin(int depth) {
    return SINGULAR_MARGIN_PER_PLY * depth / PLY;
  }

  static int moveLimit(int depth) {
    return MOVES_BASE + MOVES_PER_PLY * depth / PLY;
  }

  static int surpriseLimit(int depth) {
    return SURPRISE_LIMIT_BASE + SURPRISE_LIMIT_PER_PLY * depth / PLY;
  }

  static int rootSurpriseLimit(int depth) {
    return surpriseLimit(depth) + ROOT_EXTRA_SURPRISE;
  }

  /** For a move after the first. */
  static int reduction(int depth, int moveNumber, int surprise, boolean pv, boolean cutNode) {
    int logs = LOGS[depth / PLY] * LOGS[moveNumber];
    int reduction =
        logs * REDUCTION_PER_LOG_SQUARE / (LOG_UNIT * LOG_UNIT)
            + (surprise - FREE_SURPRISE) * REDUCTION_PER_NAT / NAT
            + (cutNode ? CUT_NODE_REDUCTION : 0)
            - (pv ? PV_RELIEF : 0);
    return Math.max(0, reduction);
  }

  /** What a cut-off at this depth adds to a move's history. */
  static int historyBonus(int depth) {
    return Math.min(HISTORY_LIMIT / 4, depth * HISTORY_LIMIT / (32 * PLY));
  }

  private static int[] logs() {
    int[] logs = new int[1025];
    for (int i = 1; i < logs.length; i++) {
      logs[i] = (int) (StrictMath.log(i) * LOG_UNIT);
    }
    return logs;
  }
}

package tengen.search;

/** Every tuned number of the search. Depths are in {@link #PLY}, surprises in {@link #NAT}. */
final class Parameters {
  static final int PLY = 16;

  /** A move's surprise is minus the logarithm of its policy probability. */
  static final int NAT = 256;

  static final int ASPIRATION_WINDOW = 35;
  static final int ASPIRATION_FROM = 4;

  /** What a move costs when it answers a four, or a three. Any other costs a ply. */
  static final int FOUR_REPLY_COST = -3;

  static final int THREE_REPLY_COST = 15;

  /** What a move costs less when it makes a three. */
  static final int THREE_DISCOUNT = 8;

  /** How far below depth zero a three is still answered. */
  static final int THREE_HORIZON = 8;

  static final int SINGULAR_FROM = 117;
  static final int SINGULAR_EXTENSION = 11;
  static final int NO_HASH_MOVE_FROM = 64;
  static final int NO_HASH_MOVE_REDUCTION = 13;

  /** Taken from the later moves of a node once one has raised alpha. */
  static final int RAISED_ALPHA_REDUCTION = 5;

  /** History runs from minus this to this, and is taken from a move's surprise. */
  static final int HISTORY_LIMIT = 117;

  static final int KILLER_BONUS = 222;
  static final int COUNTER_MOVE_BONUS = 117;

  /** The most that a seed adds to a root move's score. */
  static final int VARIETY = 24;

  private static final int HISTORY_PER_PLY = 8;
  private static final int CUTOFF_MARGIN_BASE = 28;
  private static final int CUTOFF_MARGIN_PER_PLY = 48;
  private static final int CUTOFF_IMPROVING_RELIEF = 25;
  private static final int CUTOFF_MARGIN_THREATENED = 102;
  private static final int RAZOR_MARGIN_BASE = 146;
  private static final int RAZOR_MARGIN_PER_SQUARE_PLY = 82;
  private static final int SINGULAR_MARGIN_PER_PLY = 1;

  /** In sixteenths of a move. */
  private static final int MOVES_BASE = 47;

  private static final int MOVES_PER_PLY = 27;
  private static final int SURPRISE_LIMIT_BASE = 529;
  private static final int SURPRISE_LIMIT_PER_PLY = 163;
  private static final int ROOT_EXTRA_SURPRISE = 506;
  private static final int FREE_SURPRISE = 263;

  /** These five are in sixteenths of a depth unit. */
  private static final int REDUCTION_PER_NAT = 191;

  private static final int REDUCTION_PER_LOG_SQUARE = 121;
  private static final int REDUCTION_PER_LOGIT_SHORT = 138;
  private static final int CUT_NODE_REDUCTION = 171;
  private static final int PV_RELIEF = 257;
  private static final int FINE = 16;
  private static final int LOG_UNIT = 64;
  private static final int[] LOGS = logs();

  private Parameters() {}

  /** How far above beta a static score must be to stand for a search. */
  static int cutoffMargin(int depth, boolean improving, boolean threatened) {
    int margin =
        CUTOFF_MARGIN_BASE
            + CUTOFF_MARGIN_PER_PLY * depth / PLY
            - (improving ? CUTOFF_IMPROVING_RELIEF : 0)
            + (threatened ? CUTOFF_MARGIN_THREATENED : 0);
    return Math.max(0, margin);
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
    return (MOVES_BASE + MOVES_PER_PLY * depth / PLY) / FINE;
  }

  static int surpriseLimit(int depth) {
    return SURPRISE_LIMIT_BASE + SURPRISE_LIMIT_PER_PLY * depth / PLY;
  }

  static int rootSurpriseLimit(int depth) {
    return surpriseLimit(depth) + ROOT_EXTRA_SURPRISE;
  }

  /** For a move after the first. The shortfall is how far the static score is below alpha. */
  static int reduction(
      int depth, int number, int surprise, int shortfall, boolean pv, boolean cut) {
    int logs = LOGS[depth / PLY] * LOGS[number];
    int logits = Math.max(-Score.PER_LOGIT, Math.min(2 * Score.PER_LOGIT, shortfall));
    int reduction =
        logs * REDUCTION_PER_LOG_SQUARE / (LOG_UNIT * LOG_UNIT)
            + (surprise - FREE_SURPRISE) * REDUCTION_PER_NAT / NAT
            + logits * REDUCTION_PER_LOGIT_SHORT / Score.PER_LOGIT
            + (cut ? CUT_NODE_REDUCTION : 0)
            - (pv ? PV_RELIEF : 0);
    return Math.max(0, reduction / FINE);
  }

  /** What a cut-off at this depth adds to a move's history. */
  static int historyBonus(int depth) {
    return Math.min(HISTORY_LIMIT / 2, depth * HISTORY_PER_PLY / PLY);
  }

  private static int[] logs() {
    int[] logs = new int[1025];
    for (int i = 1; i < logs.length; i++) {
      logs[i] = (int) (StrictMath.log(i) * LOG_UNIT);
    }
    return logs;
  }
}

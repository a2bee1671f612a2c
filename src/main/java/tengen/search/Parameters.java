package tengen.search;

import java.util.Map;

/** Every tuned number of the search. Depths are in {@link #PLY}, surprises in {@link #NAT}. */
final class Parameters extends Tuning {
  static final int PLY = 16;

  /** A move's surprise is minus the logarithm of its policy probability. */
  static final int NAT = 256;

  final int aspirationWindow = number("aspiration_window", 35, 5, 400);
  final int aspirationFrom = number("aspiration_from", 4, 1, 20);

  /** What a move costs when it answers a four, or a three. Any other costs a ply. */
  final int fourReplyCost = number("four_reply_cost", -3, -15, 16);

  final int threeReplyCost = number("three_reply_cost", 15, 9, 32);

  /** What a move costs less when it makes a three. */
  final int threeDiscount = number("three_discount", 8, 0, 15);

  /** How far below depth zero a three is still answered. */
  final int threeHorizon = number("three_horizon", 8, 0, 64);

  final int singularFrom = number("singular_from", 117, 48, 400);
  final int singularExtension = number("singular_extension", 11, 0, 16);
  final int noHashMoveFrom = number("no_hash_move_from", 64, 48, 400);
  final int noHashMoveReduction = number("no_hash_move_reduction", 13, 0, 32);

  /** Taken from the later moves of a node once one has raised alpha. */
  final int raisedAlphaReduction = number("raised_alpha_reduction", 5, 0, 32);

  /** History runs from minus this to this, and is taken from a move's surprise. */
  final int historyLimit = number("history_limit", 117, 2, 1024);

  final int killerBonus = number("killer_bonus", 222, 0, 1024);
  final int counterMoveBonus = number("counter_move_bonus", 117, 0, 1024);

  /** The most that a seed adds to a root move's score. */
  static final int VARIETY = 24;

  private final int historyPerPly = number("history_per_ply", 8, 0, 64);
  private final int cutoffMarginBase = number("cutoff_margin_base", 28, 0, 400);
  private final int cutoffMarginPerPly = number("cutoff_margin_per_ply", 48, 0, 200);
  private final int cutoffImprovingRelief = number("cutoff_improving_relief", 25, 0, 200);
  private final int cutoffMarginThreatened = number("cutoff_margin_threatened", 102, 0, 600);
  private final int razorMarginBase = number("razor_margin_base", 146, 0, 1000);
  private final int razorMarginPerSquarePly = number("razor_margin_per_square_ply", 82, 0, 400);
  private final int singularMarginPerPly = number("singular_margin_per_ply", 1, 0, 40);

  /** In sixteenths of a move. */
  private final int movesBase = number("moves_base", 47, 16, 320);

  private final int movesPerPly = number("moves_per_ply", 27, 0, 160);
  private final int surpriseLimitBase = number("surprise_limit_base", 529, 0, 3000);
  private final int surpriseLimitPerPly = number("surprise_limit_per_ply", 163, 0, 1000);
  private final int rootExtraSurprise = number("root_extra_surprise", 506, 0, 3000);
  private final int freeSurprise = number("free_surprise", 263, 0, 1500);

  /** These five are in sixteenths of a depth unit. */
  private final int reductionPerNat = number("reduction_per_nat", 191, 0, 800);

  private final int reductionPerLogSquare = number("reduction_per_log_square", 121, 0, 500);
  private final int reductionPerLogitShort = number("reduction_per_logit_short", 138, 0, 800);
  private final int cutNodeReduction = number("cut_node_reduction", 171, 0, 800);
  private final int pvRelief = number("pv_relief", 257, 0, 1000);
  private static final int FINE = 16;
  private static final int LOG_UNIT = 64;
  private static final int[] LOGS = logs();

  /** The standard values, but for those chosen by name. */
  Parameters(Map<String, Integer> chosen) {
    super(chosen);
  }

  /** How far above beta a static score must be to stand for a search. */
  int cutoffMargin(int depth, boolean improving, boolean threatened) {
    int margin =
        cutoffMarginBase
            + cutoffMarginPerPly * depth / PLY
            - (improving ? cutoffImprovingRelief : 0)
            + (threatened ? cutoffMarginThreatened : 0);
    return Math.max(0, margin);
  }

  /** How far below alpha a static score must be for only fours to be tried. */
  int razorMargin(int depth) {
    return razorMarginBase + razorMarginPerSquarePly * depth * depth / (PLY * PLY);
  }

  /** How much worse every other move must be for the hash move to be extended. */
  int singularMargin(int depth) {
    return singularMarginPerPly * depth / PLY;
  }

  int moveLimit(int depth) {
    return (movesBase + movesPerPly * depth / PLY) / FINE;
  }

  int surpriseLimit(int depth) {
    return surpriseLimitBase + surpriseLimitPerPly * depth / PLY;
  }

  int rootSurpriseLimit(int depth) {
    return surpriseLimit(depth) + rootExtraSurprise;
  }

  /** For a move after the first. The shortfall is how far the static score is below alpha. */
  int reduction(int depth, int number, int surprise, int shortfall, boolean pv, boolean cut) {
    int logs = LOGS[depth / PLY] * LOGS[number];
    int logits = Math.max(-Score.PER_LOGIT, Math.min(2 * Score.PER_LOGIT, shortfall));
    int reduction =
        logs * reductionPerLogSquare / (LOG_UNIT * LOG_UNIT)
            + (surprise - freeSurprise) * reductionPerNat / NAT
            + logits * reductionPerLogitShort / Score.PER_LOGIT
            + (cut ? cutNodeReduction : 0)
            - (pv ? pvRelief : 0);
    return Math.max(0, reduction / FINE);
  }

  /** What a cut-off at this depth adds to a move's history. */
  int historyBonus(int depth) {
    return Math.min(historyLimit / 2, depth * historyPerPly / PLY);
  }

  private static int[] logs() {
    int[] logs = new int[1025];
    for (int i = 1; i < logs.length; i++) {
      logs[i] = (int) (StrictMath.log(i) * LOG_UNIT);
    }
    return logs;
  }
}

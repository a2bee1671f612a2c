package tengen.search;

import java.util.Map;

/** Every tuned number of the search. Depths are in {@link #PLY}, surprises in {@link #NAT}. */
final class Parameters extends Tuning {
  static final int PLY = 16;

  /** A move's surprise is minus the logarithm of its policy probability. */
  static final int NAT = 256;

  final int aspirationWindow = number("aspiration_window", 24, 5, 400);
  final int aspirationFrom = number("aspiration_from", 4, 1, 20);

  /** What a move costs when it answers a four, or a three. Any other costs a ply. */
  final int fourReplyCost = number("four_reply_cost", -8, -15, 16);

  /** In caro a four may have several answers, and a row of such fours would multiply them. */
  final int fourReplyChoiceCost = number("four_reply_choice_cost", 0, -15, 32);

  final int threeReplyCost = number("three_reply_cost", 15, 9, 32);

  /** What a move costs less when it makes a three. */
  final int threeDiscount = number("three_discount", 8, 0, 15);

  /** What a plain four costs more, unless it is the hash move or meets a three. */
  final int fourCost = number("four_cost", 12, 0, 32);

  /** How far below depth zero a three is still answered. */
  final int threeHorizon = number("three_horizon", 30, 0, 64);

  final int singularFrom = number("singular_from", 180, 48, 400);
  final int singularExtension = number("singular_extension", 11, 0, 16);
  final int noHashMoveFrom = number("no_hash_move_from", 64, 48, 400);
  final int noHashMoveReduction = number("no_hash_move_reduction", 13, 0, 32);

  /** Taken from the later moves of a node once one has raised alpha. */
  final int raisedAlphaReduction = number("raised_alpha_reduction", 10, 0, 32);

  /** A node that fails low has pruned moves, which may score within this of its static score. */
  final int prunedMargin = number("pruned_margin", 100, 0, 5000);

  /** The most that each of a move's two {@link MoveRecords} changes its surprise. */
  final int ownLinesHistory = number("own_lines_history", 300, 0, 1024);

  final int bothLinesHistory = number("both_lines_history", 350, 0, 1024);

  /** The records of a move with more surprise than this are not looked up. */
  final int historyReach = number("history_reach", 2200, 0, 4096);

  final int killerBonus = number("killer_bonus", 222, 0, 1024);
  final int counterMoveBonus = number("counter_move_bonus", 150, 0, 1024);

  /** The weights of the {@link Corrections}, in 64ths. */
  final int ownThreatsCorrection = number("own_threats_correction", 35, 0, 128);

  final int enemyThreatsCorrection = number("enemy_threats_correction", 45, 0, 128);
  final int lastMovesCorrection = number("last_moves_correction", 42, 0, 128);
  final int correctionLimit = number("correction_limit", 160, 8, 1000);

  /** An error counts in proportion to its depth, up to this one. */
  final int correctionDepth = number("correction_depth", 96, 16, 256);

  final int correctionRate = number("correction_rate", 18, 0, 128);

  /** The most that a seed adds to a root move's score. */
  static final int VARIETY = 24;

  private final int narrowReduction = number("narrow_reduction", 16, 0, 32);
  private final int narrowMargin = number("narrow_margin", 10, 0, 200);
  private final int wideExtension = number("wide_extension", 12, 0, 16);
  private final int wideMargin = number("wide_margin", 100, 0, 600);
  private final int reductionPerLogitAhead = number("reduction_per_logit_ahead", 24, 0, 96);
  private final int historyBase = number("history_base", 110, 0, 512);
  private final int historyPerPly = number("history_per_ply", 90, 0, 256);

  /** In sixteenths of the bonus. */
  private final int historyPenalty = number("history_penalty", 11, 0, 32);

  private final int cutoffMarginBase = number("cutoff_margin_base", 52, 0, 400);
  private final int cutoffMarginPerPly = number("cutoff_margin_per_ply", 43, 0, 200);
  private final int cutoffImprovingRelief = number("cutoff_improving_relief", 25, 0, 200);
  private final int cutoffMarginThreatened = number("cutoff_margin_threatened", 85, 0, 600);
  private final int razorMarginBase = number("razor_margin_base", 290, 0, 1000);
  private final int razorMarginPerSquarePly = number("razor_margin_per_square_ply", 100, 0, 400);
  private final int singularMarginPerPly = number("singular_margin_per_ply", 7, 0, 40);

  /** In sixteenths: the share of a hash entry's depth that its lower bound spares the margin. */
  private final int cutoffHashCredit = number("cutoff_hash_credit", 12, 0, 16);

  private final int upperBoundMarginBase = number("upper_bound_margin_base", 40, 0, 1000);
  private final int upperBoundMarginPerPly = number("upper_bound_margin_per_ply", 50, 0, 400);

  /** How far each margin follows the swing that the network expects, in 64ths. */
  private final int fallShare = number("fall_share", 50, 0, 64);

  private final int riseShare = number("rise_share", 32, 0, 64);

  /** In quarters of a depth unit: what a node's depth gains for each level of its two swings. */
  private final int depthPerRise = number("depth_per_rise", 3, 0, 16);

  private final int depthPerFall = number("depth_per_fall", 8, 0, 16);
  private final int swingDepthBase = number("swing_depth_base", 8, -32, 32);

  /** Added to both of those for each four plies of depth past the first four. */
  private final int swingDepthGrowth = number("swing_depth_growth", 4, 0, 8);

  /** Well under a ply, or a line of sharp positions would never end. */
  private final int mostSwingExtension = number("most_swing_extension", 6, 0, 7);

  /** In 64ths: how far a shortfall is measured in the expected rise, and from the table's score. */
  private final int shortfallRiseShare = number("shortfall_rise_share", 42, 0, 64);

  private final int shortfallHashShare = number("shortfall_hash_share", 32, 0, 64);

  /** Taken from a reduction: for each level of the expected rise, and for making a three. */
  private final int riseRelief = number("rise_relief", 5, 0, 16);

  private final int threeRelief = number("three_relief", 4, 0, 32);

  /** Added to a static score: for having the move, and for each level of the two swings. */
  private final int tempo = number("tempo", 7, -100, 100);

  private final int riseBonus = number("rise_bonus", 7, -50, 50);
  private final int fallPenalty = number("fall_penalty", 8, -50, 50);

  /** What a node's lead, rise and depth must come to for it to look for a win by fours. */
  private final int foursFrom = number("fours_from", 1020, 0, 2400);

  private final int foursPerRise = number("fours_per_rise", 150, 0, 400);
  private final int foursPerPly = number("fours_per_ply", 50, 0, 1000);

  /** In per cent of a move's target time. */
  private final int steadyTime = number("steady_time", 47, 10, 200);

  private final int unrestTime = number("unrest_time", 34, 0, 200);
  private final int fallingTime = number("falling_time", 68, 0, 300);
  private final int mostTime = number("most_time", 255, 50, 500);

  /** In sixteenths of a move. */
  private final int movesBase = number("moves_base", 46, 16, 320);

  private final int movesPerPly = number("moves_per_ply", 38, 0, 160);
  private final int surpriseLimitBase = number("surprise_limit_base", 510, 0, 3000);
  private final int surpriseLimitPerPly = number("surprise_limit_per_ply", 185, 0, 1000);
  private final int limitPerLogitShort = number("limit_per_logit_short", 400, 0, 1500);
  private final int limitThreatened = number("limit_threatened", 200, 0, 1000);
  private final int limitCutNode = number("limit_cut_node", 70, 0, 1000);

  /** A shortfall of one logit divides the number of moves by one and this many sixteenths. */
  private final int movesLogitShort = number("moves_logit_short", 10, 0, 64);

  private final int rescueSurprise = number("rescue_surprise", 300, 0, 1000);
  private final int rootExtraSurprise = number("root_extra_surprise", 506, 0, 3000);
  private final int freeSurprise = number("free_surprise", 290, 0, 1500);

  /** These five are in sixteenths of a depth unit. */
  private final int reductionPerNat = number("reduction_per_nat", 205, 0, 800);

  private final int reductionPerLogSquare = number("reduction_per_log_square", 95, 0, 500);
  private final int reductionPerLogitShort = number("reduction_per_logit_short", 250, 0, 800);
  private final int cutNodeReduction = number("cut_node_reduction", 270, 0, 800);
  private final int pvRelief = number("pv_relief", 330, 0, 1000);
  private static final int FINE = 16;

  /** The depth at which the swings count as stated, and the one past which they count no more. */
  private static final int SWING_DEPTH = 4 * PLY;

  private static final int LAST_SWING_DEPTH = 10 * PLY;
  private static final int LOG_UNIT = 64;
  private static final int[] LOGS = logs();

  /** The standard values, but for those chosen by name. */
  Parameters(Map<String, Integer> chosen) {
    super(chosen);
  }

  /** The network's score, moved towards the side on which a search is expected to end. */
  int staticScore(int appraisal) {
    return Appraisal.score(appraisal)
        + tempo
        + (Appraisal.rise(appraisal) - Appraisal.USUAL) * riseBonus
        - (Appraisal.fall(appraisal) - Appraisal.USUAL) * fallPenalty;
  }

  /** Nearly every win by fours lies where the network expects a high score or a steep rise. */
  boolean looksForFours(int depth, int eval, int appraisal) {
    int hope = Math.max(0, eval) + Appraisal.rise(appraisal) * foursPerRise;
    return hope + Math.max(0, depth) * foursPerPly / PLY >= foursFrom;
  }

  /**
   * How far above beta a score must be to stand for a search of this depth. It comes from one that
   * was {@code searched} deep, or with zero is static.
   */
  int cutoffMargin(int depth, int searched, boolean improving, boolean threatened, int appraisal) {
    int margin =
        cutoffMarginBase
            + cutoffMarginPerPly * Math.max(0, depth - searched * cutoffHashCredit / FINE) / PLY
            - (improving ? cutoffImprovingRelief : 0)
            + (threatened ? cutoffMarginThreatened : 0);
    return Appraisal.scaled(Math.max(0, margin), fallShare, Appraisal.fall(appraisal));
  }

  /** How far below alpha an upper bound must be to stand for a search that is this much deeper. */
  int upperBoundMargin(int deeper) {
    return upperBoundMarginBase + upperBoundMarginPerPly * Math.max(0, deeper) / PLY;
  }

  /** What is added to a node's depth: a search changes little where the swings are small. */
  int swingDepth(int depth, int appraisal) {
    int rise = Appraisal.rise(appraisal) - Appraisal.USUAL + 1;
    int fall = Appraisal.fall(appraisal) - Appraisal.USUAL + 1;
    int deeper = Math.min(depth, LAST_SWING_DEPTH) - SWING_DEPTH;
    int quarters =
        rise * depthPerRise
            + fall * depthPerFall
            + (rise + fall) * swingDepthGrowth * deeper / SWING_DEPTH
            - swingDepthBase;
    return Math.min(mostSwingExtension, quarters / 4);
  }

  /** A lead over beta that is too small for a cut-off still spares up to half the depth. */
  int depthWhenAhead(int depth, int lead, int appraisal) {
    if (lead <= 0) {
      return depth;
    }
    int logit = Appraisal.scaled(Score.PER_LOGIT, fallShare, Appraisal.fall(appraisal));
    return depth - Math.min(depth / 2, lead * reductionPerLogitAhead / logit);
  }

  /**
   * What is added to the full depth of a reduced move that has beaten alpha by this much. A narrow
   * lead keeps some of its reduction, and a wide one is looked at more deeply.
   */
  int secondSearch(int lead, int reduction) {
    if (lead < narrowMargin) {
      return -Math.min(reduction, narrowReduction);
    }
    return lead > wideMargin && reduction > PLY ? wideExtension : 0;
  }

  /** How far below alpha a static score must be for only fours to be tried. */
  int razorMargin(int depth, int appraisal) {
    int margin = razorMarginBase + razorMarginPerSquarePly * depth * depth / (PLY * PLY);
    return Appraisal.scaled(margin, riseShare, Appraisal.rise(appraisal));
  }

  /** How much worse every other move must be for the hash move to be extended. */
  int singularMargin(int depth) {
    return singularMarginPerPly * depth / PLY;
  }

  /** What a node's moves are expected to reach: between its static score and the table's. */
  int outlook(int eval, int guess) {
    return eval + (guess - eval) * shortfallHashShare / 64;
  }

  /** How far the outlook is below alpha. A gap counts for less where a steep rise is expected. */
  int shortfall(int alpha, int outlook, int appraisal) {
    int gap = alpha - outlook;
    return gap <= 0
        ? gap
        : gap * 64 / Appraisal.scaled(64, shortfallRiseShare, Appraisal.rise(appraisal));
  }

  int moveLimit(int depth, int shortfall) {
    int moves = (movesBase + movesPerPly * depth / PLY) / FINE;
    int logit = Score.PER_LOGIT;
    int thinning = Math.max(-logit / 2, Math.min(4 * logit, shortfall) * movesLogitShort / FINE);
    return moves * logit / (logit + thinning);
  }

  /**
   * The limit falls with the shortfall. But a node whose moves so far have missed alpha by a logit
   * looks further for a rescue.
   */
  int surpriseLimit(int depth, int shortfall, int missed, boolean threatened, boolean cut) {
    return surpriseLimitBase
        + surpriseLimitPerPly * depth / PLY
        - bounded(shortfall) * limitPerLogitShort / Score.PER_LOGIT
        + (missed > Score.PER_LOGIT ? rescueSurprise : 0)
        - (threatened ? limitThreatened : 0)
        - (cut ? limitCutNode : 0);
  }

  int rootSurpriseLimit(int depth) {
    return surpriseLimit(depth, 0, 0, false, false) + rootExtraSurprise;
  }

  private static int bounded(int shortfall) {
    return Math.max(-Score.PER_LOGIT, Math.min(2 * Score.PER_LOGIT, shortfall));
  }

  /** For a move after the first. */
  int reduction(int depth, int number, int surprise, int shortfall, boolean pv, boolean cut) {
    int logs = LOGS[depth / PLY] * LOGS[number];
    int reduction =
        logs * reductionPerLogSquare / (LOG_UNIT * LOG_UNIT)
            + (surprise - freeSurprise) * reductionPerNat / NAT
            + bounded(shortfall) * reductionPerLogitShort / Score.PER_LOGIT
            + (cut ? cutNodeReduction : 0)
            - (pv ? pvRelief : 0);
    return Math.max(0, reduction / FINE);
  }

  /** What is taken from a reduction; negative where the network expects little to be found. */
  int relief(int appraisal, boolean makesThree) {
    int rise = Appraisal.rise(appraisal) - Appraisal.USUAL + 1;
    return rise * riseRelief + (makesThree ? threeRelief : 0);
  }

  /** The share of the target time after which no new depth begins. */
  double timeShare(double unrest, double falling) {
    return Math.min(mostTime, steadyTime + unrestTime * unrest + fallingTime * falling) / 100;
  }

  /** What a cut-off at this depth adds to a move's history. */
  int historyBonus(int depth) {
    return Math.min(MoveRecords.LIMIT / 2, historyBase + depth * historyPerPly / PLY);
  }

  /** What it takes from that of each move tried before. */
  int historyPenalty(int depth) {
    return historyBonus(depth) * historyPenalty / FINE;
  }

  private static int[] logs() {
    int[] logs = new int[1025];
    for (int i = 1; i < logs.length; i++) {
      logs[i] = (int) (StrictMath.log(i) * LOG_UNIT);
    }
    return logs;
  }
}

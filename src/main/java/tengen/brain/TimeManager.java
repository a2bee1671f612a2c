package tengen.brain;

import static tengen.brain.Options.UNSET;
import static tengen.search.TimeBudget.UNLIMITED;

import tengen.search.TimeBudget;

/** The turn and match clocks, and the margins that keep a move inside both. Times are in ms. */
final class TimeManager {
  /** The time for a move when the manager sets no limit of any kind. */
  static final long DEFAULT_TURN = 5_000;

  /** Covers leaving the search, a young collection, the pipe and the manager's polling. */
  private static final long MARGIN = 16;

  private static final long MARGIN_DIVISOR = 100;
  private static final long MAX_PROPORTIONAL_MARGIN = 250;

  /** Interpreted code is slow to notice the time, and the compilers compete for the core. */
  private static final int COLD_SEARCHES = 4;

  /**
   * Such a search finds little in its last moments, so it gives up a third of its time, or this.
   */
  private static final long MOST_COLD_MARGIN = 130;

  private static final long LEAST_FIRST_MARGIN = 50;

  /**
   * About how long a process thinks before its search is compiled. A manager that suspends it
   * charges that to the match clock however it is spread, so the first move takes as much of it as
   * it can, and ends at full speed.
   */
  private static final long WARM_UP = 3_000;

  /** No move adds more than this part of the match clock for it. */
  private static final long WARM_UP_DIVISOR = 10;

  /** What a move costs on the match clock however little it thinks. */
  private static final long COST_PER_MOVE = 3;

  private static final long MAX_LATENESS = 200;

  /** Managers send this as time_left when there is no match clock. */
  private static final long NO_MATCH_CLOCK = Integer.MAX_VALUE;

  private long turn = UNSET;
  private long match = UNSET;
  private long left = UNLIMITED;
  private long increment;
  private boolean leftIsFresh;
  private int searches;
  private long lateness;
  private long warmUpLeft = WARM_UP;

  void setTurn(long millis) {
    turn = Math.min(millis, UNLIMITED);
  }

  void setMatch(long millis) {
    match = millis;
    newGame();
  }

  void setLeft(long millis) {
    boolean none = millis >= NO_MATCH_CLOCK || (match == 0 && millis <= 0);
    left = none ? UNLIMITED : Math.max(0, millis);
    leftIsFresh = true;
  }

  void setIncrement(long millis) {
    increment = Math.min(millis, NO_MATCH_CLOCK);
  }

  /** Winds the match clock, unless time_left has just set it: Yixin-Board sends that first. */
  void newGame() {
    if (!leftIsFresh) {
      left = match > 0 && match < NO_MATCH_CLOCK ? match : UNLIMITED;
    }
  }

  /**
   * The time for a search that starts now.
   *
   * @param spent how much of this turn has already gone
   * @param movesToFill how many moves the brain would make if the game filled the board
   * @param limitsWork whether a node or depth limit ends the search anyway
   */
  TimeBudget budget(long spent, int movesToFill, boolean limitsWork) {
    long turnLimit = turnLimit(limitsWork);
    long turnLeft = turnLimit >= UNLIMITED ? UNLIMITED : turnLimit - spent - margin(turnLimit);
    if (left >= UNLIMITED) {
      return TimeBudget.fixed(turnLeft);
    }
    long matchLeft = left - spent - margin(left) - COST_PER_MOVE * movesToFill;
    TimeBudget share = TimeBudget.forClock(turnLeft, matchLeft);
    long warmUp = Math.min(warmUpLeft, Math.max(0, matchLeft) / WARM_UP_DIVISOR);
    return new TimeBudget(share.targetMillis() + increment + warmUp, share.hardMillis());
  }

  /** The most that a search could take before margins, which vary from move to move. */
  long longestSearch(boolean limitsWork) {
    return TimeBudget.forClock(turnLimit(limitsWork), left).hardMillis();
  }

  private long turnLimit(boolean limitsWork) {
    if (turn != UNSET) {
      return turn;
    }
    return left < UNLIMITED || limitsWork ? UNLIMITED : DEFAULT_TURN;
  }

  private long margin(long limit) {
    return MARGIN
        + Math.min(limit / MARGIN_DIVISOR, MAX_PROPORTIONAL_MARGIN)
        + Math.max(coldMargin(limit), lateness);
  }

  private long coldMargin(long limit) {
    long share = searches < COLD_SEARCHES ? Math.min(limit / 3, MOST_COLD_MARGIN) : 0;
    return Math.max(share, searches == 0 ? LEAST_FIRST_MARGIN : 0);
  }

  /** How long this turn can still wait for the engine to load. A turn of zero sets no deadline. */
  long longestWait(long spent) {
    long limit = Math.min(turn > 0 ? turn : UNLIMITED, left / 2);
    return limit - spent - margin(limit);
  }

  /** Runs the match clock down, for managers that do not send time_left. */
  void charge(long spent) {
    warmUpLeft = Math.max(0, warmUpLeft - spent);
    if (left < UNLIMITED) {
      left = Math.max(0, left - spent - 1);
    }
    leftIsFresh = false;
  }

  /** Notes how long a search ran past its hard limit: a busy machine widens the margin. */
  void noteSearch(long late) {
    long lasting = searches == 0 ? late - LEAST_FIRST_MARGIN : late;
    lateness = Math.min(MAX_LATENESS, Math.max(lasting, lateness * 7 / 8));
    searches = Math.min(COLD_SEARCHES, searches + 1);
  }
}

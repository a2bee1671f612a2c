package tengen.search;

/**
 * The time for one move, counted from the start of the search.
 *
 * @param targetMillis what an ordinary move should take; stable ones take less and unstable more
 * @param hardMillis when the search stops whatever it is doing
 */
public record TimeBudget(long targetMillis, long hardMillis) {
  /** Stands for a clock that is not running. */
  public static final long UNLIMITED = Long.MAX_VALUE / 4_000_000;

  public static final TimeBudget NONE = new TimeBudget(UNLIMITED, UNLIMITED);

  private static final int MOVES_TO_PLAN_FOR = 16;
  private static final int MOST_OF_MATCH_DIVISOR = 5;

  /** Uses all of this time, unless the move is forced or the result proven. */
  public static TimeBudget fixed(long millis) {
    return new TimeBudget(UNLIMITED, Math.max(0, millis));
  }

  /**
   * Shares out a match clock. The caller has already taken its safety margins from both figures;
   * either may be {@link #UNLIMITED}.
   */
  public static TimeBudget forClock(long turnMillis, long matchMillisLeft) {
    if (matchMillisLeft >= UNLIMITED) {
      return fixed(turnMillis);
    }
    long left = Math.max(0, matchMillisLeft);
    long hard = Math.max(0, Math.min(turnMillis, left / MOST_OF_MATCH_DIVISOR));
    return new TimeBudget(left / MOVES_TO_PLAN_FOR, hard);
  }
}

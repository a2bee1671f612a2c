package tengen.search;

/**
 * When a search ends, and what it looks for. Start from {@link #NONE} and add limits.
 *
 * @param nodes zero or less for no limit
 * @param depth zero or less for no limit
 * @param lines how many of the best moves get an exact score
 * @param seed zero for none; another value varies the choice among nearly equal moves
 * @param rating whether the score is wanted, so that a forced move is searched like any other
 */
public record SearchLimits(
    TimeBudget time, long nodes, int depth, int lines, long seed, boolean rating) {
  public static final SearchLimits NONE = new SearchLimits(TimeBudget.NONE, 0, 0, 1, 0, false);

  public SearchLimits withTime(TimeBudget newTime) {
    return new SearchLimits(newTime, nodes, depth, lines, seed, rating);
  }

  public SearchLimits withNodes(long newNodes) {
    return new SearchLimits(time, newNodes, depth, lines, seed, rating);
  }

  public SearchLimits withDepth(int newDepth) {
    return new SearchLimits(time, nodes, newDepth, lines, seed, rating);
  }

  public SearchLimits withLines(int newLines) {
    return new SearchLimits(time, nodes, depth, Math.max(1, newLines), seed, rating);
  }

  public SearchLimits withSeed(long newSeed) {
    return new SearchLimits(time, nodes, depth, lines, newSeed, rating);
  }

  public SearchLimits forRating() {
    return new SearchLimits(time, nodes, depth, lines, seed, true);
  }
}

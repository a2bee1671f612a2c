package tengen.solver;

/**
 * When the solver gives up, and what it looks for. Start from {@link #NONE} and add limits.
 *
 * @param millis for the search, which the check follows; zero or less for no limit
 * @param nodes zero or less for no limit; with this limit alone the result repeats exactly
 * @param tableBytes the most that the table of positions grows to
 * @param foursOnly whether every attacking move must be a four (VCF)
 */
public record SolveLimits(long millis, long nodes, long tableBytes, boolean foursOnly) {
  public static final SolveLimits NONE = new SolveLimits(0, 0, 64L << 20, false);

  public SolveLimits withMillis(long newMillis) {
    return new SolveLimits(newMillis, nodes, tableBytes, foursOnly);
  }

  public SolveLimits withNodes(long newNodes) {
    return new SolveLimits(millis, newNodes, tableBytes, foursOnly);
  }

  public SolveLimits withTableBytes(long bytes) {
    return new SolveLimits(millis, nodes, bytes, foursOnly);
  }

  public SolveLimits withFoursOnly(boolean onlyFours) {
    return new SolveLimits(millis, nodes, tableBytes, onlyFours);
  }
}

package tengen.search;

import java.util.Set;
import tengen.rules.Point;

/**
 * When a search ends, and what it looks for. Start from {@link #NONE} and add limits.
 *
 * @param nodes zero or less for no limit
 * @param depth zero or less for no limit
 * @param lines how many of the best moves get an exact score
 * @param seed zero for none; another value varies the choice among nearly equal moves
 * @param rating whether the score is wanted, so that a forced move is searched like any other
 * @param excluded first moves to leave out, unless no other is legal. A loss is then proven only of
 *     the rest
 */
public record SearchLimits(
    TimeBudget time,
    long nodes,
    int depth,
    int lines,
    long seed,
    boolean rating,
    Set<Point> excluded) {
  public static final SearchLimits NONE = new SearchLimits(TimeBudget.NONE, 0, 0, 1, 0, false);

  public SearchLimits {
    excluded = Set.copyOf(excluded);
  }

  /** Limits that leave no move out. */
  public SearchLimits(
      TimeBudget time, long nodes, int depth, int lines, long seed, boolean rating) {
    this(time, nodes, depth, lines, seed, rating, Set.of());
  }

  public SearchLimits withTime(TimeBudget newTime) {
    return new SearchLimits(newTime, nodes, depth, lines, seed, rating, excluded);
  }

  public SearchLimits withNodes(long newNodes) {
    return new SearchLimits(time, newNodes, depth, lines, seed, rating, excluded);
  }

  public SearchLimits withDepth(int newDepth) {
    return new SearchLimits(time, nodes, newDepth, lines, seed, rating, excluded);
  }

  public SearchLimits withLines(int newLines) {
    return new SearchLimits(time, nodes, depth, Math.max(1, newLines), seed, rating, excluded);
  }

  public SearchLimits withSeed(long newSeed) {
    return new SearchLimits(time, nodes, depth, lines, newSeed, rating, excluded);
  }

  public SearchLimits forRating() {
    return new SearchLimits(time, nodes, depth, lines, seed, true, excluded);
  }

  public SearchLimits excluding(Set<Point> moves) {
    return new SearchLimits(time, nodes, depth, lines, seed, rating, moves);
  }
}

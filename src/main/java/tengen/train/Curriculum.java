package tengen.train;

import tengen.rules.Internal;

/**
 * What each generation does.
 *
 * @param nodes for a move of self-play
 * @param branches from each of its searches
 * @param window how many of the latest generations' games to train on
 * @param epochs passes over those games, or a share of one
 * @param pairs the pairs of games that measure the new network
 */
@Internal
public record Curriculum(
    int games,
    long nodes,
    int branches,
    int window,
    double epochs,
    double rate,
    int pairs,
    long seed) {
  public Curriculum {
    check(games, window, epochs, pairs);
    Selfplay.checkBranches(branches);
    TrainingRun.check(epochs, rate);
    if (nodes < 1) {
      throw new IllegalArgumentException("the node limit must be 1 or more, not " + nodes);
    }
  }

  static void check(int games, int window, double epochs, int pairs) {
    if (games < 1 || window < 1 || !(epochs > 0) || pairs < 1) {
      throw new IllegalArgumentException(
          "games, window and pairs must be 1 or more, and epochs more than 0");
    }
  }
}

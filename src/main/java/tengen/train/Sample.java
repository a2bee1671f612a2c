package tengen.train;

import tengen.search.Score;

/**
 * One position to learn from.
 *
 * @param value the expected result for the side to move, from 0 to 1
 */
record Sample(PlayedGame game, int ply, float value) {
  int bestMove() {
    return game.best()[ply];
  }

  /** In a lost position the search's move only delays the end, and teaches nothing. */
  boolean teachesPolicy() {
    return !Score.isLoss(game.scores()[ply]);
  }
}

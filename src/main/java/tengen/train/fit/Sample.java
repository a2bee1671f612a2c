package tengen.train.fit;

import tengen.search.Score;
import tengen.train.data.PlayedGame;

/**
 * One position to learn from.
 *
 * @param value the expected result for the side to move, from 0 to 1
 * @param trust the weight of the search's move, from 0 to 2
 */
record Sample(PlayedGame game, int ply, float value, float trust) {
  int bestMove() {
    return game.best()[ply];
  }

  int score() {
    return game.scores()[ply];
  }

  /** In a lost position the search's move only delays the end, and teaches nothing. */
  boolean teachesPolicy() {
    return !Score.isLoss(score());
  }
}

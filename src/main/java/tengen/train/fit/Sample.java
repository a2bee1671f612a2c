package tengen.train.fit;

import tengen.board.Board;
import tengen.search.Score;
import tengen.train.data.PlayedGame;

/**
 * One position to learn from.
 *
 * @param value the expected result for the side to move, from 0 to 1
 */
public record Sample(PlayedGame game, int ply, float value) {
  public int bestMove() {
    return game.best()[ply];
  }

  /** The search's answer to that move, or {@link Board#NO_CELL} if the game has none. */
  public int reply() {
    boolean answered = ply + 1 < game.moves().length && game.moves()[ply] == bestMove();
    return answered ? game.best()[ply + 1] : Board.NO_CELL;
  }

  public int score() {
    return game.scores()[ply];
  }

  /** In a lost position the search's move only delays the end, and teaches nothing. */
  public boolean teachesPolicy() {
    return !Score.isLoss(score());
  }
}

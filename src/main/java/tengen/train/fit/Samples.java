package tengen.train.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tengen.search.Score;
import tengen.train.data.PlayedGame;

/**
 * What one {@link PlayedGame#lines line} teaches.
 *
 * @param values by ply, the target for the side to move; NaN where there is nothing to learn
 */
public record Samples(PlayedGame game, float[] values) {
  /**
   * A target is this much of the next position's and the rest its own search score, so that it
   * leans on the next few searches and, near the end, on the result.
   */
  private static final double LOOKAHEAD = 0.75;

  /** Leaves out the positions in which the search never asks the network. */
  public static Samples of(PlayedGame game, Boards boards) {
    int length = game.moves().length;
    float[] values = new float[length];
    Arrays.fill(values, Float.NaN);
    Boards.Table table = boards.replay(game, length);
    double target = length % 2 == 0 ? game.result() / 2.0 : 1 - game.result() / 2.0;
    for (int ply = length - 1; ply >= game.openingLength(); ply--) {
      table.board().undo();
      int score = game.scores()[ply];
      boolean forced = table.forced().facesFour();
      boolean explored = game.moves()[ply] != game.best()[ply];
      boolean cut = ply == length - 1 && game.result() == PlayedGame.UNFINISHED;
      double ahead = explored || cut || Score.isProven(score) ? 0 : forced ? 1 : LOOKAHEAD;
      target = ahead * (1 - target) + (1 - ahead) * Score.winRate(score);
      if (!forced && table.forced().quickWin() == 0) {
        values[ply] = (float) target;
      }
    }
    return new Samples(game, values);
  }

  public List<Sample> all() {
    List<Sample> samples = new ArrayList<>();
    for (int ply = 0; ply < values.length; ply++) {
      if (!Float.isNaN(values[ply])) {
        samples.add(new Sample(game, ply, values[ply]));
      }
    }
    return samples;
  }
}

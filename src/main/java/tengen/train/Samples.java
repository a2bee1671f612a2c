package tengen.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tengen.search.Score;

/** The positions of some games, split by game so that no validation game is trained on. */
record Samples(List<Sample> training, List<Sample> validation) {
  private static final int VALIDATION_ONE_IN = 50;

  /**
   * A target is this much of the next position's and the rest its own search score, so that it
   * leans on the next few searches and, near the end, on the result.
   */
  private static final double LOOKAHEAD = 0.75;

  /** Positions this far apart in a game are unlike enough to share a batch. */
  private static final int STRIDE = 5;

  /**
   * The training positions in a new order. Every {@link #STRIDE}th position of a game stays
   * together, which spares most of the replaying.
   */
  List<Sample> shuffled(Random random) {
    List<List<Sample>> runs = new ArrayList<>();
    for (int phase = 0; phase < STRIDE; phase++) {
      for (int i = phase; i < training.size(); i += STRIDE) {
        if (i == phase || training.get(i).game() != training.get(i - STRIDE).game()) {
          runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(training.get(i));
      }
    }
    Collections.shuffle(runs, random);
    return runs.stream().flatMap(List::stream).toList();
  }

  static Samples of(List<PlayedGame> games) {
    Samples samples = new Samples(new ArrayList<>(), new ArrayList<>());
    Boards boards = new Boards();
    for (PlayedGame game : games) {
      boolean heldOut = Math.floorMod(Arrays.hashCode(game.moves()), VALIDATION_ONE_IN) == 0;
      add(game, boards, heldOut ? samples.validation : samples.training);
    }
    return samples;
  }

  /** Leaves out the positions in which the search never asks the network. */
  private static void add(PlayedGame game, Boards boards, List<Sample> out) {
    int length = game.moves().length;
    Boards.Table table = boards.replay(game, length);
    double target = length % 2 == 0 ? game.result() / 2.0 : 1 - game.result() / 2.0;
    for (int ply = length - 1; ply >= game.openingLength(); ply--) {
      table.board().undo();
      int score = game.scores()[ply];
      boolean forced = table.forced().facesFour();
      boolean explored = game.moves()[ply] != game.best()[ply];
      double ahead = explored || Score.isProven(score) ? 0 : forced ? 1 : LOOKAHEAD;
      target = ahead * (1 - target) + (1 - ahead) * Score.winRate(score);
      if (!forced && table.forced().quickWin() == 0) {
        out.add(new Sample(game, ply, (float) target));
      }
    }
  }
}

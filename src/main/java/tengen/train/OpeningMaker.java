package tengen.train;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tengen.rules.Game;
import tengen.rules.Point;
import tengen.rules.Size;
import tengen.search.Score;
import tengen.search.SearchLimits;

/** Scatters a few stones anywhere on the board until a short search finds them about even. */
final class OpeningMaker {
  private static final int FEWEST_STONES = 2;
  private static final int MOST_STONES = 9;
  private static final double LEAST_SPREAD = 1.1;
  private static final double MOST_SPREAD = 3.2;
  private static final int EVEN_SCORE = Score.PER_LOGIT * 3 / 4;

  /** Added to what counts as even at each try, so that any network gets an opening in the end. */
  private static final int PATIENCE = 4;

  private static final SearchLimits GLANCE = SearchLimits.NONE.withNodes(1);
  private static final SearchLimits LOOK = SearchLimits.NONE.withNodes(400);

  private OpeningMaker() {}

  static Game make(League league, Player player, SplittableRandom random) {
    for (int even = EVEN_SCORE; ; even += PATIENCE) {
      Game game = new Game(league.rule(), league.size());
      for (Point stone : scatter(league.size(), random)) {
        if (game.outcome().isEmpty()) {
          game.play(stone);
        }
      }
      if (game.outcome().isEmpty()
          && Math.abs(player.search(game.position(), GLANCE).score()) < even
          && Math.abs(player.search(game.position(), LOOK).score()) < even) {
        return game;
      }
    }
  }

  private static List<Point> scatter(Size size, SplittableRandom random) {
    int count = random.nextInt(FEWEST_STONES, MOST_STONES + 1);
    double spread = random.nextDouble(LEAST_SPREAD, MOST_SPREAD);
    double x = random.nextDouble(1, size.width() - 1);
    double y = random.nextDouble(1, size.height() - 1);
    List<Point> stones = new ArrayList<>();
    while (stones.size() < count) {
      Point stone =
          new Point(
              (int) Math.floor(random.nextGaussian(x, spread)),
              (int) Math.floor(random.nextGaussian(y, spread)));
      if (size.contains(stone) && !stones.contains(stone)) {
        stones.add(stone);
      }
    }
    return stones;
  }
}

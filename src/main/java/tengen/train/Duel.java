package tengen.train;

import java.util.SplittableRandom;
import tengen.eval.Network;
import tengen.rules.Game;

/** Two networks at equal nodes. All networks have one shape, so that is equal time too. */
final class Duel {
  private Duel() {}

  /** The challenger's share of the points, over openings played with both colours. */
  static double score(Network challenger, Network holder, int pairs, long nodes, long seed) {
    Player first = new Player(challenger, nodes);
    Player second = new Player(holder, nodes);
    long halfPoints = 0;
    for (int pair = 0; pair < pairs; pair++) {
      // Negative numbers keep these openings apart from those of self-play with the same seed.
      SplittableRandom random = Selfplay.random(seed, -1 - pair);
      League league = League.MIX.get(pair % League.MIX.size());
      Game opening =
          OpeningMaker.make(league, pair / League.MIX.size() % 2 == 0 ? first : second, random);
      int asBlack = blackResult(league, opening, first, second, random);
      halfPoints += asBlack + 2 - blackResult(league, opening, second, first, random);
    }
    return halfPoints / (4.0 * pairs);
  }

  private static int blackResult(
      League league, Game opening, Player black, Player white, SplittableRandom random) {
    black.forget(league);
    white.forget(league);
    return GamePlayer.play(0, opening, black, white, 0, random).result();
  }
}

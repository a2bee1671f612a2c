package tengen.train;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import tengen.eval.Network;
import tengen.rules.Game;
import tengen.stats.Elo;
import tengen.stats.Pentanomial;
import tengen.train.selfplay.GamePlayer;
import tengen.train.selfplay.NetworkPlayer;
import tengen.train.selfplay.Workers;

/**
 * Two networks at equal nodes, over openings played with both colours.
 *
 * @param score the challenger's share of the points
 */
record Duel(double score, Elo elo) {
  static Duel play(
      Network challenger, Network holder, int pairs, long nodes, long seed, int threads)
      throws IOException {
    int[] halfPoints = new int[pairs];
    AtomicInteger next = new AtomicInteger();
    Workers.runOnEach(
        threads,
        () -> {
          NetworkPlayer first = new NetworkPlayer(challenger, nodes);
          NetworkPlayer second = new NetworkPlayer(holder, nodes);
          for (int pair = next.getAndIncrement(); pair < pairs; pair = next.getAndIncrement()) {
            halfPoints[pair] = halfPoints(first, second, pair, seed);
          }
        });
    Pentanomial results = Pentanomial.EMPTY;
    for (int won : halfPoints) {
      results = results.plus(won);
    }
    return new Duel(Arrays.stream(halfPoints).sum() / (4.0 * pairs), Elo.of(results));
  }

  private static int halfPoints(NetworkPlayer first, NetworkPlayer second, int pair, long seed) {
    // Negative numbers keep these openings apart from those of self-play with the same seed.
    SplittableRandom random = Selfplay.random(seed, -1 - pair);
    League league = League.MIX.get(pair % League.MIX.size());
    NetworkPlayer maker = pair / League.MIX.size() % 2 == 0 ? first : second;
    Game opening = maker.opening(league.rule(), league.size(), random);
    return GamePlayer.blackResult(opening, first, second)
        + 2
        - GamePlayer.blackResult(opening, second, first);
  }
}

package tengen.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import tengen.eval.Network;
import tengen.rules.Game;

/**
 * A run of node-limited games into one file. Each game depends only on the settings and its number,
 * so a run can be stopped, resumed, lengthened or split and still gives the same games.
 *
 * @param shard which of the {@code shards} equal shares to play, from 1
 */
public record Selfplay(
    Network network, List<League> leagues, long nodes, long seed, int shard, int shards) {
  private static final double EXPLORE = 0.06;
  private static final long REPORT_NANOS = 20_000_000_000L;

  public Selfplay {
    if (nodes < 1) {
      throw new IllegalArgumentException("the node limit must be 1 or more, not " + nodes);
    }
    if (shard < 1 || shard > shards) {
      throw new IllegalArgumentException("shard must be I/N with I from 1 to N, such as 2/8");
    }
  }

  /** The random numbers of one game. */
  static SplittableRandom random(long seed, int number) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
  }

  /** Plays this shard's share of the games that the file does not yet hold. */
  public void run(Path path, int games, Consumer<String> progress) throws IOException {
    try (GameFile file = GameFile.append(path, settings())) {
      BitSet held = new BitSet();
      file.games().forEach(game -> held.set(game.number()));
      int share = (games + shards - shard) / shards;
      int done = held.get(0, Math.max(0, games)).cardinality();
      Player player = new Player(network, nodes);
      long start = System.nanoTime();
      long reported = start;
      long positions = 0;
      for (int number = shard - 1; number < games; number += shards) {
        if (!held.get(number)) {
          PlayedGame game = play(number, player);
          file.add(game);
          positions += game.positions();
          done++;
        }
        if (System.nanoTime() - reported > REPORT_NANOS) {
          reported = System.nanoTime();
          progress.accept(report(done, share, positions, reported - start));
        }
      }
      progress.accept(report(done, share, positions, System.nanoTime() - start));
    }
  }

  private PlayedGame play(int number, Player player) {
    SplittableRandom random = random(seed, number);
    League league = leagues.get(random.nextInt(leagues.size()));
    player.forget(league);
    Game opening = OpeningMaker.make(league, player, random);
    return GamePlayer.play(number, opening, player, player, EXPLORE, random);
  }

  private String settings() {
    return String.format(
        Locale.ROOT,
        "network %08x, leagues %s, nodes %d, seed %d, shard %d/%d",
        Arrays.hashCode(network.toBytes()),
        leagues,
        nodes,
        seed,
        shard,
        shards);
  }

  private static String report(int done, int share, long positions, long nanos) {
    return String.format(
        Locale.ROOT,
        "games %d of %d; %d new positions, %.0f a second",
        done,
        share,
        positions,
        positions * 1e9 / Math.max(1, nanos));
  }
}

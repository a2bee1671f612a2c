package tengen.train;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import tengen.eval.Network;
import tengen.rules.Game;
import tengen.rules.Internal;
import tengen.train.data.GameStore;
import tengen.train.data.PlayedGame;
import tengen.train.feed.Batcher;
import tengen.train.fit.Boards;
import tengen.train.fit.Sample;
import tengen.train.fit.Samples;
import tengen.train.selfplay.GamePlayer;
import tengen.train.selfplay.NetworkPlayer;

/** The sources of the batches that the GPU's trainer reads. */
@Internal
public record Feed(int batch, long seed, OutputStream out) {
  private static final int POOL_OF_GAMES = 500_000;
  private static final int POOL_OF_SEARCHES = 100_000;

  /** Short searches make for many different games. */
  private static final int NODES = 500;

  private static final double DRAWN_SHARE = 0.35;

  /**
   * One share of the training games, round and round until the output fails. Each round reads the
   * files anew, so they may still be growing.
   */
  public void training(List<Path> files, int shard, int shards, Consumer<String> warnings)
      throws IOException {
    Batcher batcher = new Batcher(batch, POOL_OF_GAMES, new SplittableRandom(seed), out);
    Boards boards = new Boards();
    Random random = new Random(seed);
    Consumer<PlayedGame> teach =
        line -> {
          if (Math.floorMod(Arrays.hashCode(line.scores()), shards) == shard - 1) {
            Samples.of(line, boards).all().forEach(batcher::add);
          }
        };
    long before;
    do {
      before = batcher.taken();
      new GameStore(files, warnings, game -> {}).deal(random, heap -> heap.forEach(teach));
    } while (batcher.taken() > before);
    throw new IllegalArgumentException("the self-play files hold no position to train on");
  }

  /** The games that are held out, once. What does not fill a batch is left out. */
  public void heldOut(List<Path> files, Consumer<String> warnings) throws IOException {
    Batcher batcher = new Batcher(batch, 0, new SplittableRandom(seed), out);
    Boards boards = new Boards();
    for (PlayedGame line : new GameStore(files, warnings, game -> {}).heldOut()) {
      Samples.of(line, boards).all().forEach(batcher::addAsItIs);
    }
  }

  /** What the searches of new games ask the network about, unlabelled, until the output fails. */
  public void searched(Network network) {
    SplittableRandom random = new SplittableRandom(seed);
    Batcher batcher = new Batcher(batch, POOL_OF_SEARCHES, random.split(), out);
    NetworkPlayer player = new NetworkPlayer(network, NODES);
    while (true) {
      League league = League.MIX.get(random.nextInt(League.MIX.size()));
      Game opening = player.opening(league.rule(), league.size(), random);
      for (PlayedGame line : GamePlayer.toDrawFrom(opening, player, DRAWN_SHARE, random)) {
        batcher.add(new Sample(line, line.openingLength(), 0));
      }
    }
  }
}

package tengen.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tengen.eval.Network;
import tengen.rules.Game;
import tengen.rules.Internal;
import tengen.train.data.GameFile;
import tengen.train.data.PlayedGame;
import tengen.train.selfplay.Backlog;
import tengen.train.selfplay.GamePlayer;
import tengen.train.selfplay.NetworkPlayer;
import tengen.train.selfplay.Workers;

/**
 * A run of node-limited games into one file. Each game depends only on the settings and its number,
 * so a run can be stopped, resumed, lengthened or split and still gives the same games.
 *
 * @param shard which of the {@code shards} equal shares to play, from 1
 * @param branches about how many of the positions inside each search are searched and kept too
 */
public record Selfplay(
    Network network,
    List<League> leagues,
    long nodes,
    long seed,
    int shard,
    int shards,
    int branches) {
  /** The most threads that a run may have. */
  @Internal public static final int MOST_THREADS = 1024;

  private static final int MOST_BRANCHES = 100;

  /** A branch's moves get this many times fewer nodes than the game's. */
  private static final int BRANCH_THRIFT = 2;

  public Selfplay {
    checkBranches(branches);
    if (nodes < 1) {
      throw new IllegalArgumentException("the node limit must be 1 or more, not " + nodes);
    }
    if (shard < 1 || shard > shards) {
      throw new IllegalArgumentException("shard must be I/N with I from 1 to N, such as 2/8");
    }
  }

  /** A run without branches. */
  public Selfplay(
      Network network, List<League> leagues, long nodes, long seed, int shard, int shards) {
    this(network, leagues, nodes, seed, shard, shards, 0);
  }

  static void checkBranches(int branches) {
    if (branches < 0 || branches > MOST_BRANCHES) {
      throw new IllegalArgumentException(
          "branches must be from 0 to " + MOST_BRANCHES + ", not " + branches);
    }
  }

  /** The random numbers of one game. */
  static SplittableRandom random(long seed, int number) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
  }

  static void checkThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException(
          "threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
  }

  /** Plays this shard's share of the games that the file does not yet hold. */
  public void run(Path path, int games, Consumer<String> progress) throws IOException {
    run(path, games, 1, progress);
  }

  /** The same games, in the order in which the threads finish them. */
  public void run(Path path, int games, int threads, Consumer<String> progress) throws IOException {
    run(path, games, new BitSet(), threads, () -> false, progress);
  }

  /** Leaves out the games that lie elsewhere. Returns whether none is left to play. */
  boolean run(
      Path path,
      int games,
      BitSet elsewhere,
      int threads,
      BooleanSupplier stop,
      Consumer<String> progress)
      throws IOException {
    checkThreads(threads);
    try (GameFile file = GameFile.append(path, settings(), progress)) {
      BitSet held = file.held();
      held.or(elsewhere);
      Backlog backlog = new Backlog(games, shard, shards, held, progress);
      Workers.runOnEach(
          threads,
          () -> {
            NetworkPlayer player = new NetworkPlayer(network, nodes);
            NetworkPlayer helper = new NetworkPlayer(network, Math.max(1, nodes / BRANCH_THRIFT));
            for (int number; !stop.getAsBoolean() && (number = backlog.take()) >= 0; ) {
              PlayedGame game = play(number, player, helper);
              file.add(game);
              backlog.finished(game);
            }
          });
      backlog.report();
      return backlog.isDone();
    }
  }

  private PlayedGame play(int number, NetworkPlayer player, NetworkPlayer helper) {
    SplittableRandom random = random(seed, number);
    League league = leagues.get(random.nextInt(leagues.size()));
    Game opening = player.opening(league.rule(), league.size(), random);
    return GamePlayer.toLearnFrom(number, opening, player, helper, branches, random);
  }

  String settings() {
    return String.format(
        Locale.ROOT,
        "network %08x, leagues %s, nodes %d, seed %d, shard %d/%d%s",
        Arrays.hashCode(network.toBytes()),
        leagues,
        nodes,
        seed,
        shard,
        shards,
        branches == 0 ? "" : ", branches " + branches);
  }
}

package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tengen.eval.Network;
import tengen.train.Curriculum;
import tengen.train.Learning;

@Command(
    name = "generation",
    description = "Play, train, measure and promote networks. The same command again resumes.",
    showDefaultValues = true)
final class GenerationCommand implements Callable<Integer> {
  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "Holds the games, best.net and curve.html.")
  private Path directory = Path.of("generations");

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "The first best.net of a new directory, instead of the built-in network.")
  private @Nullable Path network;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Generations to run: 1, or with --hours as many as fit.")
  private @Nullable Integer count;

  @Option(names = "--hours", paramLabel = "H", description = "Stop playing after this long.")
  private @Nullable Double hours;

  @Option(names = "--threads", paramLabel = "N", description = "Cores to use.")
  private int threads = 1;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Only play this share of the next generation's games.")
  private @Nullable String shard;

  @Option(names = "--games", paramLabel = "N", description = "Self-play games in each.")
  private int games = 5000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a move in self-play.")
  private long nodes = 2000;

  @Option(
      names = "--branches",
      paramLabel = "N",
      description = "Positions inside each search to learn from too, on average.")
  private int branches = 4;

  @Option(names = "--window", paramLabel = "N", description = "Generations of games to train on.")
  private int window = 3;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "Passes over those games, or a share of one.")
  private double epochs = 1;

  @Option(names = "--rate", description = "The learning rate at the start.")
  private double rate = 0.0004;

  @Option(names = "--pairs", paramLabel = "N", description = "Pairs of games in the match.")
  private int pairs = 300;

  @Option(names = "--seed", paramLabel = "N", description = "Decides every game.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    if (hours != null && !(hours > 0)) {
      throw new IllegalArgumentException("--hours must be more than 0, not " + hours);
    }
    double nanos = hours == null ? Double.POSITIVE_INFINITY : hours * TimeUnit.HOURS.toNanos(1);
    long start = System.nanoTime();
    Learning learning =
        new Learning(
            directory,
            new Curriculum(games, nodes, branches, window, epochs, rate, pairs, seed),
            threads,
            () -> System.nanoTime() - start >= nanos,
            System.out::println);
    Network first = network == null ? Network.builtIn() : Network.read(network);
    if (shard != null) {
      SelfplayShard share = SelfplayShard.parse(shard);
      learning.playShard(first, share.index(), share.count());
    } else {
      learning.run(first, count != null ? count : hours != null ? Integer.MAX_VALUE : 1);
    }
    return 0;
  }
}

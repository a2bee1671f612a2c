package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tengen.eval.Network;
import tengen.train.Generations;

@Command(
    name = "generation",
    description = "Play, train, match against the best network and keep the winner.",
    showDefaultValues = true)
final class GenerationCommand implements Callable<Integer> {
  @Option(names = "--dir", paramLabel = "DIR", description = "Holds the games and best.net.")
  private Path directory = Path.of("generations");

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "The first best.net of a new directory, instead of the built-in network.")
  private @Nullable Path network;

  @Option(names = "--count", paramLabel = "N", description = "Generations to run.")
  private int count = 1;

  @Option(names = "--games", paramLabel = "N", description = "Self-play games in each.")
  private int games = 100_000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a move in self-play.")
  private long nodes = 2000;

  @Option(names = "--window", paramLabel = "N", description = "Generations of games to train on.")
  private int window = 4;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over those games.")
  private int epochs = 3;

  @Option(names = "--rate", description = "The learning rate at the start.")
  private double rate = 0.004;

  @Option(names = "--pairs", paramLabel = "N", description = "Pairs of games in the match.")
  private int pairs = 1000;

  @Option(names = "--seed", paramLabel = "N", description = "Decides every game.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    Generations generations =
        new Generations(directory, games, nodes, window, epochs, rate, pairs, seed);
    Network first = network == null ? Network.builtIn() : Network.read(network);
    for (int i = 0; i < count; i++) {
      generations.next(first, System.out::println);
    }
    return 0;
  }
}

package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.train.TrainingRun;

@Command(
    name = "train",
    description = "Fit the value and policy network to self-play games.",
    showDefaultValues = true)
final class TrainCommand implements Callable<Integer> {
  @Parameters(paramLabel = "GAMES", description = "Files from tengen selfplay.")
  private List<Path> data = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "The network. FILE.checkpoint is written after each epoch.")
  private Path out = Path.of("tengen.net");

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Go on from a checkpoint or a network.")
  private @Nullable Path from;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "Passes over the games, or a share of one; 0 writes the untrained network.")
  private double epochs = 4;

  @Option(names = "--rate", description = "The learning rate at the start.")
  private double rate = 0.004;

  @Option(names = "--seed", paramLabel = "N", description = "Decides first weights and order.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    new TrainingRun(data, from, epochs, rate, seed).run(out, System.out::println);
    return 0;
  }
}

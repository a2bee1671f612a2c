package tengen.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.eval.Network;

/**
 * Fits the network to self-play files.
 *
 * @param from a checkpoint or a network to start from; null for a fresh model
 * @param epochs passes over the games; with none, the network is the model that it starts from
 */
public record Trainer(List<Path> data, @Nullable Path from, int epochs, double rate, long seed) {
  public Trainer {
    TrainingRun.check(epochs, rate);
  }

  /** Where the checkpoint of a network file is written. */
  public static Path checkpointOf(Path network) {
    return TrainingRun.checkpointOf(network);
  }

  /** Writes a checkpoint after each epoch, and the network at the end. */
  public Network run(Path out, Consumer<String> progress) throws IOException {
    return new TrainingRun(data, from, epochs, rate, seed).run(out, progress).network();
  }
}

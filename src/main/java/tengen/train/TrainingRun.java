package tengen.train;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.eval.Network;
import tengen.records.TextFiles;
import tengen.rules.Internal;
import tengen.train.data.GameFile;
import tengen.train.fit.Checkpoint;
import tengen.train.fit.Fit;
import tengen.train.fit.Losses;

/** A {@link Trainer} whose epochs need not be whole, and which tells its held-out losses. */
@Internal
public record TrainingRun(
    List<Path> data, @Nullable Path from, double epochs, double rate, long seed) {
  /** A network, and its losses on the games that were held out. */
  public record Trained(Network network, Losses heldOut) {}

  public TrainingRun {
    check(epochs, rate);
  }

  static void check(double epochs, double rate) {
    if (!(epochs >= 0 && Double.isFinite(epochs) && rate > 0 && rate <= 1)) {
      throw new IllegalArgumentException("epochs must be 0 or more, and the rate from 0 to 1");
    }
  }

  static Path checkpointOf(Path network) {
    return network.resolveSibling(network.getFileName() + ".checkpoint");
  }

  /** Writes a checkpoint after each epoch, and the network at the end. */
  public Trained run(Path out, Consumer<String> progress) throws IOException {
    checkWritable(out);
    if (epochs > 0) {
      checkWritable(checkpointOf(out));
    }
    if (Files.isRegularFile(out) && Checkpoint.isOne(out)) {
      throw new IOException(out + " is a checkpoint, and a network would replace it");
    }
    Fit fit = new Fit(data, from, seed, progress);
    if (epochs > 0 && fit.trainingPositions() == 0) {
      throw new IllegalArgumentException("the self-play files hold no position to train on");
    }
    String origin = origin(fit);
    progress.accept(origin);
    Losses heldOut = null;
    for (int epoch = 1; epoch < epochs + 1; epoch++) {
      Losses training = fit.epoch(epochs, rate);
      heldOut = fit.validate();
      progress.accept("epoch " + epoch + ": training " + training + "; validation " + heldOut);
      TextFiles.write(checkpointOf(out), fit.toCheckpoint());
    }
    Network network = fit.toNetwork(origin);
    TextFiles.write(out, network.toBytes());
    return new Trained(network, heldOut == null ? fit.validate() : heldOut);
  }

  /** Before the work, not after it. */
  private static void checkWritable(Path file) throws IOException {
    if (GameFile.isOne(file)) {
      throw new IOException(file + " holds self-play games, and training would replace them");
    }
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory, not a file");
    }
    Path directory = file.toAbsolutePath().getParent();
    if (directory == null || !Files.isDirectory(directory)) {
      throw new IOException("cannot write " + file + ": its directory does not exist");
    }
    if (!Files.isWritable(Files.exists(file) ? file : directory)) {
      throw new IOException("cannot write " + file + ": permission denied");
    }
  }

  private String origin(Fit fit) {
    StringBuilder command = new StringBuilder("tengen train");
    if (from != null) {
      command.append(" --from ").append(from.getFileName());
    }
    command.append(" --epochs " + plain(epochs) + " --rate " + plain(rate) + " --seed " + seed);
    data.forEach(path -> command.append(' ').append(path.getFileName()));
    return command
        + " ("
        + fit.games()
        + " games, "
        + fit.trainingPositions()
        + " training positions)";
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}

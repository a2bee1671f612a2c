package tengen.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.eval.Layout;
import tengen.eval.Network;
import tengen.eval.VectorModule;
import tengen.records.TextFiles;

/**
 * Fits the network to self-play files.
 *
 * @param from a checkpoint or a network to start from; null for a fresh model
 * @param epochs passes over the games; with none, the network is the model that it starts from
 */
public record Trainer(List<Path> data, @Nullable Path from, int epochs, double rate, long seed) {
  private static final int BATCH = 512;
  private static final int WARM_UP_BATCHES = 100;

  public Trainer {
    if (epochs < 0 || !(rate > 0 && rate <= 1)) {
      throw new IllegalArgumentException("epochs must be 0 or more, and the rate from 0 to 1");
    }
  }

  /** Where the checkpoint of a network file is written. */
  public static Path checkpointOf(Path network) {
    return network.resolveSibling(network.getFileName() + ".checkpoint");
  }

  /** Writes a checkpoint after each epoch, and the network at the end. */
  public Network run(Path out, Consumer<String> progress) throws IOException {
    if (!VectorModule.load()) {
      throw new IOException(
          "training needs the module jdk.incubator.vector, which this Java lacks");
    }
    Model model = new Model(seed);
    if (from != null && Checkpoint.isOne(from)) {
      Checkpoint.readInto(model, from);
    } else if (from != null) {
      model.setParts(Decomposition.of(Network.read(from)));
    }
    List<PlayedGame> games = new ArrayList<>();
    for (Path path : data) {
      games.addAll(GameFile.read(path));
    }
    Samples samples = Samples.of(games);
    if (epochs > 0 && samples.training().isEmpty()) {
      throw new IllegalArgumentException("the self-play files hold no position to train on");
    }
    String origin = origin(games.size(), samples.training().size());
    progress.accept(origin);
    Pass pass = new Pass(model);
    Random random = new Random(seed);
    for (int epoch = 0; epoch < epochs; epoch++) {
      Losses training = epoch(model, pass, samples.shuffled(random), epoch, random);
      Losses validation = new Losses();
      for (Sample sample : samples.validation()) {
        pass.forward(sample, 0, 0);
        validation.add(pass);
      }
      progress.accept(
          "epoch " + (epoch + 1) + ": training " + training + "; validation " + validation);
      TextFiles.write(checkpointOf(out), Checkpoint.toBytes(model));
    }
    Network network = model.toNetwork(origin);
    TextFiles.write(out, network.toBytes());
    return network;
  }

  /** The rate falls in a straight line to zero over the whole run. */
  private Losses epoch(Model model, Pass pass, List<Sample> samples, int epoch, Random random) {
    Losses losses = new Losses();
    long batches = (samples.size() + BATCH - 1) / BATCH;
    for (int batch = 0; batch < batches; batch++) {
      int first = batch * BATCH;
      for (Sample sample : samples.subList(first, Math.min(samples.size(), first + BATCH))) {
        pass.forward(sample, random.nextInt(Layout.BLOCK_SIDE), random.nextInt(Layout.BLOCK_SIDE));
        pass.backward();
        losses.add(pass);
      }
      double done = epoch * batches + batch;
      double warmth = Math.min(1, (done + 1) / WARM_UP_BATCHES);
      model.step((float) (rate * warmth * (1 - done / (epochs * batches))));
    }
    return losses;
  }

  private String origin(int games, int positions) {
    StringBuilder command = new StringBuilder("tengen train");
    if (from != null) {
      command.append(" --from ").append(from.getFileName());
    }
    command.append(" --epochs " + epochs + " --rate " + rate + " --seed " + seed);
    data.forEach(path -> command.append(' ').append(path.getFileName()));
    return command + " (" + games + " games, " + positions + " training positions)";
  }

  /** Mean losses over some positions. */
  private static final class Losses {
    private double value;
    private double policy;
    private int values;
    private int policies;
    private int agreed;

    void add(Pass pass) {
      value += pass.valueLoss;
      values++;
      if (!Double.isNaN(pass.policyLoss)) {
        policy += pass.policyLoss;
        policies++;
        agreed += pass.policyAgrees ? 1 : 0;
      }
    }

    @Override
    public String toString() {
      return policies == 0
          ? "has too few games"
          : String.format(
              Locale.ROOT,
              "value %.5f, policy %.4f, best move %.1f%%",
              value / values,
              policy / policies,
              100.0 * agreed / policies);
    }
  }
}

package tengen.train.fit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.eval.Layout;
import tengen.eval.Network;
import tengen.eval.VectorModule;
import tengen.train.data.GameStore;
import tengen.train.data.PlayedGame;

/** One model, fitted to the games of some files. */
public final class Fit {
  private static final int BATCH = 1024;
  private static final int WARM_UP_BATCHES = 100;
  private static final long REPORT_NANOS = 20_000_000_000L;

  private final Model model;
  private final Pass pass;
  private final Boards boards = new Boards();
  private final Random random;
  private final GameStore store;
  private final Consumer<String> progress;
  private long trainingPositions;
  private long seen;
  private double epochsDone;
  private long reported;

  /** Starts from a checkpoint or a network, or with none from a rough guess. */
  public Fit(List<Path> data, @Nullable Path from, long seed, Consumer<String> progress)
      throws IOException {
    requireVectors();
    this.progress = progress;
    random = new Random(seed);
    model = new Model(seed);
    if (from != null && Checkpoint.isOne(from)) {
      Checkpoint.readInto(model, from);
    } else if (from != null) {
      model.setParts(Decomposition.of(Network.read(from)));
    }
    pass = new Pass(model);
    store = new GameStore(data, progress, this::count);
  }

  static void requireVectors() throws IOException {
    if (!VectorModule.load()) {
      throw new IOException(
          "training needs the module jdk.incubator.vector, which this Java lacks");
    }
  }

  private void count(PlayedGame game) {
    if (!game.isHeldOut()) {
      game.lines().forEach(line -> trainingPositions += Samples.of(line, boards).all().size());
    }
  }

  public long games() {
    return store.games();
  }

  public long trainingPositions() {
    return trainingPositions;
  }

  /**
   * The next pass over the games, or over a random share of them if less than one is left. The rate
   * falls in a straight line to zero over all the epochs.
   */
  public Losses epoch(double epochs, double rate) throws IOException {
    double share = Math.min(1, epochs - epochsDone);
    Losses losses = new Losses();
    reported = System.nanoTime();
    store.deal(
        random,
        heap -> {
          List<PlayedGame> games = drawn(heap, share);
          if (seen == 0) {
            survey(games);
          }
          double each = share * heap.size() / store.trainingLines() / games.size();
          for (PlayedGame game : games) {
            epochsDone += each;
            learn(game, Math.min(1, epochsDone / epochs), rate, losses);
          }
        });
    step(Math.min(1, epochsDone / epochs), rate);
    return losses;
  }

  /** Before the first step: learns the sizes of the layers' inputs, and which units are dead. */
  private void survey(List<PlayedGame> games) {
    games.stream()
        .flatMap(game -> Samples.of(game, boards).all().stream())
        .limit(2 * Layers.LEAST_EVIDENCE)
        .forEach(sample -> pass.forward(sample, 0, 0));
    model.forgetBatch();
    int dead = model.layers.revive(random);
    if (dead > 0) {
      progress.accept("units that were hardly ever active get a new start: " + dead);
    }
  }

  private List<PlayedGame> drawn(List<PlayedGame> heap, double share) {
    List<PlayedGame> games = new ArrayList<>(heap);
    Collections.shuffle(games, random);
    return games.subList(0, (int) Math.ceil(share * games.size()));
  }

  /** A line's positions stay together: spreading them teaches no more, and costs replaying. */
  private void learn(PlayedGame game, double done, double rate, Losses losses) {
    for (Sample sample : Samples.of(game, boards).all()) {
      pass.forward(sample, random.nextInt(Layout.BLOCK_SIDE), random.nextInt(Layout.BLOCK_SIDE));
      pass.backward();
      losses.add(pass, sample);
      if (++seen % BATCH == 0) {
        step(done, rate);
      }
    }
    if (System.nanoTime() - reported > REPORT_NANOS) {
      reported = System.nanoTime();
      progress.accept(String.format(Locale.ROOT, "trained %.0f%%: %s", 100 * done, losses));
    }
  }

  private void step(double done, double rate) {
    double warmth = Math.min(1, seen / (double) (BATCH * WARM_UP_BATCHES));
    model.step((float) (rate * warmth * (1 - done)));
  }

  /** On the games that are held out. */
  public Losses validate() throws IOException {
    Losses losses = new Losses();
    for (PlayedGame game : store.heldOut()) {
      for (Sample sample : Samples.of(game, boards).all()) {
        pass.forward(sample, 0, 0);
        losses.add(pass, sample);
      }
    }
    model.forgetBatch();
    return losses;
  }

  public byte[] toCheckpoint() {
    return Checkpoint.toBytes(model);
  }

  public Network toNetwork(String origin) {
    return model.toNetwork(origin);
  }
}

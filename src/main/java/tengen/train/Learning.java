package tengen.train;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.eval.Network;
import tengen.records.TextFiles;
import tengen.rules.Internal;
import tengen.train.curve.CurvePage;
import tengen.train.curve.Measurement;
import tengen.train.data.GameFile;
import tengen.train.fit.Losses;
import tengen.train.selfplay.Workers;

/**
 * Plays, trains, measures and promotes, one generation after another, in a {@link RunDirectory}.
 */
@Internal
public final class Learning {
  private final RunDirectory directory;
  private final Curriculum curriculum;
  private final int threads;
  private final BooleanSupplier timeIsUp;
  private final Consumer<String> progress;

  /** When the time is up self-play stops, but a generation whose games are played is finished. */
  public Learning(
      Path directory,
      Curriculum curriculum,
      int threads,
      BooleanSupplier timeIsUp,
      Consumer<String> progress) {
    Selfplay.checkThreads(threads);
    this.directory = new RunDirectory(directory);
    this.curriculum = curriculum;
    this.threads = threads;
    this.timeIsUp = timeIsUp;
    this.progress = progress;
  }

  /**
   * Runs so many generations, or until the time is up. A new directory starts from {@code first}.
   * Returns whether the last network that was trained was kept.
   */
  @SuppressWarnings("try")
  public boolean run(Network first, int count) throws IOException {
    directory.begin(first);
    boolean kept = false;
    try (FileChannel lock = GameFile.openLocked(directory.path().resolve("lock"))) {
      for (int left = count; left > 0 && !timeIsUp.getAsBoolean(); left--) {
        int generation = directory.firstUnfinished();
        progress.accept("generation " + generation);
        if (!Files.exists(directory.file(generation, "net"))
            && !play(generation, 1, 1, threads, timeIsUp, progress)) {
          progress.accept("the time is up; the same command goes on from here");
          break;
        }
        kept = finish(generation, left > 1);
      }
    }
    return kept;
  }

  /** Only plays one share of the unfinished generation's games. Other machines may do the same. */
  public void playShard(Network first, int shard, int shards) throws IOException {
    directory.begin(first);
    int generation = directory.firstUnfinished();
    progress.accept("generation " + generation);
    play(generation, shard, shards, threads, timeIsUp, progress);
  }

  /** Returns whether the games are all played. */
  private boolean play(
      int generation,
      int shard,
      int shards,
      int players,
      BooleanSupplier stop,
      Consumer<String> lines)
      throws IOException {
    Network best = Network.read(directory.best());
    long seed = curriculum.seed() + generation;
    Selfplay run =
        new Selfplay(
            best, League.MIX, curriculum.nodes(), seed, shard, shards, curriculum.branches());
    BitSet played = directory.played(generation);
    return played.nextClearBit(0) >= curriculum.games()
        || run.run(
            directory.gamesFileFor(generation, run),
            curriculum.games(),
            played,
            players,
            stop,
            lines);
  }

  private boolean finish(int generation, boolean anotherFollows) throws IOException {
    Path record = directory.file(generation, "json");
    if (!Files.exists(record)) {
      Measurement.HeldOut heldOut = null;
      if (!Files.exists(directory.file(generation, "net"))) {
        heldOut = anotherFollows && threads > 1 ? trainWhilePlaying(generation) : train(generation);
      }
      new Examiner(directory, curriculum).measure(generation, heldOut, threads).write(record);
    }
    List<Measurement> curve = directory.measurements(generation);
    Measurement measured = curve.get(curve.size() - 1);
    if (measured.kept()) {
      TextFiles.write(directory.best(), Files.readAllBytes(directory.file(generation, "net")));
    }
    TextFiles.write(directory.path().resolve("curve.html"), CurvePage.of(curve));
    if (Files.exists(directory.file(generation - 1, "json"))) {
      // Only the latest is ever used, and a long run would fill the disk with them.
      Files.deleteIfExists(directory.file(generation - 1, "net.checkpoint"));
    }
    String result =
        String.format(
            Locale.ROOT,
            "the new network scored %.1f%% in %d games: %s",
            100 * measured.score(),
            measured.games(),
            measured.kept() ? "it is now best.net" : "best.net stays");
    TextFiles.write(directory.file(generation, "result"), result + "\n");
    progress.accept(
        "after %d positions: %s Elo against %s"
            .formatted(measured.positions(), measured.elo(), measured.opponent()));
    progress.accept(result);
    return measured.kept();
  }

  /** Training takes one thread, so the others begin the next generation's games. */
  private Measurement.@Nullable HeldOut trainWhilePlaying(int generation) throws IOException {
    AtomicBoolean trained = new AtomicBoolean();
    CompletableFuture<?> playing =
        Workers.start(() -> play(generation + 1, 1, 1, threads - 1, trained::get, quiet -> {}));
    try {
      return train(generation);
    } finally {
      trained.set(true);
      Workers.await(playing);
    }
  }

  private Measurement.@Nullable HeldOut train(int generation) throws IOException {
    Path checkpoint = directory.file(generation - 1, "net.checkpoint");
    Losses losses =
        new TrainingRun(
                directory.games(generation - curriculum.window() + 1, generation),
                Files.exists(checkpoint) ? checkpoint : directory.best(),
                curriculum.epochs(),
                curriculum.rate(),
                curriculum.seed() + generation)
            .run(directory.file(generation, "net"), progress)
            .heldOut();
    return losses.isEmpty()
        ? null
        : new Measurement.HeldOut(losses.valueExcess(), losses.policy(), losses.agreement());
  }
}

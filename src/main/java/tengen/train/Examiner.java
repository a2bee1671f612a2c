package tengen.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.eval.Network;
import tengen.records.TextFiles;
import tengen.train.curve.Measurement;
import tengen.train.curve.Rating;

/**
 * Measures each new network against a fixed earlier one. One generation's gain is far smaller than
 * a match's error, so a network is kept unless it does clearly worse than the best one did.
 */
record Examiner(RunDirectory directory, Curriculum curriculum) {
  /** The games of the match are longer than those of self-play by this factor. */
  private static final int NODES_FACTOR = 2;

  /** A match this one-sided says little, so the best network becomes the new opponent. */
  private static final int OUTGROWN_ELO = 250;

  /** A network's file, and how the best network fares against it. */
  private record Yardstick(Path file, Rating best) {}

  Measurement measure(int generation, Measurement.@Nullable HeldOut heldOut, int threads)
      throws IOException {
    List<Measurement> earlier = directory.measurements(generation - 1);
    Yardstick yardstick = yardstick(generation, earlier);
    Duel duel =
        Duel.play(
            Network.read(directory.file(generation, "net")),
            Network.read(yardstick.file()),
            curriculum.pairs(),
            NODES_FACTOR * curriculum.nodes(),
            curriculum.seed() + generation,
            threads);
    Rating elo = Rating.of(duel.elo());
    Measurement last = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
    long positions =
        last == null
            ? directory.positions(1, generation)
            : last.positions() + directory.positions(last.generation() + 1, generation);
    return new Measurement(
        Measurement.VERSION,
        generation,
        positions,
        yardstick.file().getFileName().toString(),
        2 * curriculum.pairs(),
        duel.score(),
        elo,
        heldOut,
        !elo.isClearlyBelow(yardstick.best()));
  }

  private Yardstick yardstick(int generation, List<Measurement> earlier) throws IOException {
    for (int i = earlier.size() - 1; i >= 0; i--) {
      Measurement measured = earlier.get(i);
      Path network = directory.file(measured.generation(), "net");
      Path opponent = directory.path().resolve(measured.opponent());
      if (isBest(opponent)) {
        return new Yardstick(opponent, Rating.EQUAL);
      }
      if (measured.kept() && isBest(network)) {
        return measured.elo().estimate() < OUTGROWN_ELO && Files.exists(opponent)
            ? new Yardstick(opponent, measured.elo())
            : new Yardstick(network, Rating.EQUAL);
      }
    }
    // The run's first network, or one that somebody has put in its place.
    Path copy = directory.file(generation - 1, "best.net");
    TextFiles.write(copy, Files.readAllBytes(directory.best()));
    return new Yardstick(copy, Rating.EQUAL);
  }

  private boolean isBest(Path network) throws IOException {
    return Files.exists(network) && Files.mismatch(network, directory.best()) < 0;
  }
}

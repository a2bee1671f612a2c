package tengen.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import tengen.eval.Network;

/**
 * A directory that improves its {@code best.net} one generation at a time, on one thread: play,
 * train, match, and keep the new network unless it is clearly weaker. A stopped one resumes.
 *
 * @param window how many of the latest generations' games to train on
 * @param pairs the pairs of games that measure the new network
 */
public record Generations(
    Path directory,
    int games,
    long nodes,
    int window,
    int epochs,
    double rate,
    int pairs,
    long seed) {

  public Generations {
    Curriculum.check(games, window, epochs, pairs);
  }

  /** Runs the next generation. The first starts from {@code first}. Returns whether it was kept. */
  public boolean next(Network first, Consumer<String> progress) throws IOException {
    Curriculum curriculum = new Curriculum(games, nodes, 0, window, epochs, rate, pairs, seed);
    return new Learning(directory, curriculum, 1, () -> false, progress).run(first, 1);
  }
}

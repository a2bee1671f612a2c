package tengen.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import tengen.eval.Network;
import tengen.records.TextFiles;

/**
 * A directory that improves its {@code best.net} one generation at a time: play, train, match, keep
 * the winner. Generation N leaves {@code gN.games}, {@code gN.net} and, last, {@code gN.result}, so
 * a stopped one resumes.
 *
 * @param window how many of the latest generations' games to train on
 * @param pairs the pairs of games between the new network and the best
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

  /** The games of the deciding match are longer than those of self-play by this factor. */
  private static final int MATCH_NODES_FACTOR = 2;

  public Generations {
    if (games < 1 || window < 1 || epochs < 1 || pairs < 1) {
      throw new IllegalArgumentException("games, window, epochs and pairs must be 1 or more");
    }
  }

  /** Runs the next generation. The first starts from {@code first}. Returns whether it won. */
  public boolean next(Network first, Consumer<String> progress) throws IOException {
    Files.createDirectories(directory);
    Path bestFile = directory.resolve("best.net");
    if (!Files.exists(bestFile)) {
      TextFiles.write(bestFile, first.toBytes());
    }
    int number = 1;
    while (Files.exists(file(number, "result"))) {
      number++;
    }
    Network best = Network.read(bestFile);
    progress.accept("generation " + number);
    new Selfplay(best, League.MIX, nodes, seed + number, 1, 1)
        .run(file(number, "games"), games, progress);

    List<Path> data = new ArrayList<>();
    for (int i = Math.max(1, number - window + 1); i <= number; i++) {
      data.add(file(i, "games"));
    }
    Path checkpoint = Trainer.checkpointOf(file(number - 1, "net"));
    Network trained =
        new Trainer(
                data, Files.exists(checkpoint) ? checkpoint : bestFile, epochs, rate, seed + number)
            .run(file(number, "net"), progress);

    double score = Duel.score(trained, best, pairs, MATCH_NODES_FACTOR * nodes, seed + number);
    boolean won = score > 0.5;
    String result =
        String.format(
            Locale.ROOT,
            "the new network scored %.1f%% in %d games: %s",
            100 * score,
            2 * pairs,
            won ? "it is now best.net" : "best.net stays");
    if (won) {
      TextFiles.write(bestFile, trained.toBytes());
    }
    TextFiles.write(file(number, "result"), result + "\n");
    progress.accept(result);
    return won;
  }

  private Path file(int number, String ending) {
    return directory.resolve("g" + number + "." + ending);
  }
}

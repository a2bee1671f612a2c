package tengen.play.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.rules.Size;

/**
 * Reads what there is to study: games in any format of {@link tengen.records.Records}, or set-up
 * positions, one a line, as {@code side;black stones;white stones;name}.
 */
public final class Problems {
  private Problems() {}

  /** Everything that a FILE|POS argument names, at least one. The size is as for Records. */
  public static List<Problem> read(String source, @Nullable Size size) throws IOException {
    GameSource games = GameSource.ofArgument(source, ReadOptions.NONE.withSize(size));
    return games.all().stream().map(entry -> new Problem(games, entry)).toList();
  }

  /** The file that a FILE|POS argument names, if there is one. */
  public static Optional<Path> file(String source) {
    return GameSource.file(source);
  }

  /** The problem with this number, counted from one; refuses a number that is not there. */
  public static Problem pick(List<Problem> problems, int number) {
    if (number < 1 || number > problems.size()) {
      throw new IllegalArgumentException(
          "there is no game or position " + number + ": the source holds " + problems.size());
    }
    return problems.get(number - 1);
  }
}

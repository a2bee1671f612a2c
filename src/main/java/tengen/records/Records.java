package tengen.records;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.source.Selection;
import tengen.rules.Size;

/**
 * Reads games in any format. A size given to these methods serves for records that state none; if
 * it is null, they get 15x15, or 20x20 when their moves need it. Broken input is refused by an
 * {@link IllegalArgumentException} with the file, line and cause. A guessed encoding, and a game
 * that looks like Go, are among a record's repairs.
 */
public final class Records {
  private Records() {}

  /** Every game in a file, at least one; of a game with variations, its main line. */
  public static List<GameRecord> read(Path file, @Nullable Size size) throws IOException {
    return all(GameSource.ofFile(file, ReadOptions.NONE.withSize(size)));
  }

  /** Every game in a text, at least one. */
  public static List<GameRecord> parse(String text, @Nullable Size size) {
    try {
      return all(GameSource.ofText(text, ReadOptions.NONE.withSize(size)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What a command's FILE|POS argument names: a file's first game, or else moves such as h8i9. */
  public static GameRecord resolve(String fileOrPos, @Nullable Size size) throws IOException {
    GameSource source = GameSource.ofArgument(fileOrPos, ReadOptions.NONE.withSize(size));
    return source.pick(Selection.ALL).entry().recordEvenOfGo();
  }

  /** Every game that a FILE|POS argument names, at least one. */
  public static List<GameRecord> resolveAll(String fileOrPos, @Nullable Size size)
      throws IOException {
    return all(GameSource.ofArgument(fileOrPos, ReadOptions.NONE.withSize(size)));
  }

  /** The game with this number, counted from one; refuses a number that is not there. */
  public static GameRecord game(List<GameRecord> games, int number) {
    if (number < 1 || number > games.size()) {
      throw new IllegalArgumentException(
          "there is no game " + number + ": the record holds " + games.size());
    }
    return games.get(number - 1);
  }

  private static List<GameRecord> all(GameSource source) throws IOException {
    List<GameRecord> games = new ArrayList<>();
    source.forEach(Selection.ALL, entry -> games.add(entry.recordEvenOfGo()));
    return List.copyOf(games);
  }
}

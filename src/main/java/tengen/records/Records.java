package tengen.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.rules.Size;

/**
 * Reads games in any format. A size given to these methods serves for records that state none; if
 * it is null, they get 15x15, or 20x20 when their moves need it. Broken input is refused by an
 * {@link IllegalArgumentException} with the file, line and cause.
 */
public final class Records {
  private static final Size USUAL = Size.square(15);
  private static final Size LARGE = Size.square(20);
  private static final Pattern ONLY_IN_PATHS = Pattern.compile("[./\\\\]");

  private Records() {}

  /** Every game in a file, at least one; of an SGF game, its main line. */
  public static List<GameRecord> read(Path file, @Nullable Size size) throws IOException {
    return Source.read(file, size).games();
  }

  /** Every game in a text, at least one. */
  public static List<GameRecord> parse(String text, @Nullable Size size) {
    return Source.parse(text, "", size).games();
  }

  /** What a command's FILE|POS argument names: a file's first game, or else moves such as h8i9. */
  public static GameRecord resolve(String fileOrPos, @Nullable Size size) throws IOException {
    return source(fileOrPos, size).games().get(0);
  }

  /** Every game that a FILE|POS argument names, at least one. */
  public static List<GameRecord> resolveAll(String fileOrPos, @Nullable Size size)
      throws IOException {
    return source(fileOrPos, size).games();
  }

  /** The game with this number, counted from one; refuses a number that is not there. */
  public static GameRecord game(List<GameRecord> games, int number) {
    if (number < 1 || number > games.size()) {
      throw new IllegalArgumentException(
          "there is no game " + number + ": the record holds " + games.size());
    }
    return games.get(number - 1);
  }

  static Source source(String fileOrPos, @Nullable Size size) throws IOException {
    if (isFile(fileOrPos)) {
      return Source.read(Path.of(fileOrPos), size);
    }
    if (ONLY_IN_PATHS.matcher(fileOrPos).find()) {
      throw new NoSuchFileException(fileOrPos);
    }
    String moves = Openings.withoutComment(fileOrPos);
    GameRecord game =
        Lines.at(
            Lines.quote(fileOrPos) + " is neither a file nor a position",
            () -> onLikelyBoard(size, board -> PosGames.game(moves, board)));
    return new Source(List.of(game), List.of());
  }

  static <T> T onLikelyBoard(@Nullable Size given, Function<Size, T> reader) {
    if (given != null) {
      return reader.apply(given);
    }
    try {
      return reader.apply(USUAL);
    } catch (IllegalArgumentException e) {
      // A fault other than the board's size comes up again.
      return reader.apply(LARGE);
    }
  }

  private static boolean isFile(String name) {
    try {
      Path path = Path.of(name);
      // A file behind a closed directory should be reported as that, not as missing.
      return !name.isEmpty()
          && (Files.exists(path) || (path.getParent() != null && !Files.notExists(path)));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}

package tengen.play.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord;
import tengen.records.GameRecord.Header;
import tengen.records.GameRecord.Move;
import tengen.records.Records;
import tengen.records.TextFiles;
import tengen.rules.Pos;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Reads what there is to study: games in any format of {@link Records}, or set-up positions, one a
 * line, as {@code side;black stones;white stones;name}.
 */
public final class Problems {
  private static final Size USUAL = Size.square(15);
  private static final int FIELDS = 4;

  /** SGF has semicolons too, but not before its first bracket. */
  private static final Pattern SET_UP = Pattern.compile("[^;(\\[]*;[^(\\[]*(;.*)?");

  private Problems() {}

  /** Everything that a FILE|POS argument names, at least one. The size is as for Records. */
  public static List<Problem> read(String source, @Nullable Size size) throws IOException {
    Optional<Path> file = file(source);
    String text = file.isPresent() ? TextFiles.read(file.get()) : source;
    List<String> lines = text.lines().map(line -> line.replace('\u00A0', ' ').strip()).toList();
    String first = lines.stream().filter(Problems::hasContent).findFirst().orElse("");
    List<Problem> problems = new ArrayList<>();
    if (SET_UP.matcher(first).matches()) {
      for (int i = 0; i < lines.size(); i++) {
        if (hasContent(lines.get(i))) {
          String place = file.isPresent() ? source + ": line " + (i + 1) : "";
          problems.add(setUp(problems.size() + 1, lines.get(i), place, size));
        }
      }
      return problems;
    }
    // A pipe can be read only once.
    boolean pipe = file.isPresent() && !Files.isRegularFile(file.get());
    List<GameRecord> games = pipe ? Records.parse(text, size) : Records.resolveAll(source, size);
    for (GameRecord game : games) {
      int number = problems.size() + 1;
      String place = games.size() > 1 ? source + ": game " + number : source;
      problems.add(new Problem(number, "", file.isPresent() ? place : "", () -> game));
    }
    return problems;
  }

  /** The file that a FILE|POS argument names, if there is one. */
  public static Optional<Path> file(String source) {
    try {
      return Optional.of(Path.of(source)).filter(path -> !source.isEmpty() && Files.exists(path));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** The problem with this number, counted from one; refuses a number that is not there. */
  public static Problem pick(List<Problem> problems, int number) {
    if (number < 1 || number > problems.size()) {
      throw new IllegalArgumentException(
          "there is no game or position " + number + ": the source holds " + problems.size());
    }
    return problems.get(number - 1);
  }

  private static boolean hasContent(String line) {
    return !line.isEmpty() && !line.startsWith("#");
  }

  private static Problem setUp(int number, String line, String place, @Nullable Size size) {
    String[] fields = line.split(";", FIELDS);
    String name = fields.length == FIELDS ? fields[FIELDS - 1] : "";
    return new Problem(number, name, place, () -> record(fields, size == null ? USUAL : size));
  }

  private static GameRecord record(String[] fields, Size size) {
    if (fields.length < FIELDS - 1) {
      throw new IllegalArgumentException(
          "a set-up position is 'side to move;black stones;white stones', such as 'b;h8i9;h9'");
    }
    Stone toMove =
        switch (fields[0].strip().toLowerCase(Locale.ROOT)) {
          case "b", "black" -> Stone.BLACK;
          case "w", "white" -> Stone.WHITE;
          default -> throw new IllegalArgumentException("the side to move must be b or w");
        };
    List<Move> stones = new ArrayList<>();
    Pos.parse(fields[1]).forEach(point -> stones.add(new Move(Stone.BLACK, point, 0)));
    Pos.parse(fields[2]).forEach(point -> stones.add(new Move(Stone.WHITE, point, 0)));
    return new GameRecord(size, null, stones, List.of(), toMove, Header.UNKNOWN, null);
  }
}

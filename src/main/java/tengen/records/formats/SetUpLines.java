package tengen.records.formats;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Placement;
import tengen.records.text.Lines;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;
import tengen.rules.Stone;

/** Positions, one a line, as {@code side to move;black stones;white stones;name}. */
public final class SetUpLines {
  private static final int FIELDS = 4;

  /** A wrong side still counts if stones follow, so that it gets the right complaint. */
  private static final Pattern LINE =
      Pattern.compile(
          "(?i)(b|w|black|white)\\s*;[^;\\[]*(;.*)?|[a-z]+\\s*;\\s*([a-z]{1,2}\\d[^;]*)?;.*");

  private SetUpLines() {}

  public static boolean begins(String line) {
    return LINE.matcher(unquoted(line)).matches();
  }

  public static void read(Lines lines, Notation notation, Consumer<Draft> sink) {
    while (lines.nextContent()) {
      if (lines.text().chars().allMatch(c -> c == ';')) {
        continue;
      }
      String[] fields = unquoted(lines.text()).split(";", FIELDS);
      String place = "line " + lines.number();
      sink.accept(
          new Draft(
              Map.of(
                  Info.NAME,
                  fields.length == FIELDS
                      ? fields[FIELDS - 1].replaceFirst("(?<![;\\s])[;\\s]++$|^[;\\s]++$", "")
                      : ""),
              notes -> Lines.at(place, () -> tree(fields, notation))));
    }
  }

  /** A spreadsheet may put quotes round every cell. */
  private static String unquoted(String line) {
    return line.startsWith("\"") ? line.replaceAll("^\"|\"$|\"(?=;)|(?<=;)\"", "") : line;
  }

  private static GameTree tree(String[] fields, Notation notation) {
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
    Size size = Objects.requireNonNullElse(notation.size(), Notation.USUAL);
    List<Point> black = Pos.parse(fields[1]);
    List<Point> white = Pos.parse(fields[2]);
    Grid grid = new Grid(size);
    black.forEach(point -> grid.place(point, Stone.BLACK));
    white.forEach(point -> grid.place(point, Stone.WHITE));
    GameTree tree = new GameTree(size);
    tree.root()
        .setPlacement(
            new Placement(
                notation.rows().flip(black, size),
                notation.rows().flip(white, size),
                List.of(),
                toMove));
    return tree;
  }
}

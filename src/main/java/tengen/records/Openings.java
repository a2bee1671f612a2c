package tengen.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.records.text.Lines;
import tengen.rules.Grid;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Opening lists: one opening a line, Black first, in pos notation ({@code h8i9}) or as offsets from
 * the centre ({@code 0,0, 1,1}). Blank lines are skipped, and {@code #} starts a comment.
 */
public final class Openings {
  private static final Pattern OFFSET_WORD = Pattern.compile("[^\\s,;]+");
  private static final Pattern OFFSET = Pattern.compile("[+-]?[0-9]{1,4}");

  /** A spreadsheet's error, such as #N/A or #REF!, is a damaged move and not a comment. */
  private static final Pattern COMMENT = Pattern.compile("#(?!N/A|[A-Z]{3,5}(?:/0)?[!?])");

  /** Far more than a full board takes in either notation. */
  private static final int MAX_LINE_LENGTH = 20_000;

  private Openings() {}

  /** The openings in a file, at least one; a bad one is refused with its file, line and cause. */
  public static List<List<Point>> read(Path file, Size size) throws IOException {
    return read(file, size, Rows.TOP);
  }

  /** The same, with names such as h8 read under these rows. Offsets do not depend on them. */
  @Internal
  public static List<List<Point>> read(Path file, Size size, Rows rows) throws IOException {
    String text = TextFiles.read(file);
    return Lines.at(file.toString(), () -> parse(text, size, rows));
  }

  /** The openings in a text. Every point is on the board and free; fives are not looked for. */
  public static List<List<Point>> parse(String text, Size size) {
    return parse(text, size, Rows.TOP);
  }

  private static List<List<Point>> parse(String text, Size size, Rows rows) {
    List<List<Point>> openings = new ArrayList<>();
    Lines lines = new Lines(text);
    while (lines.next()) {
      String line = withoutComment(lines.text());
      if (!line.isEmpty()) {
        openings.add(Lines.at("line " + lines.number(), () -> opening(line, size, rows)));
      }
    }
    if (openings.isEmpty()) {
      throw new IllegalArgumentException("there is no opening in it");
    }
    return List.copyOf(openings);
  }

  /** The moves on a line, without a comment, quotes or a spreadsheet's empty cells around them. */
  @Internal
  public static String withoutComment(String line) {
    Matcher comment = COMMENT.matcher(line);
    String moves = comment.find() ? line.substring(0, comment.start()) : line;
    return moves.replace('"', ' ').replace(',', ' ').replace(';', ' ').strip();
  }

  @Internal
  public static boolean isOffsets(String line) {
    return "+-0123456789".indexOf(line.charAt(0)) >= 0;
  }

  @Internal
  public static List<Point> opening(String line, Size size, Rows rows) {
    if (line.length() > MAX_LINE_LENGTH) {
      throw new IllegalArgumentException(
          "the moves take more than the limit of " + MAX_LINE_LENGTH + " characters");
    }
    List<Point> moves = isOffsets(line) ? offsets(line, size) : Pos.parse(line);
    Grid grid = new Grid(size);
    for (int i = 0; i < moves.size(); i++) {
      Point move = moves.get(i);
      if (!grid.isEmpty(move)) {
        String cause = size.contains(move) ? " is occupied" : " is off the " + size + " board";
        throw new IllegalArgumentException("move " + (i + 1) + ": " + move + cause);
      }
      grid.place(move, Stone.ofMove(i));
    }
    return isOffsets(line) ? List.copyOf(moves) : rows.flip(moves, size);
  }

  private static List<Point> offsets(String line, Size size) {
    List<Point> moves = new ArrayList<>();
    Matcher words = OFFSET_WORD.matcher(line);
    while (words.find()) {
      int dx = offset(words.group());
      if (!words.find()) {
        throw new IllegalArgumentException("the last offset, " + dx + ", has no second number");
      }
      int dy = offset(words.group());
      Point move = new Point(size.centre().x() + dx, size.centre().y() + dy);
      if (!size.contains(move)) {
        throw new IllegalArgumentException(
            "move %s: offset %s,%s is off the %s board".formatted(moves.size() + 1, dx, dy, size));
      }
      moves.add(move);
    }
    return moves;
  }

  private static int offset(String word) {
    if (!OFFSET.matcher(word).matches()) {
      throw new IllegalArgumentException(Lines.quote(word) + " is not an offset such as -2");
    }
    return Integer.parseInt(word);
  }
}

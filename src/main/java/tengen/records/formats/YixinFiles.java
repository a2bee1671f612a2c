package tengen.records.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tengen.records.text.Lines;
import tengen.rules.Point;
import tengen.rules.Size;

/** Yixin-Board's .sav, and the binary .pos that it shares with RenLib. */
public final class YixinFiles {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
  private static final Pattern MOVE = Pattern.compile("(\\d{1,2})\\s+(\\d{1,2})");

  private YixinFiles() {}

  /** Whether these first lines are a height, a width and a count. */
  public static boolean isSav(List<String> lines) {
    return lines.size() >= 3 && lines.stream().limit(3).allMatch(NUMBER.asMatchPredicate());
  }

  /** The height, the width and the count, and then a line {@code row column} for each move. */
  public static Draft sav(Lines lines) {
    int height = number(lines, "the board's height");
    int width = number(lines, "the board's width");
    Size size = Lines.at("line " + lines.number(), () -> new Size(width, height));
    int count = number(lines, "the number of moves");
    List<Point> moves = new ArrayList<>();
    while (lines.next()) {
      Matcher move = MOVE.matcher(lines.text());
      if (!move.matches()) {
        throw lines.complaint("is not a row and a column such as '7 7'");
      }
      if (moves.size() == count) {
        throw lines.complaint("comes after the " + count + " moves that the file announces");
      }
      moves.add(new Point(Integer.parseInt(move.group(2)), Integer.parseInt(move.group(1))));
    }
    if (moves.size() < count) {
      throw Lines.error(
          lines.number(), "the file ends after " + moves.size() + " of its " + count + " moves");
    }
    return new Draft(Map.of(), notes -> Notation.drawn(size, moves));
  }

  /** The format has no header, so all of it must fit: a count, and as many different points. */
  public static boolean isBinaryPos(byte[] bytes) {
    return bytes.length > 0
        && Byte.toUnsignedInt(bytes[0]) == bytes.length - 1
        && cells(bytes).filter(cell -> cell < Notation.USUAL.area()).distinct().count()
            == bytes.length - 1;
  }

  /** After the count, a byte for each move: 15 times its column, and its row. */
  public static Draft binaryPos(byte[] bytes) {
    if (!isBinaryPos(bytes)) {
      throw new IllegalArgumentException(
          "it is a damaged pos file: its first byte should count the different points that follow");
    }
    int side = Notation.USUAL.width();
    List<Point> moves = cells(bytes).mapToObj(cell -> new Point(cell / side, cell % side)).toList();
    return new Draft(Map.of(), notes -> Notation.drawn(Notation.USUAL, moves));
  }

  private static IntStream cells(byte[] bytes) {
    return IntStream.range(1, bytes.length).map(i -> Byte.toUnsignedInt(bytes[i]));
  }

  private static int number(Lines lines, String what) {
    if (!lines.next()) {
      throw Lines.error(lines.number(), "the file ends before " + what);
    }
    if (!NUMBER.matcher(lines.text()).matches()) {
      throw lines.complaint("is not " + what);
    }
    return Integer.parseInt(lines.text());
  }
}

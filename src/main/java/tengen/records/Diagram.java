package tengen.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * A board in plain ASCII: X is Black, O is White and # a blocked point. Row 1 is at the top, as
 * Piskvork draws it. Each method adds to the picture and returns this diagram.
 */
public final class Diagram {
  private static final int ROW_LABEL_WIDTH = 2;

  private final Grid grid;
  private final Map<Point, String> labels = new HashMap<>();
  private @Nullable Point highlighted;
  private Rows rows = Rows.TOP;

  private Diagram(Grid grid) {
    this.grid = grid;
  }

  /** A picture of a copy of this grid. */
  public static Diagram of(Grid grid) {
    return new Diagram(grid.copy());
  }

  /** Labels the rows from this edge; the stones stay where they are. */
  public Diagram rows(Rows counted) {
    rows = counted;
    return this;
  }

  /** Numbers stones that are on the board from 1, as X1, O2 and so on. */
  public Diagram number(List<Point> stones) {
    for (int i = 0; i < stones.size(); i++) {
      number(stones.get(i), i + 1);
    }
    return this;
  }

  void number(Point stone, int number) {
    labels.put(stone, symbol(stone) + number);
  }

  /** Plays a line of alternating moves on empty points, and numbers it from 1. */
  public Diagram line(Stone first, List<Point> moves) {
    for (int i = 0; i < moves.size(); i++) {
      grid.place(moves.get(i), i % 2 == 0 ? first : first.opponent());
    }
    return number(moves);
  }

  /** Shows a short label on a point, in place of what is there. */
  public Diagram mark(Point point, String label) {
    labels.put(point, label);
    return this;
  }

  /** Puts one point, usually the last move, in parentheses. */
  public Diagram highlight(Point point) {
    highlighted = point;
    return this;
  }

  /** The picture; every line ends in LF. */
  @Override
  public String toString() {
    Size size = grid.size();
    int width = Point.columnName(size.width() - 1).length();
    for (String label : labels.values()) {
      width = Math.max(width, label.length());
    }
    StringBuilder columns = new StringBuilder(" ".repeat(ROW_LABEL_WIDTH + 1));
    for (int x = 0; x < size.width(); x++) {
      columns.append(padded(Point.columnName(x), width + 1));
    }
    StringBuilder text = new StringBuilder().append(columns).append('\n');
    for (int y = 0; y < size.height(); y++) {
      text.append(row(y, width)).append('\n');
    }
    return text.append(columns).append('\n').toString();
  }

  private String row(int y, int width) {
    String number = String.valueOf(rows.flip(new Point(0, y), grid.size()).y() + 1);
    StringBuilder row = new StringBuilder(padded(number, ROW_LABEL_WIDTH)).append(' ');
    int open = -1;
    int close = -1;
    for (int x = 0; x < grid.size().width(); x++) {
      Point point = new Point(x, y);
      String label = labels.getOrDefault(point, symbol(point));
      row.append(padded(label, width + 1));
      if (point.equals(highlighted)) {
        open = row.length() - label.length() - 1;
        close = row.length();
      }
    }
    row.append("  ").append(number);
    if (open >= 0) {
      row.setCharAt(open, '(');
      row.setCharAt(close, ')');
    }
    return row.toString();
  }

  private String symbol(Point point) {
    Stone stone = grid.at(point);
    if (stone == null) {
      return grid.isBlocked(point) ? "#" : ".";
    }
    return stone == Stone.BLACK ? "X" : "O";
  }

  private static String padded(String text, int width) {
    return " ".repeat(width - text.length()) + text;
  }
}

package tengen.rules;

import java.util.ArrayList;
import java.util.List;

/** Pos notation: points written one after another, such as {@code h8i9}. */
public final class Pos {
  private Pos() {}

  /** Reads points in either letter case; spaces and commas between them are allowed. */
  public static List<Point> parse(String text) {
    List<Point> points = new ArrayList<>();
    int i = 0;
    while (i < text.length()) {
      if (isSeparator(text.charAt(i))) {
        i++;
        continue;
      }
      int start = i;
      while (i < text.length()
          && !Character.isDigit(text.charAt(i))
          && !isSeparator(text.charAt(i))) {
        i++;
      }
      while (i < text.length() && Character.isDigit(text.charAt(i))) {
        i++;
      }
      points.add(Point.parse(text.substring(start, Math.min(i, start + 20))));
    }
    return points;
  }

  public static String format(List<Point> points) {
    StringBuilder text = new StringBuilder();
    for (Point point : points) {
      text.append(point);
    }
    return text.toString();
  }

  private static boolean isSeparator(char c) {
    return c == ',' || Character.isWhitespace(c);
  }
}

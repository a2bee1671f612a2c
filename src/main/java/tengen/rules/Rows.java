package tengen.rules;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The edge from which people count rows. It changes names alone: a {@link Point} always counts from
 * the top, and a board is drawn the same way up under both.
 */
public enum Rows {
  /** As Piskvork and the Gomocup tools count, and {@link Point#toString}. */
  TOP,
  /** As renju players, RenLib, Yixin-Board, Gomocalc and SGF viewers count. */
  BOTTOM;

  /** A quotation, which is somebody else's text, or a run of names of points. */
  private static final Pattern QUOTE_OR_POINT =
      Pattern.compile("(?<!\\w)'[^']*'|\\b((?:a?[a-z][1-9]\\d?)++)\\b");

  /**
   * Turns a point into the one whose {@link Point#toString} is its name under these rows, and back.
   * A point off the board stays as it is, so that a complaint names it as it was typed.
   */
  public Point flip(Point point, Size size) {
    return this == TOP || !size.contains(point)
        ? point
        : new Point(point.x(), size.height() - 1 - point.y());
  }

  public List<Point> flip(List<Point> points, Size size) {
    return points.stream().map(point -> flip(point, size)).toList();
  }

  /** Such as {@code h8}. */
  public String name(Point point, Size size) {
    return flip(point, size).toString();
  }

  public String names(List<Point> points, Size size, String separator) {
    return points.stream().map(point -> name(point, size)).collect(Collectors.joining(separator));
  }

  /** The point with this name. */
  public Point parse(String name, Size size) {
    return flip(Point.parse(name), size);
  }

  /**
   * Renames the points in one of Tengen's own sentences, such as "h7 is occupied". What stands in
   * single quotes is left alone; a file's or a person's name must not be in the rest.
   */
  public String reword(String sentence, Size size) {
    return QUOTE_OR_POINT
        .matcher(sentence)
        .replaceAll(
            word -> word.group(1) == null ? "$0" : names(Pos.parse(word.group()), size, ""));
  }
}

package tengen.protocol;

import java.util.List;
import tengen.rules.Point;

/** The forms in which a brain writes points. */
public final class Replies {
  private Replies() {}

  /** A point as {@code x,y}. */
  public static String point(Point point) {
    return point.x() + "," + point.y();
  }

  /** Points on one line, with a space between them. */
  public static String points(List<Point> points) {
    StringBuilder text = new StringBuilder();
    for (Point point : points) {
      text.append(text.length() == 0 ? "" : " ").append(point(point));
    }
    return text.toString();
  }

  /** The reply to YXSHOWFORBID: two digits for each coordinate, and a closing dot. */
  public static String forbid(List<Point> points) {
    StringBuilder text = new StringBuilder("FORBID ");
    for (Point point : points) {
      text.append(point.x() / 10).append(point.x() % 10);
      text.append(point.y() / 10).append(point.y() % 10);
    }
    return text.append('.').toString();
  }
}

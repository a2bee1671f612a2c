package tengen.rules;

import java.util.ArrayList;
import java.util.List;

/** The dimensions of a board, from 5 to 32 a side. */
public record Size(int width, int height) {
  public static final int MIN_SIDE = 5;
  public static final int MAX_SIDE = 32;

  public Size {
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "board size " + width + "x" + height + " is not supported: a side is 5 to 32");
    }
  }

  public static Size square(int side) {
    return new Size(side, side);
  }

  public int area() {
    return width * height;
  }

  public Point centre() {
    return new Point(width / 2, height / 2);
  }

  public boolean contains(Point point) {
    return point.x() >= 0 && point.x() < width && point.y() >= 0 && point.y() < height;
  }

  /** Every point, row by row. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>(area());
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        points.add(new Point(x, y));
      }
    }
    return points;
  }

  // Written out because a record's own versions cost a cold JVM tens of milliseconds to link.
  @Override
  public boolean equals(Object other) {
    return other instanceof Size that && width == that.width && height == that.height;
  }

  @Override
  public int hashCode() {
    return height * 64 + width;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}

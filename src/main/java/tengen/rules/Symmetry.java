package tengen.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A turn or a reflection of the plane, with a shift.
 *
 * @param flips a bit each for negating x, negating y and then exchanging the two
 */
@Internal
public record Symmetry(int flips, int dx, int dy) {
  private static final int COUNT = 8;

  /**
   * The symmetries that take each stone to one of its colour, wherever their axis lies, the
   * identity first. They may take other points off the board. Opening rules compare moves by these.
   */
  public static List<Symmetry> ofStones(Grid grid) {
    List<Point> taken = taken(grid);
    return keeping(grid, taken.isEmpty() ? corners(grid.size()) : taken);
  }

  /** Those of {@link #ofStones} that also keep the board, and so the worth of every move. */
  public static List<Symmetry> ofPosition(Grid grid) {
    return keeping(grid, corners(grid.size()));
  }

  /** The distinct points that these symmetries make of a point, itself first. */
  public static List<Point> images(List<Symmetry> symmetries, Point point) {
    return symmetries.stream().map(symmetry -> symmetry.apply(point)).distinct().toList();
  }

  public Point apply(Point point) {
    int x = (flips & 1) == 0 ? point.x() : -point.x();
    int y = (flips & 2) == 0 ? point.y() : -point.y();
    return (flips & 4) == 0 ? new Point(x + dx, y + dy) : new Point(y + dx, x + dy);
  }

  /** A symmetry of a set of points keeps its least point, which settles the shift. */
  private static List<Symmetry> keeping(Grid grid, List<Point> frame) {
    Comparator<Point> order = Comparator.comparingInt(Point::x).thenComparingInt(Point::y);
    Point least = frame.stream().min(order).orElseThrow();
    List<Point> taken = taken(grid);
    List<Symmetry> found = new ArrayList<>();
    for (int flips = 0; flips < COUNT; flips++) {
      Point image = frame.stream().map(new Symmetry(flips, 0, 0)::apply).min(order).orElseThrow();
      Symmetry symmetry = new Symmetry(flips, least.x() - image.x(), least.y() - image.y());
      if (frame.stream().map(symmetry::apply).allMatch(frame::contains)
          && taken.stream().allMatch(point -> isAlike(grid, point, symmetry.apply(point)))) {
        found.add(symmetry);
      }
    }
    return found;
  }

  private static boolean isAlike(Grid grid, Point a, Point b) {
    return grid.at(a) == grid.at(b) && grid.isBlocked(a) == grid.isBlocked(b);
  }

  private static List<Point> taken(Grid grid) {
    return grid.size().points().stream().filter(point -> !grid.isEmpty(point)).toList();
  }

  private static List<Point> corners(Size size) {
    int right = size.width() - 1;
    int last = size.height() - 1;
    return List.of(
        new Point(0, 0), new Point(right, 0), new Point(0, last), new Point(right, last));
  }
}

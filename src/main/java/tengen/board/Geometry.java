package tengen.board;

import tengen.rules.Direction;
import tengen.rules.Point;
import tengen.rules.Size;

/**
 * Cells, lines and neighbourhoods of one board size. A cell is {@code y * width + x}, and a set of
 * cells is {@link #words} longs.
 */
public final class Geometry {
  private static final int NEAR_SQUARE = 2;
  private static final int NEAR_LINE = 3;

  final int words;
  final int lineCount;

  /** The cell difference of one step, by direction. */
  final int[] steps = new int[4];

  /** By cell and direction: twice the number of its line, then eight bits of place along it. */
  final int[] places;

  /** By cell: the set of cells that a stone there makes worth searching. */
  final long[] near;

  /** By cell: the set of cells whose lines a stone there changes. */
  final long[] stars;

  private final Size size;

  Geometry(Size size, int reach) {
    this.size = size;
    int width = size.width();
    int height = size.height();
    int span = width + height;
    words = (size.area() + 63) / 64;
    lineCount = 4 * span;
    places = new int[size.area() * 4];
    near = new long[size.area() * words];
    stars = new long[size.area() * words];
    for (Direction direction : Direction.values()) {
      steps[direction.ordinal()] = direction.dy() * width + direction.dx();
    }
    for (int cell = 0; cell < size.area(); cell++) {
      int x = cell % width;
      int y = cell / width;
      places[cell * 4] = 2 * y << 8 | x;
      places[cell * 4 + 1] = 2 * (span + x) << 8 | y;
      places[cell * 4 + 2] = 2 * (2 * span + x - y + height) << 8 | x;
      places[cell * 4 + 3] = 2 * (3 * span + x + y) << 8 | x;
      markNeighbours(cell, reach);
    }
  }

  private void markNeighbours(int cell, int reach) {
    int width = size.width();
    int x = cell % width;
    int y = cell / width;
    int lastX = Math.min(width - 1, x + reach);
    int lastY = Math.min(size.height() - 1, y + reach);
    for (int otherY = Math.max(0, y - reach); otherY <= lastY; otherY++) {
      int dy = Math.abs(otherY - y);
      for (int otherX = Math.max(0, x - reach); otherX <= lastX; otherX++) {
        int dx = Math.abs(otherX - x);
        int other = otherY * width + otherX;
        boolean inLine = dx == 0 || dy == 0 || dx == dy;
        if (inLine) {
          stars[cell * words + (other >> 6)] |= 1L << other;
        }
        if (Math.max(dx, dy) <= (inLine ? NEAR_LINE : NEAR_SQUARE)) {
          near[cell * words + (other >> 6)] |= 1L << other;
        }
      }
    }
  }

  public Size size() {
    return size;
  }

  public int words() {
    return words;
  }

  public int cell(Point point) {
    return point.y() * size.width() + point.x();
  }

  public Point point(int cell) {
    return new Point(cell % size.width(), cell / size.width());
  }

  /** The cell difference of one step in a direction, numbered as in {@link Direction}. */
  public int step(int direction) {
    return steps[direction];
  }

  /** One word of the set of cells whose lines a stone on this cell changes, itself included. */
  public long star(int cell, int word) {
    return stars[cell * words + word];
  }
}

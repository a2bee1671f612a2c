package tengen.eval;

import tengen.rules.Direction;
import tengen.rules.Size;

/** The cells that the policy's second look reads: the nearest along each line of a move. */
public final class Neighbours {
  private static final int REACH = 3;

  public static final int PER_LINE = 2 * REACH;
  public static final int PER_CELL = 4 * PER_LINE;

  private Neighbours() {}

  /** By cell, then direction. A place off the board is the cell after the last. */
  public static short[] of(Size size) {
    int width = size.width();
    short[] cells = new short[size.area() * PER_CELL];
    for (Direction direction : Direction.values()) {
      for (int i = 0; i < PER_LINE; i++) {
        int steps = i < REACH ? i - REACH : i - REACH + 1;
        for (int cell = 0; cell < size.area(); cell++) {
          int x = cell % width + steps * direction.dx();
          int y = cell / width + steps * direction.dy();
          boolean inside = x >= 0 && x < width && y >= 0 && y < size.height();
          cells[cell * PER_CELL + direction.ordinal() * PER_LINE + i] =
              (short) (inside ? y * width + x : size.area());
        }
      }
    }
    return cells;
  }
}

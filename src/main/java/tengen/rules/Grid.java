package tengen.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stones on a board, with no rules and no history. A point may also be blocked, as the stones of a
 * finished five are in a continuous game: it then acts like the edge for both sides.
 */
public final class Grid {
  private final Size size;
  private final @Nullable Stone[] stones;
  private final boolean[] blocked;
  private int filled;

  public Grid(Size size) {
    this.size = size;
    this.stones = new Stone[size.area()];
    this.blocked = new boolean[size.area()];
  }

  public Grid copy() {
    Grid copy = new Grid(size);
    System.arraycopy(stones, 0, copy.stones, 0, stones.length);
    System.arraycopy(blocked, 0, copy.blocked, 0, blocked.length);
    copy.filled = filled;
    return copy;
  }

  public Size size() {
    return size;
  }

  /** The stone on a point; null if it is empty, blocked or off the board. */
  public @Nullable Stone at(Point point) {
    return size.contains(point) ? stones[index(point)] : null;
  }

  /** Whether a stone could stand here: on the board, and neither taken nor blocked. */
  public boolean isEmpty(Point point) {
    return size.contains(point) && stones[index(point)] == null && !blocked[index(point)];
  }

  public boolean isBlocked(Point point) {
    return size.contains(point) && blocked[index(point)];
  }

  /** The number of points that hold a stone or are blocked. */
  public int filled() {
    return filled;
  }

  public boolean isFull() {
    return filled == size.area();
  }

  /** The points that hold this side's stones, row by row. */
  public List<Point> stones(Stone stone) {
    List<Point> points = new ArrayList<>();
    for (Point point : size.points()) {
      if (at(point) == stone) {
        points.add(point);
      }
    }
    return points;
  }

  /** Puts a stone down; refuses a point that is not empty, naming the cause. */
  public void place(Point point, Stone stone) {
    requireEmpty(point);
    stones[index(point)] = stone;
    filled++;
  }

  /** Takes an empty point out of play. */
  public void block(Point point) {
    requireEmpty(point);
    blocked[index(point)] = true;
    filled++;
  }

  /** Makes a taken or blocked point empty again. */
  public void remove(Point point) {
    requireOnBoard(point);
    if (isEmpty(point)) {
      throw new IllegalArgumentException(point + " holds no stone");
    }
    stones[index(point)] = null;
    blocked[index(point)] = false;
    filled--;
  }

  /** Throws an {@link IllegalArgumentException} with the cause unless the point is empty. */
  public void requireEmpty(Point point) {
    requireOnBoard(point);
    if (!isEmpty(point)) {
      throw new IllegalArgumentException(point + " is occupied");
    }
  }

  private void requireOnBoard(Point point) {
    if (!size.contains(point)) {
      throw new IllegalArgumentException(point + " is off the " + size + " board");
    }
  }

  private int index(Point point) {
    return point.y() * size.width() + point.x();
  }
}

package tengen.rules;

/** The four lines through a point. */
public enum Direction {
  ROW(1, 0),
  COLUMN(0, 1),
  DIAGONAL(1, 1),
  ANTIDIAGONAL(1, -1);

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }
}

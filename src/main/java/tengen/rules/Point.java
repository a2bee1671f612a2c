package tengen.rules;

/** A board point, counted from zero. In pos notation x is the letter and y the number less one. */
public record Point(int x, int y) {
  private static final int LETTERS = 26;

  /** Reads one point such as {@code h8}, in either case. Columns after z are aa, ab and so on. */
  public static Point parse(String text) {
    int column = 0;
    int i = 0;
    while (i < text.length() && i < 2 && isLetter(text.charAt(i))) {
      column = column * LETTERS + Character.toLowerCase(text.charAt(i++)) - 'a' + 1;
    }
    int letters = i;
    int row = 0;
    while (i < text.length() && i < letters + 3 && text.charAt(i) >= '0' && text.charAt(i) <= '9') {
      row = row * 10 + text.charAt(i++) - '0';
    }
    if (letters == 0 || i == letters || i < text.length()) {
      throw new IllegalArgumentException("'" + text + "' is not a point such as h8");
    }
    return new Point(column - 1, row - 1);
  }

  /** The letters of a column. */
  public static String columnName(int x) {
    String last = String.valueOf((char) ('a' + Math.floorMod(x, LETTERS)));
    return x < LETTERS ? last : columnName(x / LETTERS - 1) + last;
  }

  /** The point that lies some steps along a direction; negative steps go backwards. */
  public Point step(Direction direction, int steps) {
    return new Point(x + direction.dx() * steps, y + direction.dy() * steps);
  }

  /** How many steps lie between two points, where a diagonal step counts as one. */
  @Internal
  public int distance(Point other) {
    return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  // Written out because a record's own versions cost a cold JVM tens of milliseconds to link.
  @Override
  public boolean equals(Object other) {
    return other instanceof Point that && x == that.x && y == that.y;
  }

  @Override
  public int hashCode() {
    return y * 64 + x;
  }

  /** Pos notation, such as {@code h8}. */
  @Override
  public String toString() {
    return x < 0 || y < 0 ? "(" + x + "," + y + ")" : columnName(x) + (y + 1);
  }
}

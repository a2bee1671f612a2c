package tengen.play.analysis;

import java.util.List;
import java.util.stream.Collectors;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * A threat that stands on the board, a point where one move would make a double threat, or a foul.
 *
 * @param stones the stones of a three or a four; empty for the kinds that are a point
 * @param points where a four becomes five, where a three becomes an open four, or the point itself
 */
public record BoardThreat(Kind kind, Stone side, List<Point> stones, List<Point> points) {

  /** Most urgent first. */
  public enum Kind {
    OPEN_FOUR("open four"),
    FOUR("four"),
    OPEN_THREE("open three"),
    BROKEN_THREE("broken three"),
    DOUBLE_FOUR("double four"),
    FOUR_THREE("four-three"),
    DOUBLE_THREE("double three"),
    FOUL_OVERLINE("foul (overline)"),
    FOUL_DOUBLE_FOUR("foul (double four)"),
    FOUL_DOUBLE_THREE("foul (double three)");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    public boolean isFoul() {
      return compareTo(FOUL_OVERLINE) >= 0;
    }
  }

  /** Such as "Black: open three h8 i8 j8, open four at g8 or k8". */
  public String describe() {
    String where = " at " + join(points, " or ");
    String start = side.label() + ": " + kind.label();
    if (stones.isEmpty()) {
      return start + where;
    }
    String next = kind == Kind.FOUR || kind == Kind.OPEN_FOUR ? "five" : "open four";
    return start + " " + join(stones, " ") + ", " + next + where;
  }

  private static String join(List<Point> list, String separator) {
    return list.stream().map(Point::toString).collect(Collectors.joining(separator));
  }
}

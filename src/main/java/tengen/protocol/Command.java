package tengen.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tengen.rules.Internal;
import tengen.rules.Point;

/**
 * One whole command.
 *
 * @param argument the rest of the first line, with single spaces and none at either end
 * @param rows the stones or points that follow it, up to DONE
 */
public record Command(Verb verb, String argument, List<Row> rows) {

  /** Whose stone a row describes. Only the rows of BOARD and YXBOARD have to say. */
  public enum Owner {
    OWN,
    OPPONENT,
    /** Out of play in a continuous game. */
    BLOCKED,
    UNSTATED
  }

  /** One stone of a position. */
  public record Row(Point point, Owner owner) {}

  static Command of(Verb verb, String argument) {
    return new Command(verb, argument, List.of());
  }

  /** The points of the rows. */
  @Internal
  public List<Point> points() {
    List<Point> points = new ArrayList<>(rows.size());
    for (Row row : rows) {
      points.add(row.point());
    }
    return points;
  }

  /** The first word of the argument in lower case: the key of an INFO. */
  public String key() {
    int space = argument.indexOf(' ');
    return (space < 0 ? argument : argument.substring(0, space)).toLowerCase(Locale.ROOT);
  }

  /** What follows the key. */
  public String value() {
    int space = argument.indexOf(' ');
    return space < 0 ? "" : argument.substring(space + 1);
  }
}

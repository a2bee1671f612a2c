package tengen.protocol;

import java.util.List;
import java.util.Locale;
import tengen.rules.Point;

/**
 * One whole command.
 *
 * @param argument the rest of the first line, with single spaces and none at either end
 * @param rows the stones of a BOARD, YXBOARD or SWAP2BOARD
 */
public record Command(Verb verb, String argument, List<Row> rows) {

  /** Whose stone a row describes. The rows of SWAP2BOARD do not say. */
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

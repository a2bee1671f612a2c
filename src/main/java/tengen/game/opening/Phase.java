package tengen.game.opening;

import java.util.List;
import tengen.rules.Stone;

/**
 * A row of an opening rule's table.
 *
 * @param by the colour whose holder acts; a stone that they place may be of the other colour
 * @param number the side of the central square for a stone, the most that may be declared, or how
 *     many moves are offered; {@link #ANY} where the rule sets none
 * @param branch what the chooser may do instead of choosing, in place of the rest of the table
 */
public record Phase(Task task, Stone by, int number, List<Phase> branch) {
  /** Anywhere on the board, any number, or as many moves as were declared. */
  public static final int ANY = Integer.MAX_VALUE;

  static Phase place(Stone by) {
    return place(by, ANY);
  }

  static Phase place(Stone by, int square) {
    return new Phase(Task.PLACE, by, square, List.of());
  }

  static Phase maySwap(Stone by) {
    return new Phase(Task.CHOOSE, by, ANY, List.of());
  }

  static Phase declare(Stone by, int most) {
    return new Phase(Task.DECLARE, by, most, List.of());
  }

  static Phase offer(int count) {
    return new Phase(Task.OFFER, Stone.BLACK, count, List.of());
  }

  static Phase offerDeclared() {
    return offer(ANY);
  }

  static Phase keep() {
    return new Phase(Task.KEEP, Stone.WHITE, ANY, List.of());
  }

  Phase orInstead(Phase... others) {
    return new Phase(task, by, number, List.of(others));
  }
}

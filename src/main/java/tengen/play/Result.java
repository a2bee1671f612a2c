package tengen.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Foul;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param text the sentence that announces it
 * @param sgf the value of SGF's RE property
 * @param line the winning row, if there is one
 */
record Result(@Nullable Stone winner, Text text, String sgf, List<Point> line) {
  static final Result FULL = new Result(null, Text.of("result.full"), "0", List.of());
  static final Result AGREED = new Result(null, Text.of("result.agreed"), "0", List.of());

  static Result five(Stone winner, List<Point> line) {
    return new Result(winner, Text.of("result.five", winner), letter(winner) + "+", line);
  }

  static Result foul(Foul foul) {
    return new Result(Stone.WHITE, Text.of("result.foul", foul), "W+F", List.of());
  }

  static Result resignation(Stone loser) {
    return loss(loser, "result.resigned", "+R");
  }

  static Result timeout(Stone loser) {
    return loss(loser, "result.time", "+T");
  }

  /** A side as SGF writes it. */
  static String letter(Stone stone) {
    return stone == Stone.BLACK ? "B" : "W";
  }

  private static Result loss(Stone loser, String key, String reason) {
    Stone winner = loser.opponent();
    return new Result(winner, Text.of(key, winner, loser), letter(winner) + reason, List.of());
  }
}

package tengen.play;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * One thing that happens in a game, and that undo takes back.
 *
 * @param point null unless the kind is {@link Kind#POINT}
 */
record Step(Kind kind, @Nullable Point point) {

  enum Kind {
    /** A stone; or, where the opening asks for it, a fifth move offered or kept. */
    POINT,
    TAKE_BLACK,
    TAKE_WHITE,
    /** Swap2: add two stones, and leave the choice of colour to the first player. */
    PLACE_TWO,
    CLAIM,
    BLACK_RESIGNS,
    WHITE_RESIGNS,
    BLACK_TIMES_OUT,
    WHITE_TIMES_OUT,
    DRAW
  }

  static Step of(Kind kind) {
    return new Step(kind, null);
  }

  static Step at(Point point) {
    return new Step(Kind.POINT, point);
  }

  static Step take(Stone colour) {
    return of(colour == Stone.BLACK ? Kind.TAKE_BLACK : Kind.TAKE_WHITE);
  }

  static Step resignation(Stone loser) {
    return of(loser == Stone.BLACK ? Kind.BLACK_RESIGNS : Kind.WHITE_RESIGNS);
  }

  static Step timeout(Stone loser) {
    return of(loser == Stone.BLACK ? Kind.BLACK_TIMES_OUT : Kind.WHITE_TIMES_OUT);
  }

  /** Reads what {@link #toString} writes. */
  static Step parse(String text) {
    return Arrays.stream(Kind.values())
        .filter(kind -> kind != Kind.POINT && Text.id(kind).equals(text))
        .findFirst()
        .map(Step::of)
        .orElseGet(() -> at(Point.parse(text)));
  }

  Point requirePoint() {
    return Objects.requireNonNull(point);
  }

  @Override
  public String toString() {
    return point == null ? Text.id(kind) : point.toString();
  }
}

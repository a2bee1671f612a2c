package tengen.game;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending.Reason;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * One thing that happens in a game. Saved games hold its {@link #toString}.
 *
 * @param point null unless the kind is {@link Kind#POINT}
 * @param number zero unless the kind is {@link Kind#DECLARE}
 * @param ending null unless the kind is {@link Kind#END}
 */
public record Step(Kind kind, @Nullable Point point, int number, @Nullable Ending ending) {
  public static final Step PASS = of(Kind.PASS);
  public static final Step PLACE_TWO = of(Kind.PLACE_TWO);
  public static final Step OFFER_TEN = of(Kind.OFFER_TEN);
  public static final Step CLAIM = of(Kind.CLAIM);
  public static final Step DRAW = end(Ending.draw(Reason.AGREED));

  private static final String DECLARE = "declare_";

  /** The kinds of step. */
  public enum Kind {
    /** A stone; or, where the opening asks for it, a move offered or kept. */
    POINT,
    PASS,
    TAKE_BLACK,
    TAKE_WHITE,
    /** Swap2: add two stones, and leave the choice of colour to the first player. */
    PLACE_TWO,
    /** Taraguchi: give up the swaps that are left, and offer ten fifth moves. */
    OFFER_TEN,
    DECLARE,
    CLAIM,
    /** An end that does not come from the board: resignation, time, agreement or a forfeit. */
    END
  }

  public static Step at(Point point) {
    return new Step(Kind.POINT, point, 0, null);
  }

  public static Step take(Stone colour) {
    return of(colour == Stone.BLACK ? Kind.TAKE_BLACK : Kind.TAKE_WHITE);
  }

  public static Step declare(int number) {
    return new Step(Kind.DECLARE, null, number, null);
  }

  public static Step end(Ending ending) {
    return new Step(Kind.END, null, 0, ending);
  }

  public static Step resignation(Stone loser) {
    return end(Ending.loss(loser, Reason.RESIGNATION));
  }

  public static Step timeout(Stone loser) {
    return end(Ending.loss(loser, Reason.TIME));
  }

  /** Reads what {@link #toString} writes. */
  public static Step parse(String text) {
    if (text.matches(DECLARE + "\\d{1,9}")) {
      return declare(Integer.parseInt(text.substring(DECLARE.length())));
    }
    Stream<Step> choices =
        Stream.of(PASS, take(Stone.BLACK), take(Stone.WHITE), PLACE_TWO, OFFER_TEN, CLAIM);
    Stream<Step> ends =
        Arrays.stream(Reason.values())
            .flatMap(
                reason ->
                    Stream.of(
                        Ending.draw(reason),
                        Ending.win(Stone.BLACK, reason),
                        Ending.win(Stone.WHITE, reason)))
            .map(Step::end);
    return Stream.concat(choices, ends)
        .filter(step -> step.toString().equals(text))
        .findFirst()
        .orElseGet(() -> at(Point.parse(text)));
  }

  public Point requirePoint() {
    return Objects.requireNonNull(point);
  }

  /** Such as {@code h8}, {@code take_black}, {@code declare_4} or {@code white_resigns}. */
  @Override
  public String toString() {
    if (point != null) {
      return point.toString();
    }
    if (ending != null) {
      return name(ending);
    }
    return kind == Kind.DECLARE ? DECLARE + number : kind.name().toLowerCase(Locale.ROOT);
  }

  private static String name(Ending ending) {
    Stone winner = ending.winner();
    if (winner == null) {
      return ending.reason() == Reason.AGREED ? "draw" : "draw_" + ending.reason().label();
    }
    return winner.opponent().name().toLowerCase(Locale.ROOT)
        + switch (ending.reason()) {
          case RESIGNATION -> "_resigns";
          case TIME -> "_times_out";
          default -> "_loses_" + ending.reason().label();
        };
  }

  private static Step of(Kind kind) {
    return new Step(kind, null, 0, null);
  }
}

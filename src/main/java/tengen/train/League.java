package tengen.train;

import java.util.List;
import tengen.rules.Rule;
import tengen.rules.Size;

/** A rule on a square board. */
public record League(Rule rule, int side) {
  /** Every rule and both Gomocup sizes, repeated in proportion to the games that each gets. */
  public static final List<League> MIX =
      List.of(
          new League(Rule.FREESTYLE, 15),
          new League(Rule.RENJU, 15),
          new League(Rule.STANDARD, 15),
          new League(Rule.FREESTYLE, 20),
          new League(Rule.RENJU, 15),
          new League(Rule.CARO5, 15),
          new League(Rule.FREESTYLE, 15),
          new League(Rule.RENJU, 15),
          new League(Rule.STANDARD, 15),
          new League(Rule.FREESTYLE, 20),
          new League(Rule.FREESTYLE, 15),
          new League(Rule.RENJU, 15),
          new League(Rule.STANDARD, 15),
          new League(Rule.CARO, 15));

  /** Smaller boards leave no room for the openings. */
  private static final int LEAST_SIDE = 9;

  public League {
    if (side < LEAST_SIDE || side > Size.MAX_SIDE) {
      throw new IllegalArgumentException("self-play needs a size from 9 to 32, not " + side);
    }
  }

  Size size() {
    return Size.square(side);
  }

  @Override
  public String toString() {
    return rule.label() + "/" + side;
  }
}

package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class BalancerTest {
  private static final SearchLimits LIMITS = SearchLimits.NONE.withNodes(100_000);

  private static Engine engine() {
    return new Engine(1 << 20);
  }

  private static Position position(String moves) {
    return Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse(moves));
  }

  private static List<Point> offer(long seed) {
    return new Balancer(engine())
        .propose(position(""), 3, LIMITS.withSeed(seed), SearchObserver.NONE);
  }

  private static int imbalance(String moves) {
    return Math.abs(
        engine().search(position(moves), LIMITS.withNodes(20_000), SearchObserver.NONE).score());
  }

  @Test
  void anOfferIsFairerThanTheUsualOpening() {
    assertTrue(imbalance(Pos.format(offer(1))) < imbalance("h8h9i9"));
  }

  @Test
  void theSeedDecidesTheOffer() {
    List<Point> offer = offer(1);
    assertEquals(offer, offer(1));
    assertNotEquals(offer, offer(2));
  }

  @Test
  void withNoTimeItStillOffersNewStones() {
    Position small = Position.of(Rule.RENJU, Size.square(5), Pos.parse("c3b2d4"));
    List<Point> moves =
        new Balancer(engine())
            .propose(
                small, 2, SearchLimits.NONE.withTime(TimeBudget.fixed(0)), SearchObserver.NONE);
    assertEquals(2, Set.copyOf(moves).size());
    assertTrue(moves.stream().allMatch(small.grid()::isEmpty));
  }

  @Test
  void takesTheColourThatWins() {
    Balancer balancer = new Balancer(engine());
    assertEquals(
        Stone.BLACK,
        balancer.chooseColour(position("h8a1i8a3j8a5k8"), LIMITS, SearchObserver.NONE).colour());
    assertEquals(
        Stone.WHITE,
        balancer.chooseColour(position("a1h8a3i8o5j8o9"), LIMITS, SearchObserver.NONE).colour());
  }

  @ParameterizedTest
  @CsvSource({"1,0", "1,-250", "2,0", "2,250", "2,-250"})
  void steersTheLastMoverToAScore(int stones, int target) {
    String start = "h8h9i9j10";
    SearchResult found =
        new Balancer(engine()).steer(position(start), stones, target, LIMITS, SearchObserver.NONE);
    assertEquals(stones, found.best().moves().size());
    Position reached = position(start + Pos.format(found.best().moves()));
    int score = -engine().search(reached, LIMITS.withNodes(10_000), SearchObserver.NONE).score();
    assertTrue(Math.abs(score - target) < 150, found.best() + " scores " + score);
  }

  @Test
  void steersRoundExcludedMoves() {
    Position start = position("h8h9i9");
    SearchLimits limits = LIMITS.withNodes(5_000);
    Point free = new Balancer(engine()).steer(start, 1, 0, limits, SearchObserver.NONE).move();
    SearchLimits without = limits.excluding(Set.of(free));
    assertNotEquals(
        free, new Balancer(engine()).steer(start, 1, 0, without, SearchObserver.NONE).move());
  }
}

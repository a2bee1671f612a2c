package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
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

  /**
   * On average, since two searches of one sharp position can differ by a logit. Steering that
   * ignored the target would miss by 150.
   */
  @Test
  void steersTheLastMoverToAScore() {
    List<Integer> misses = new ArrayList<>();
    for (String start : List.of("h8h9i9j10", "h8i9j8g7", "h8g9j9i7")) {
      List.of(0, -250).forEach(target -> misses.add(miss(start, 1, target)));
      List.of(0, 250, -250).forEach(target -> misses.add(miss(start, 2, target)));
    }
    assertTrue(misses.stream().mapToInt(Math::abs).sum() < 100 * misses.size(), misses.toString());
  }

  private static int miss(String start, int stones, int target) {
    // With fewer nodes each of some 200 moves gets only a glance, and the misses near the bound.
    SearchLimits limits = LIMITS.withNodes(400_000);
    SearchResult found =
        new Balancer(engine()).steer(position(start), stones, target, limits, SearchObserver.NONE);
    assertEquals(stones, found.best().moves().size());
    Position reached = position(start + Pos.format(found.best().moves()));
    return -engine().search(reached, LIMITS.withNodes(10_000), SearchObserver.NONE).score()
        - target;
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

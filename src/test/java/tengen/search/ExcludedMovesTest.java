package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class ExcludedMovesTest {
  private static final Size SIZE = Size.square(15);
  private static final String OPEN_FOUR = "h8a1i8a3j8a5k8a7";

  private final Engine engine = new Engine(1 << 20);

  private SearchResult search(Level level, String moves, Set<Point> excluded) {
    Position position = Position.of(Rule.FREESTYLE, SIZE, Pos.parse(moves));
    SearchLimits limits = SearchLimits.NONE.withNodes(3_000).excluding(excluded);
    return level.search(engine, position, limits, SearchObserver.NONE);
  }

  private static Set<Point> points(String text) {
    return Set.copyOf(Pos.parse(text));
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void evenAFiveOrAForcedBlockIsLeftOut(Level level) {
    assertEquals(Point.parse("l8"), search(level, OPEN_FOUR, points("g8")).move());
    assertEquals(Point.parse("g8"), search(level, OPEN_FOUR, points("l8")).move());
    assertFalse(points("g8l8").contains(search(level, OPEN_FOUR, points("g8l8")).move()));
    assertFalse(points("l8").contains(search(level, "h8g8i8a3j8a5k8", points("l8")).move()));
    assertFalse(points("h8").contains(search(level, "", points("h8")).move()));
  }

  @Test
  void theBestOfAFewFarMovesIsFound() {
    Set<Point> excluded = new HashSet<>(SIZE.points());
    excluded.removeAll(points("a1a2b1o15h4"));
    assertEquals(Point.parse("h4"), search(Level.FULL, "h8i9", excluded).move());
  }

  @Test
  void withEveryMoveLeftOutItStillMoves() {
    Point move = search(Level.FULL, "h8", Set.copyOf(SIZE.points())).move();
    assertTrue(SIZE.contains(move) && !move.equals(Point.parse("h8")));
  }

  @Test
  void aLossAmongTheRestDoesNotReachTheNextSearch() {
    String four = "h8g8i8a3j8a5k8";
    assertTrue(Score.isLoss(search(Level.FULL, four, points("l8")).score()));
    assertEquals(Point.parse("l8"), search(Level.FULL, four, Set.of()).move());
  }
}

package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class ParametersTest {
  private static final Position POSITION =
      Position.of(Rule.RENJU, Size.square(15), Pos.parse("j10j9i10k10m9j7k8i9"));

  private final Engine engine = new Engine(1 << 20);

  private SearchResult search(SearchLimits limits) {
    engine.clear();
    return engine.search(POSITION, limits, SearchObserver.NONE);
  }

  private long nodesToDepth() {
    return search(SearchLimits.NONE.withDepth(8)).nodes();
  }

  @Test
  void aNumberChangesTheSearchUntilItIsSetBack() {
    long standard = nodesToDepth();
    assertTrue(engine.setParameter("reduction_per_nat", 0));
    assertNotEquals(standard, nodesToDepth());
    Engine.parameters().forEach(each -> engine.setParameter(each.name(), each.standard()));
    assertEquals(standard, nodesToDepth());
  }

  @Test
  void anUnknownNameIsIgnoredAndAWrongValueNamed() {
    assertFalse(engine.setParameter("colour", 1));
    String message =
        assertThrows(IllegalArgumentException.class, () -> engine.setParameter("killer_bonus", -1))
            .getMessage();
    assertEquals("killer_bonus must be from 0 to 1024, not -1", message);
  }

  @Test
  void aStepFollowsTheNumberWithinItsRange() {
    assertEquals(80, new Tunable("usual", 240, 0, 800).step());
    assertEquals(25, new Tunable("zero", 0, 0, 800).step());
    assertEquals(100, new Tunable("large", 790, 0, 800).step());
    assertEquals(2, new Tunable("narrow", 3, 0, 8).step());
  }

  private static int appraisal(int fall, int rise) {
    return fall << 3 | rise;
  }

  @Test
  void aQuietNodeLosesDepthAndASharpOneGainsLessThanAnyMoveCosts() {
    Parameters standard = new Parameters(Map.of());
    for (int depth = 1; depth < 100 * Parameters.PLY; depth++) {
      assertTrue(standard.swingDepth(depth, appraisal(0, 0)) < 0);
      int gain = standard.swingDepth(depth, appraisal(7, 7));
      assertTrue(gain >= 0 && gain < standard.threeReplyCost - standard.threeDiscount, "" + depth);
    }
  }

  @Test
  void aNodeFarBelowAlphaTriesFewerMovesUnlessASteepRiseIsExpected() {
    Parameters standard = new Parameters(Map.of());
    int depth = 6 * Parameters.PLY;
    int flat = standard.shortfall(150, 0, appraisal(4, 0));
    int steep = standard.shortfall(150, 0, appraisal(4, 7));
    assertTrue(0 < steep && steep < 150 && 150 < flat);
    assertEquals(-150, standard.shortfall(-150, 0, appraisal(4, 7)));
    assertTrue(standard.moveLimit(depth, flat) < standard.moveLimit(depth, steep));
    assertTrue(
        standard.surpriseLimit(depth, flat, 0, false, false)
            < standard.surpriseLimit(depth, steep, 0, false, false));
  }

  @Test
  void anyCornerOfTheRangesStillGivesAMove() {
    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      for (Tunable each : Engine.parameters()) {
        engine.setParameter(each.name(), random.nextBoolean() ? each.least() : each.most());
      }
      assertTrue(POSITION.grid().isEmpty(search(SearchLimits.NONE.withNodes(5000)).move()));
    }
  }
}

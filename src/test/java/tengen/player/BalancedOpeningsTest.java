package tengen.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.rules.Symmetry;
import tengen.search.Engine;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;

class BalancedOpeningsTest {
  private static List<List<Point>> make(Size size, long nodes, int count, long seed) {
    return make(size, nodes, count, seed, 2);
  }

  private static List<List<Point>> make(Size size, long nodes, int count, long seed, int threads) {
    Supplier<BalancedOpenings> makers =
        () -> new BalancedOpenings(new Engine(1 << 18), Rule.RENJU, size, nodes);
    List<List<Point>> made = new ArrayList<>();
    try (OpeningSeries openings = new OpeningSeries(makers, seed, count, threads)) {
      while (openings.hasNext()) {
        made.add(openings.next().moves());
      }
    }
    assertEquals(count, made.size());
    return made;
  }

  @Test
  void anotherSearchFindsThemAboutEven() {
    Size size = Size.square(15);
    int sum = 0;
    for (List<Point> moves : make(size, 3_000, 12, 1)) {
      Position position = Position.of(Rule.RENJU, size, moves);
      SearchLimits limits = SearchLimits.NONE.withNodes(8_000).forRating();
      sum += Math.abs(new Engine(1 << 20).search(position, limits, SearchObserver.NONE).score());
    }
    assertTrue(sum / 12 < Score.PER_LOGIT * 3 / 4, "the mean is " + sum / 12);
  }

  @Test
  void noTwoAreAlikeEvenOnTheSmallestBoard() {
    Size size = Size.square(5);
    Set<List<Set<Point>>> seen = new HashSet<>();
    for (List<Point> moves : make(size, 1, 500, 2)) {
      Set<List<Set<Point>>> images = new HashSet<>();
      for (Symmetry symmetry : Symmetry.ofPosition(new Grid(size))) {
        Grid grid =
            Position.of(Rule.RENJU, size, moves.stream().map(symmetry::apply).toList()).grid();
        images.add(
            List.of(Set.copyOf(grid.stones(Stone.BLACK)), Set.copyOf(grid.stones(Stone.WHITE))));
      }
      images.forEach(image -> assertTrue(seen.add(image), moves.toString()));
    }
  }

  @Test
  void theSeedAloneDecidesThem() {
    Size size = new Size(12, 9);
    assertEquals(make(size, 400, 5, 3, 1), make(size, 400, 8, 3, 3).subList(0, 5));
    assertNotEquals(make(size, 400, 5, 3), make(size, 400, 5, 4));
  }
}

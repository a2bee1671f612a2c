package tengen.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Symmetry;

/** The points worth trying in an opening: legal ones, and one of each set of mirror images. */
final class Candidates {
  private Candidates() {}

  /** The placements that the same player makes in a row, from the present phase on. */
  static List<Phase> run(GameState state) {
    Phase first = state.phases().get(0);
    return state.phases().stream()
        .takeWhile(phase -> phase.task() == Task.PLACE && phase.by() == first.by())
        .toList();
  }

  /** Every way to place so many stones: the nearest to those on the board first, else at random. */
  static List<List<Point>> layouts(GameState state, int stones, Random random) {
    List<List<Point>> layouts = new ArrayList<>();
    extend(state, List.of(), stones, random, layouts);
    Collections.shuffle(layouts, random);
    List<Point> standing = state.moves();
    layouts.sort(Comparator.comparingInt(layout -> reach(standing, layout.get(0))));
    return layouts;
  }

  private static void extend(
      GameState state, List<Point> laid, int stones, Random random, List<List<Point>> layouts) {
    List<Point> open = legal(state);
    Collections.shuffle(open, random);
    for (Point point : distinct(open, Symmetry.ofPosition(state.position().grid()))) {
      List<Point> longer = new ArrayList<>(laid);
      longer.add(point);
      if (longer.size() == stones) {
        layouts.add(List.copyOf(longer));
      } else {
        extend(state.after(Step.at(point)), longer, stones, random, layouts);
      }
    }
  }

  /** The sum of the distances, which is least in the midst of the stones. */
  private static int reach(List<Point> stones, Point point) {
    return stones.stream().mapToInt(stone -> stone.distance(point)).sum();
  }

  /** The points that the next stone or offer may not take, and the outer of two mirror images. */
  static Set<Point> leftOut(GameState state) {
    Grid grid = state.position().grid();
    Point centre = grid.size().centre();
    List<Point> open = new ArrayList<>(state.openPoints());
    open.sort(Comparator.comparingInt(centre::distance));
    Set<Point> rest = new HashSet<>(grid.size().points());
    distinct(open, Symmetry.ofStones(grid)).forEach(rest::remove);
    rest.removeIf(point -> !grid.isEmpty(point));
    return rest;
  }

  private static List<Point> legal(GameState state) {
    List<Point> open = new ArrayList<>(state.openPoints());
    open.removeAll(state.forbidden().keySet());
    return open;
  }

  private static List<Point> distinct(List<Point> points, List<Symmetry> symmetries) {
    List<Point> kept = new ArrayList<>();
    Set<Point> covered = new HashSet<>();
    for (Point point : points) {
      if (!covered.contains(point)) {
        kept.add(point);
        symmetries.forEach(symmetry -> covered.add(symmetry.apply(point)));
      }
    }
    return kept;
  }
}

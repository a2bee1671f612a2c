package tengen.game;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tengen.game.IllegalStep.Objection;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Symmetry;

/** Which points the board and the opening's present phase leave open. */
final class PointRules {
  private final Grid grid;
  private final OpeningProgress opening;
  private final Task task;

  /** Each move on offer and each of its mirror images, with that move. */
  private final Map<Point, Point> offered = new HashMap<>();

  PointRules(Grid grid, OpeningProgress opening) {
    this.grid = grid;
    this.opening = opening;
    this.task = opening.isRunning() ? opening.phase().task() : Task.MOVE;
    if (task == Task.OFFER) {
      for (Symmetry symmetry : Symmetry.ofStones(grid)) {
        opening.offers().forEach(offer -> offered.put(symmetry.apply(offer), offer));
      }
    }
  }

  boolean allow(Point point) {
    return objection(point).isEmpty();
  }

  void require(Point point) {
    objection(point)
        .ifPresent(
            objection -> {
              throw objection.get();
            });
  }

  private Optional<Supplier<IllegalStep>> objection(Point point) {
    if (!grid.size().contains(point)) {
      return because(Objection.OFF_BOARD, point, grid.size());
    }
    if (!grid.isEmpty(point)) {
      return because(Objection.OCCUPIED, point);
    }
    Point centre = grid.size().centre();
    int square = task == Task.PLACE ? opening.phase().number() : Phase.ANY;
    if (point.distance(centre) > square / 2) {
      return square == 1
          ? because(Objection.NOT_CENTRE, opening.stones() + 1, centre)
          : because(Objection.OUTSIDE_SQUARE, opening.stones() + 1, square);
    }
    if (task == Task.KEEP && !opening.offers().contains(point)) {
      return because(Objection.NOT_OFFERED, point);
    }
    Point twin = offered.get(point);
    if (twin == null) {
      return Optional.empty();
    }
    return twin.equals(point)
        ? because(Objection.OFFERED_ALREADY, point)
        : because(Objection.MIRRORS_OFFER, point, twin);
  }

  /** Not the exception itself, whose stack trace is too dear for every point of a board. */
  private static Optional<Supplier<IllegalStep>> because(Objection objection, Object... details) {
    return Optional.of(() -> new IllegalStep(objection, details));
  }
}

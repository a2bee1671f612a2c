package tengen.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;

/** One of the winner's moves in a proof. Steps never change: keep an earlier one to go back. */
public final class ProofStep {
  private final Position before;
  private final Point move;
  private final ProofNode node;

  private ProofStep(Position before, ProofNode node) {
    this.before = before;
    this.node = node;
    this.move = point(node.cell);
  }

  /** A five takes the place of whatever the proof had planned. */
  static ProofStep of(Position position, @Nullable ProofNode planned) {
    List<Point> fives = fivePoints(position, position.toMove());
    if (!fives.isEmpty()) {
      return new ProofStep(position, new ProofNode(cell(position, fives.get(0)), null));
    }
    if (planned == null) {
      throw new IllegalArgumentException("the proof has no answer to this defence");
    }
    return new ProofStep(position, planned);
  }

  public Point move() {
    return move;
  }

  /** The position after {@link #move}, with the defender to play. */
  public Position position() {
    return before.after(move);
  }

  /** Whether the move ends the game. */
  public boolean isFive() {
    return Judge.wins(before.rule(), before.grid(), move, before.toMove());
  }

  /**
   * The legal defences worth showing, the main one first; {@link #after} takes the others too.
   * Empty after a five, and after a four that only a foul could block.
   */
  public List<Point> defences() {
    if (isFive()) {
      return List.of();
    }
    Position position = position();
    List<Point> points = new ArrayList<>();
    for (int cell : node.defences) {
      points.add(point(cell));
    }
    List<Point> fives = fivePoints(position, before.toMove());
    points.addAll(fives);
    List<Point> legal = new ArrayList<>(points.stream().distinct().toList());
    legal.removeIf(p -> !isLegal(position, p));
    if (fives.size() > 1) {
      // In caro one of two five-points may stop both.
      legal.sort(Comparator.comparing(p -> fivePoints(position.after(p), before.toMove()).size()));
    }
    if (!legal.isEmpty() || !fives.isEmpty()) {
      return legal;
    }
    // Nothing stops the threat, so any move shows how it ends.
    return position.grid().size().points().stream()
        .filter(p -> isLegal(position, p))
        .limit(1)
        .toList();
  }

  /** How the winner goes on if the defender ignores a move that is not a four. */
  public Optional<ProofStep> threat() {
    Position passed = new Position(before.rule(), position().grid(), before.toMove());
    return node.otherwise == null || !fivePoints(passed, before.toMove()).isEmpty()
        ? Optional.empty()
        : Optional.of(new ProofStep(passed, node.otherwise));
  }

  /** The points on which the winner now threatens five but the defender may not play. */
  public List<Point> forbiddenBlocks() {
    Position position = position();
    return isFive()
        ? List.of()
        : fivePoints(position, before.toMove()).stream()
            .filter(p -> !isLegal(position, p))
            .toList();
  }

  /** The winner's answer to any legal defence; an illegal one is refused with the cause. */
  public ProofStep after(Point defence) {
    if (isFive()) {
      throw new IllegalArgumentException(defence + " comes after the end of the game");
    }
    Position position = position();
    position.grid().requireEmpty(defence);
    if (!isLegal(position, defence)) {
      throw new IllegalArgumentException(defence + " is a foul");
    }
    return of(position.after(defence), node.answer(cell(position, defence)));
  }

  private static boolean isLegal(Position position, Point point) {
    return position.grid().isEmpty(point)
        && Judge.foul(position.rule(), position.grid(), point, position.toMove()).isEmpty();
  }

  private static List<Point> fivePoints(Position position, Stone side) {
    Grid grid = position.grid();
    List<Point> points = grid.size().points();
    points.removeIf(p -> !grid.isEmpty(p) || !Judge.wins(position.rule(), grid, p, side));
    return points;
  }

  private static int cell(Position position, Point point) {
    return point.y() * position.grid().size().width() + point.x();
  }

  private Point point(int cell) {
    int width = before.grid().size().width();
    return new Point(cell % width, cell / width);
  }
}

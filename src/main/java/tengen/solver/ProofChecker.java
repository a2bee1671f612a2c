package tengen.solver;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tengen.rules.Foul;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * Replays a proof against a defence on every empty point, by the literal rules. It knows nothing of
 * threats, patterns or hash keys, so a fault in the search cannot be its fault too.
 */
public final class ProofChecker {
  private static final int POLL_MASK = 1023;

  private final Rule rule;
  private final Stone winner;
  private final Stone defender;
  private final CheckedGrid board;
  private final Point[] points;
  private final BooleanSupplier cancelled;
  private final Set<Visit> passed = new HashSet<>();
  private long moves;
  private long defences;

  private record Visit(ProofNode node, BitSet stones) {}

  private ProofChecker(Position position, BooleanSupplier cancelled) {
    this.cancelled = cancelled;
    rule = position.rule();
    winner = position.toMove();
    defender = winner.opponent();
    board = new CheckedGrid(position);
    points = position.grid().size().points().toArray(new Point[0]);
  }

  /**
   * Returns the number of defences tried. A proof with a hole is refused by an {@link
   * IllegalArgumentException} that gives the moves that lead to it.
   */
  public static long check(Proof proof) {
    return check(proof, () -> false);
  }

  /** The same, ended by a {@link CancellationException} once the hook says so. */
  static long check(Proof proof, BooleanSupplier cancelled) {
    Position position = proof.position();
    OpenPositions.require(position);
    ProofChecker checker = new ProofChecker(position, cancelled);
    String hole = checker.holeInMove(proof.root);
    if (hole != null) {
      throw new IllegalArgumentException("the proof fails " + hole);
    }
    return checker.defences;
  }

  /** With the winner to move: null if the node wins, and otherwise why not. */
  private @Nullable String holeInMove(@Nullable ProofNode node) {
    if ((++moves & POLL_MASK) == 0 && cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    if (node == null) {
      return hole("it gives " + winner.label() + " no move, and there is no five to make");
    }
    Point move = points[node.cell];
    if (!board.grid().isEmpty(move)) {
      return hole(winner.label() + "'s " + move + " is occupied");
    }
    if (Judge.wins(rule, board.grid(), move, winner)) {
      return null;
    }
    Optional<Foul> foul = Judge.foul(rule, board.grid(), move, winner);
    if (foul.isPresent()) {
      return hole(winner.label() + "'s " + move + " is a foul (" + foul.get().label() + ")");
    }
    Visit visit = node.defences.length > 1 ? new Visit(node, board.stonesPlayed()) : null;
    if (visit != null && passed.contains(visit)) {
      return null;
    }
    board.place(move, winner);
    String hole = holeInDefences(node);
    board.undo();
    if (visit != null && hole == null) {
      passed.add(visit);
    }
    return hole;
  }

  private @Nullable String holeInDefences(ProofNode node) {
    if (board.grid().isFull()) {
      return hole("the board is full");
    }
    if (!board.winningRow(defender).isEmpty()) {
      return hole(defender.label() + " makes five");
    }
    List<Point> row = board.winningRow(winner);
    Point first = row.isEmpty() ? null : row.get(0);
    Point last = row.isEmpty() ? null : row.get(row.size() - 1);
    for (int cell = 0; cell < points.length; cell++) {
      Point defence = points[cell];
      if (!board.grid().isEmpty(defence)) {
        continue;
      }
      defences++;
      // The judge has passed this row, and a stone off its line cannot change that.
      if (first != null && last != null && !isInLine(defence, first, last)) {
        continue;
      }
      board.place(defence, defender);
      String hole = board.winningRow(winner).isEmpty() ? holeInMove(node.answer(cell)) : null;
      board.undo();
      if (hole != null && Judge.foul(rule, board.grid(), defence, defender).isEmpty()) {
        return hole;
      }
    }
    return null;
  }

  /** Whether a point lies on the straight line through two others. */
  private static boolean isInLine(Point point, Point first, Point last) {
    return (point.x() - first.x()) * (last.y() - first.y())
        == (point.y() - first.y()) * (last.x() - first.x());
  }

  private String hole(String cause) {
    List<Point> played = board.played();
    return (played.isEmpty() ? "at its first move" : "after " + Pos.format(played)) + ": " + cause;
  }
}

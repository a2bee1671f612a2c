package tengen.solver;

import java.util.ArrayList;
import java.util.List;
import tengen.rules.Point;
import tengen.rules.Position;

/** A position, and a winning answer for its side to move to every defence. */
public final class Proof {
  private final Position position;
  final ProofNode root;

  Proof(Position position, ProofNode root) {
    this.position = new Position(position.rule(), position.grid().copy(), position.toMove());
    this.root = root;
  }

  /** A copy of the position that is won. */
  public Position position() {
    return new Position(position.rule(), position.grid().copy(), position.toMove());
  }

  /** The winner's first move, from which any defence can be followed. */
  public ProofStep start() {
    return ProofStep.of(position(), root);
  }

  /**
   * The moves of both sides against the main defence. The last is a five, or a white four that
   * Black could only block with a foul.
   */
  public List<Point> mainLine() {
    List<Point> line = new ArrayList<>();
    ProofStep step = start();
    line.add(step.move());
    for (List<Point> defences = step.defences(); !defences.isEmpty(); defences = step.defences()) {
      step = step.after(defences.get(0));
      line.add(defences.get(0));
      line.add(step.move());
    }
    return line;
  }
}

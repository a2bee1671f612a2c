package tengen.play.analysis;

import java.util.ArrayList;
import java.util.List;
import tengen.records.GameRecord;
import tengen.records.GameRecord.Header;
import tengen.records.GameRecord.Move;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.solver.Proof;
import tengen.solver.ProofStep;

/**
 * A proof as an SGF tree: a variation for each real defence, and a pass for all the others.
 * Comments count rows from the bottom, as SGF viewers do.
 */
public final class ProofSgf {
  /** SGF cannot share subtrees, so a proof can be far larger here than in its own format. */
  private static final int MOST_MOVES = 100_000;

  private final Stone winner;
  private final Size size;
  private int moves;

  private ProofSgf(Stone winner, Size size) {
    this.size = size;
    this.winner = winner;
  }

  public static String format(Proof proof) {
    Position position = proof.position();
    List<Move> stones = new ArrayList<>();
    for (Stone side : Stone.values()) {
      position.grid().stones(side).forEach(point -> stones.add(new Move(side, point, 0)));
    }
    Stone winner = position.toMove();
    SgfNode root =
        Sgf.tree(
            new GameRecord(
                position.grid().size(),
                position.rule(),
                stones,
                List.of(),
                winner,
                Header.UNKNOWN,
                null));
    ProofSgf writer = new ProofSgf(winner, position.grid().size());
    writer.add(root, proof.start());
    String cut = writer.moves > MOST_MOVES ? " Some defences are left out for size." : "";
    return Sgf.format(root.set("C", winner.label() + " to move and win." + cut));
  }

  private void add(SgfNode parent, ProofStep step) {
    SgfNode node = parent.addMove(winner, step.move());
    moves += 2;
    List<Point> defences = step.defences();
    if (defences.isEmpty()) {
      node.set("C", Rows.BOTTOM.reword(ending(step), size) + ".");
      return;
    }
    for (Point defence : defences) {
      add(node.addMove(winner.opponent(), defence), step.after(defence));
      if (moves > MOST_MOVES) {
        return;
      }
    }
    String pass = winner == Stone.BLACK ? "W" : "B";
    step.threat()
        .ifPresent(next -> add(node.addChild().set(pass, "").set("C", "Any other move."), next));
  }

  /** How the line that ends with this step has won. */
  static String ending(ProofStep last) {
    List<Point> blocks = last.forbiddenBlocks();
    if (last.isFive()) {
      return last.move() + " makes five";
    }
    return blocks.isEmpty()
        ? "Black has no legal move"
        : "Black's block at " + blocks.get(0) + " is a foul";
  }
}

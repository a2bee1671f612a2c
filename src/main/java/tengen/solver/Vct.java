package tengen.solver;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;

/**
 * Wins by continuous threats: depth-first proof-number search (df-pn). Stones are never removed, so
 * positions cannot repeat and a result holds however its position was reached.
 */
final class Vct {
  /** Each pass looks further for threats than the one before: jumps, then nodes for each look. */
  private static final int[][] PASSES = {{1, 100}, {3, 2_000}, {Vcf.ANY, Integer.MAX_VALUE}};

  /** Staying a little past the second-best move saves switching back and forth between the two. */
  private static final int SLACK_DIVISOR = 4;

  private final Board board;
  private final Budget budget;
  private final Vcf vcf;
  private final ThreatMoves moves;
  private final ProofTable table;
  private final int attacker;
  private final long[] keys;
  private final Frame[] frames;

  /** The attacker is the side to move now. */
  Vct(Board board, Budget budget, Vcf vcf, long tableBytes) {
    this.board = board;
    this.budget = budget;
    this.vcf = vcf;
    int area = board.geometry().size().area();
    moves = new ThreatMoves(board, vcf);
    table = new ProofTable(tableBytes);
    attacker = board.toMove();
    keys = new SplittableRandom(area).longs(2L * area + 1).toArray();
    frames = new Frame[area + 1];
  }

  /**
   * A win from the board's position, or null if there is none or the budget is spent. If the
   * attacker has moved since this was made, the win lacks its cell.
   */
  @Nullable ProofNode solve() {
    for (int[] pass : PASSES) {
      long cuts = vcf.cuts();
      moves.limit(pass[0], pass[1]);
      Frame root = visit(keys[keys.length - 1], Frame.INFINITE, Frame.INFINITE);
      if (root.proof == 0) {
        return root.node;
      }
      if (budget.isSpent() || vcf.cuts() == cuts) {
        break;
      }
      table.keepOnlyWins();
    }
    return null;
  }

  /** Searches until the position is solved or one of its numbers reaches its limit. */
  private Frame visit(long key, int proofLimit, int disproofLimit) {
    long began = budget.nodes();
    budget.countNode();
    boolean attacking = board.toMove() == attacker;
    Frame frame = open(key, attacking);
    while (!frame.isSolved()) {
      sum(frame, attacking);
      if (frame.proof >= proofLimit || frame.disproof >= disproofLimit || budget.isSpent()) {
        break;
      }
      descend(key, frame, attacking, proofLimit, disproofLimit);
    }
    if (attacking && frame.proof == 0 && frame.node != null && board.ply() > 0) {
      moves.noteWin(lastMove(), frame.node.cell);
    }
    table.store(key, frame, budget.nodes() - began);
    return frame;
  }

  private Frame open(long key, boolean attacking) {
    int ply = board.ply();
    if (frames[ply] == null) {
      frames[ply] = new Frame(frames.length);
    }
    Frame frame = frames[ply];
    if (!table.load(key, frame)) {
      frame.clear();
      if (attacking) {
        moves.expandAttacker(frame, lastMove());
      } else {
        moves.expandDefender(frame, lastMove(), standingThreat());
      }
    }
    for (int i = 0; i < frame.count && !frame.isSolved(); i++) {
      table.loadMove(childKey(key, frame.cell(i)), frame, i);
    }
    return frame;
  }

  private @Nullable ProofNode standingThreat() {
    Frame earlier = board.ply() < 2 ? null : frames[board.ply() - 2];
    return earlier != null && earlier.isSideFour(earlier.best) ? earlier.node : null;
  }

  private void sum(Frame frame, boolean attacking) {
    if (attacking) {
      frame.sumAttacks();
      return;
    }
    frame.sumDefences();
    if (frame.proof == 0) {
      if (moves.addRemoteDefences(frame)) {
        sum(frame, false);
      } else {
        frame.proveDefences();
      }
    }
  }

  private void descend(
      long key, Frame frame, boolean attacking, int proofLimit, int disproofLimit) {
    int best = frame.best;

    int rival = frame.secondBest + frame.secondBest / SLACK_DIVISOR + 1;
    int childProof = share(proofLimit, frame.proof, frame.proofs[best]);
    int childDisproof = share(disproofLimit, frame.disproof, frame.disproofs[best]);
    if (attacking) {
      int limit = Math.min(rival, proofLimit - Estimates.MOVE_COST);
      childProof = Math.max(frame.proofs[best] + 1, (limit - 1) / frame.weight(best) + 1);
    } else {
      childDisproof = Math.min(childDisproof, rival);
    }
    long childKey = childKey(key, frame.cell(best));
    board.play(frame.cell(best));
    Frame child = visit(childKey, childProof, childDisproof);
    board.undo();
    frame.set(best, child.proof, child.disproof, child.proof == 0 ? child.node : null);
  }

  /** The limit for one move's number that takes its position's number to this limit. */
  private static int share(int limit, int whole, int part) {
    return Math.min(Frame.INFINITE, limit - whole + part);
  }

  private long childKey(long key, int cell) {
    return key ^ keys[2 * cell + board.toMove()];
  }

  private int lastMove() {
    return board.ply() == 0 ? Board.NO_CELL : board.moveAt(board.ply() - 1);
  }
}

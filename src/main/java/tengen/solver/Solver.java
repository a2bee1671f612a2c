package tengen.solver;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;

/**
 * Proves wins by threats for the side to move. Calls share nothing, so any thread may make one. The
 * cancel hook is polled on the calling thread, every few milliseconds, and makes the verdict
 * unknown. A finished game is refused with an {@link IllegalArgumentException}.
 */
public final class Solver {
  /** Plainer wins by fours are looked for first. */
  private static final int[] JUMPS = {1, 2, 3, 4, 6, Vcf.ANY};

  /** What each of those looks may cost when threes are allowed as well. */
  private static final long FOURS_FIRST_NODES = 20_000;

  private static final long UNLIMITED = Long.MAX_VALUE / 2;

  private Solver() {}

  public static Solution solve(Position position, SolveLimits limits, BooleanSupplier cancelled) {
    OpenPositions.require(position);
    Board board = Board.of(position);
    Budget budget = new Budget(limits, cancelled);
    Vcf vcf = new Vcf(board, budget);
    ProofNode win = byFours(board, vcf, limits.foursOnly() ? UNLIMITED : FOURS_FIRST_NODES);
    if (win == null && !limits.foursOnly()) {
      win = new Vct(board, budget, vcf, limits.tableBytes()).solve();
    }
    return checked(position, win, budget, cancelled);
  }

  /** Whether this one move wins by threats of any kind. An illegal move is refused. */
  public static Solution solveMove(
      Position position, Point move, SolveLimits limits, BooleanSupplier cancelled) {
    OpenPositions.require(position);
    position.grid().requireEmpty(move);
    Board board = Board.of(position);
    Budget budget = new Budget(limits, cancelled);
    int cell = board.geometry().cell(move);
    if (!board.isLegal(cell)) {
      throw new IllegalArgumentException(move + " is a foul");
    }
    if (Judge.wins(position.rule(), position.grid(), move, position.toMove())) {
      return checked(position, new ProofNode(cell, null), budget, cancelled);
    }
    Vct vct = new Vct(board, budget, new Vcf(board, budget), limits.tableBytes());
    board.play(cell);
    ProofNode win = vct.solve();
    return checked(position, win == null ? null : win.withCell(cell), budget, cancelled);
  }

  private static @Nullable ProofNode byFours(Board board, Vcf vcf, long nodes) {
    for (int jumps : JUMPS) {
      long cuts = vcf.cuts();
      ProofNode win = vcf.find(Board.NO_CELL, jumps, nodes);
      if (win != null) {
        return new FourLines(board).shorten(win);
      }
      if (vcf.cuts() == cuts) {
        break;
      }
    }
    return null;
  }

  private static Solution checked(
      Position position, @Nullable ProofNode win, Budget budget, BooleanSupplier cancelled) {
    long searched = budget.millis();
    Verdict verdict = budget.isSpent() ? Verdict.UNKNOWN : Verdict.NONE;
    Proof proof = null;
    if (win != null) {
      proof = new Proof(position, win);
      verdict = passes(proof, cancelled) ? Verdict.WIN : Verdict.UNKNOWN;
    }
    return new Solution(
        verdict,
        Optional.ofNullable(verdict == Verdict.WIN ? proof : null),
        budget.nodes(),
        searched,
        budget.millis() - searched);
  }

  private static boolean passes(Proof proof, BooleanSupplier cancelled) {
    try {
      ProofChecker.check(proof, cancelled);
      return true;
    } catch (CancellationException e) {
      return false;
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException("a fault in the solver: " + e.getMessage(), e);
    }
  }
}

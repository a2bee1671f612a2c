package tengen.play.analysis;

import java.util.Optional;
import tengen.rules.Internal;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;
import tengen.solver.ProofStep;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;
import tengen.solver.Verdict;

/** Judges an attacking move in a puzzle, and answers it with the longest defence. */
@Internal
public final class Defender {
  private static final SolveLimits JUDGE = SolveLimits.NONE.withNodes(2_000_000).withMillis(10_000);
  private static final SolveLimits MEASURE = SolveLimits.NONE.withNodes(50_000);
  private static final SearchLimits SECOND_OPINION =
      SearchLimits.NONE.withNodes(150_000).withTime(TimeBudget.fixed(5_000)).forRating();

  private final Engine engine;

  /**
   * Whether the attack still wins.
   *
   * @param defence empty unless it does, and also if only a foul could stop the five
   */
  public record Response(Verdict verdict, Optional<Point> defence) {}

  public Defender(Engine engine) {
    this.engine = engine;
  }

  /** The move must be legal and must not end the game. */
  public Response answer(Position position, Point move, SearchObserver stop) {
    Solution solution = Solver.solveMove(position, move, JUDGE, stop::shouldStop);
    if (solution.proof().isPresent()) {
      return new Response(Verdict.WIN, longest(solution.proof().get().start(), stop));
    }
    // A quiet move may win too, which only the search can see.
    Line reply = engine.search(position.after(move), SECOND_OPINION, stop).best();
    return Score.isLoss(reply.score())
        ? new Response(
            Verdict.WIN, Optional.of(new WinGuide(engine).defence(position.after(move), stop)))
        : new Response(solution.verdict(), Optional.empty());
  }

  /** The defence after which the plainest win is longest; one too deep to measure is longer. */
  private static Optional<Point> longest(ProofStep attack, SearchObserver stop) {
    Position position = attack.position();
    Optional<Point> best = Optional.empty();
    int most = -1;
    for (Point defence : attack.defences()) {
      Position next = position.after(defence);
      boolean ends =
          next.grid().isFull()
              || Judge.wins(position.rule(), position.grid(), defence, position.toMove());
      int length =
          ends
              ? Integer.MAX_VALUE
              : Solver.solve(next, MEASURE, stop::shouldStop)
                  .proof()
                  .map(proof -> proof.mainLine().size())
                  .orElse(Integer.MAX_VALUE);
      if (length > most) {
        most = length;
        best = Optional.of(defence);
      }
    }
    return best;
  }
}

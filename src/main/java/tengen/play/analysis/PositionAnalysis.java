package tengen.play.analysis;

import java.util.List;
import tengen.rules.Position;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;

/** One position as the engine, the solver and a player's eye see it. */
public record PositionAnalysis(
    Position position, SearchResult search, Solution solution, List<BoardThreat> threats) {

  /**
   * Runs the solver and then the engine, whose lines are in order and hold no mirror images. A
   * finished game is refused with the cause.
   */
  public static PositionAnalysis of(
      Position position, Engine engine, SearchLimits searchLimits, SolveLimits solveLimits) {
    Solution solution = Solver.solve(position, solveLimits, () -> false);
    SearchLimits limits = new BestLines(position).distinct(searchLimits.forRating());
    SearchResult search = BestLines.sorted(engine.search(position, limits, SearchObserver.NONE));
    return new PositionAnalysis(position, search, solution, Threats.of(position));
  }
}

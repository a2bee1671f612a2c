package tengen.play;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.play.analysis.BoardThreat;
import tengen.play.analysis.Threats;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.TimeBudget;
import tengen.solver.Proof;
import tengen.solver.ProofStep;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;

/** Studies the position on the table for the page's analysis view. */
final class Analyst {
  private static final long HASH_BYTES = 32L << 20;
  private static final int BEST_MOVES = 3;
  private static final SearchLimits SEARCH =
      SearchLimits.NONE.withTime(TimeBudget.fixed(5_000)).withNodes(200_000).withLines(BEST_MOVES);
  private static final SolveLimits SOLVE = SolveLimits.NONE.withMillis(5_000);

  private final Engine engine = new Engine(HASH_BYTES);
  private @Nullable Win win;

  /**
   * A good move.
   *
   * @param winRate the mover's
   * @param plies how soon the game ends, if that is proven; else zero
   */
  record Candidate(List<String> moves, double winRate, int plies) {}

  record Named(String side, Text name, List<String> stones, List<String> points) {}

  record Evaluation(long version, double blackWinRate, List<Candidate> best, List<Named> threats) {}

  /**
   * A place in a proof, just after a move of the winner.
   *
   * @param moves all that was played since the position on the table
   * @param defences those worth showing, the main one first; none if the proof ends here
   * @param forbiddenBlocks where Black would have to block, but may not
   */
  record ProofView(
      long version,
      String winner,
      List<String> moves,
      List<String> defences,
      List<String> forbiddenBlocks) {}

  /** A proof, which starts after the loser's best move if the loser is to move. */
  private record Win(long version, List<Point> lead, Proof proof) {}

  synchronized Evaluation evaluate(Table.Moment moment) {
    State state = moment.state();
    Result result = state.result();
    if (result != null) {
      double rate = result.winner() == null ? 0.5 : result.winner() == Stone.BLACK ? 1 : 0;
      return new Evaluation(moment.version(), rate, List.of(), List.of());
    }
    Position position = state.position();
    List<Named> threats = Threats.of(position).stream().map(Analyst::named).toList();
    if (state.claimable() != null) {
      return new Evaluation(moment.version(), 0, List.of(), threats);
    }
    List<Line> lines = engine.search(position, SEARCH, moment.stop()).lines();
    double rate = Score.winRate(lines.get(0).score());
    List<Point> open = state.openPoints();
    return new Evaluation(
        moment.version(),
        state.toMove() == Stone.BLACK ? rate : 1 - rate,
        lines.stream().filter(line -> open.contains(line.move())).map(Analyst::candidate).toList(),
        threats);
  }

  /** Follows the solver's proof through these defences; refuses a position with no proof. */
  synchronized ProofView prove(Table.Moment moment, List<Point> defences) {
    if (win == null || win.version() != moment.version()) {
      win = solve(moment);
    }
    List<Point> moves = new ArrayList<>(win.lead());
    ProofStep step = win.proof().start();
    moves.add(step.move());
    for (Point defence : defences) {
      step = step.after(defence);
      moves.addAll(List.of(defence, step.move()));
    }
    return new ProofView(
        moment.version(),
        Text.id(win.proof().position().toMove()),
        Text.names(moves),
        Text.names(step.defences()),
        Text.names(step.forbiddenBlocks()));
  }

  private Win solve(Table.Moment moment) {
    State state = moment.state();
    if (state.isOver()) {
      throw new Refusal("error.over");
    }
    Position position = state.position();
    Line best = engine.search(position, SEARCH.withLines(1), moment.stop()).best();
    boolean lost = Score.isLoss(best.score()) && !state.forbidden().containsKey(best.move());
    List<Point> lead = lost ? List.of(best.move()) : List.of();
    Position start = lost ? position.after(best.move()) : position;
    Solution solution = Solver.solve(start, SOLVE, moment.stop()::shouldStop);
    return new Win(
        moment.version(),
        lead,
        solution
            .proof()
            .orElseThrow(
                () -> new Refusal("proof." + Text.id(solution.verdict()), start.toMove())));
  }

  private static Candidate candidate(Line line) {
    int plies = Score.isProven(line.score()) ? Score.plies(line.score()) : 0;
    return new Candidate(Text.names(line.moves()), Score.winRate(line.score()), plies);
  }

  private static Named named(BoardThreat threat) {
    return new Named(
        Text.id(threat.side()),
        Text.of("threat." + Text.id(threat.kind())),
        Text.names(threat.stones()),
        Text.names(threat.points()));
  }
}

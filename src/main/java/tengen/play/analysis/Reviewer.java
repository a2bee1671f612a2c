package tengen.play.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.GameRecord;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.search.Engine;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;
import tengen.solver.OpenPositions;
import tengen.solver.Proof;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;
import tengen.solver.Verdict;

/** Reviews a game: the engine rates each position, and the solver looks for wins in it. */
public final class Reviewer {
  /** The win rate that a move must give away to earn each mark. */
  private static final double MISTAKE = 0.15;

  private static final double BLUNDER = 0.30;

  /** A move that the solver cannot decide is given the benefit of the doubt above this. */
  private static final double STILL_WINNING = 0.90;

  private final Engine engine;
  private final SearchLimits searchLimits;
  private final SolveLimits solveLimits;
  private final BooleanSupplier cancelled;

  /** A position's worth to the side to move. */
  private record Rating(double winRate, List<Point> line, Optional<Proof> proof) {}

  /** Both limits hold for each position. The hook is polled on the calling thread. */
  public Reviewer(
      Engine engine,
      SearchLimits searchLimits,
      SolveLimits solveLimits,
      BooleanSupplier cancelled) {
    this.engine = engine;
    this.searchLimits = searchLimits.forRating();
    this.solveLimits = solveLimits;
    this.cancelled = cancelled;
  }

  /**
   * Reviews each move up to the one that ends the game, and hands each to the listener as it is
   * ready. When cancelled, returns the moves reviewed so far.
   */
  public List<MoveReview> review(GameRecord game, Rule rule, Consumer<MoveReview> listener) {
    OpenPositions.require(game.after(0).position(rule));
    List<MoveReview> reviews = new ArrayList<>();
    Rating next = null;
    for (int i = 0; i < game.moves().size(); i++) {
      Position position = game.after(i).position(rule);
      Point move = game.moves().get(i).point();
      // After a pass the same side moves again, which is another position than the one rated.
      boolean rated = i > 0 && game.moves().get(i - 1).stone() != position.toMove();
      Rating before = rated && next != null ? next : rate(position);
      Optional<Double> result = result(position, move);
      next = result.isPresent() ? null : rate(position.after(move));
      double after = next == null ? result.orElseThrow() : 1 - next.winRate();
      MoveReview review = judge(game.numberOf(i), position, move, before, after, next == null);
      if (cancelled.getAsBoolean()) {
        break;
      }
      reviews.add(review);
      listener.accept(review);
      if (next == null) {
        break;
      }
    }
    return List.copyOf(reviews);
  }

  /** The mover's result, if this move ends the game. */
  private static Optional<Double> result(Position position, Point move) {
    if (Judge.wins(position.rule(), position.grid(), move, position.toMove())) {
      return Optional.of(1.0);
    }
    if (Judge.foul(position.rule(), position.grid(), move, position.toMove()).isPresent()) {
      return Optional.of(0.0);
    }
    return position.after(move).grid().isFull() ? Optional.of(0.5) : Optional.empty();
  }

  private Rating rate(Position position) {
    Optional<Proof> proof = Solver.solve(position, solveLimits, cancelled).proof();
    if (proof.isPresent()) {
      return new Rating(1, proof.get().mainLine(), proof);
    }
    SearchResult result =
        engine.search(
            position,
            searchLimits,
            new SearchObserver() {
              @Override
              public boolean shouldStop() {
                return cancelled.getAsBoolean();
              }
            });
    return new Rating(Score.winRate(result.score()), result.best().moves(), proof);
  }

  private MoveReview judge(
      int number, Position position, Point move, Rating before, double rated, boolean ends) {
    boolean best = before.line().get(0).equals(move);
    double after = rated;
    Mark mark = Mark.NONE;
    if (before.proof().isPresent()) {
      Verdict verdict = best ? Verdict.WIN : verdictOn(position, move, rated, ends);
      after = verdict == Verdict.WIN ? 1 : rated;
      boolean kept =
          verdict == Verdict.WIN || (verdict == Verdict.UNKNOWN && after > STILL_WINNING);
      mark = kept ? Mark.NONE : Mark.MISSED_WIN;
    } else if (!best && before.winRate() - after >= MISTAKE) {
      mark = before.winRate() - after >= BLUNDER ? Mark.BLUNDER : Mark.MISTAKE;
    }
    return new MoveReview(
        number,
        position.toMove(),
        move,
        before.winRate(),
        after,
        mark,
        before.line(),
        mark == Mark.MISSED_WIN ? before.proof() : Optional.empty());
  }

  /** A win by another road is no miss, whether the engine or the solver sees it. */
  private Verdict verdictOn(Position position, Point move, double rated, boolean ends) {
    if (rated >= Score.winRate(Score.PROVEN)) {
      return Verdict.WIN;
    }
    return ends ? Verdict.NONE : Solver.solveMove(position, move, solveLimits, cancelled).verdict();
  }
}

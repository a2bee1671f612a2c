package tengen.play.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.Ply;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.GameRecord;
import tengen.rules.Grid;
import tengen.rules.Internal;
import tengen.rules.Judge;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;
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

/**
 * Reviews a game: the engine rates each position, and the solver looks for wins in it. It first
 * works back from the end, since what followed a move shows what a search from it may not reach.
 */
public final class Reviewer {
  /** The win rate that a move must give away to earn each mark. */
  private static final double MISTAKE = 0.15;

  private static final double BLUNDER = 0.30;

  /** A move that the solver cannot decide is given the benefit of the doubt above this. */
  private static final double STILL_WINNING = 0.90;

  /** Below this win rate a game counts as lost already. */
  private static final double LOST = 0.15;

  /** How many other moves are tried in search of one that would have saved the loser. */
  private static final int RESCUES = 3;

  private final Engine engine;
  private final SearchLimits searchLimits;
  private final SolveLimits solveLimits;
  private final BooleanSupplier cancelled;

  /** A position's worth to the side to move. */
  private record Rating(double winRate, List<Point> line, Optional<Proof> proof) {}

  /**
   * A stone of the game.
   *
   * @param outcome present if it ends the game
   */
  private record Played(int number, Position position, Point move, Optional<Outcome> outcome) {}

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
   * How many first moves were not chosen for their strength: those that a manager set out, which
   * took no time, or those of the opening rule with this name.
   */
  @Internal
  public static int presetMoves(GameRecord game, String ruleName) {
    long untimed = game.moves().stream().takeWhile(move -> move.millis() == 0).count();
    long ruled =
        OpeningRule.find(ruleName).stream()
            .flatMap(rule -> rule.phases().stream())
            .filter(phase -> phase.task() == Task.PLACE || phase.task() == Task.KEEP)
            .count();
    return (int) Math.max(ruled, untimed < game.moves().size() ? untimed : 0);
  }

  /**
   * Reviews each move up to the one that ends the game, and hands each to the listener as it is
   * ready. When cancelled, returns the moves reviewed so far.
   */
  public List<MoveReview> review(GameRecord game, Rule rule, Consumer<MoveReview> listener) {
    return review(game, rule, presetMoves(game, ""), listener);
  }

  /** The same, with no blame for this many first moves. */
  @Internal
  public List<MoveReview> review(
      GameRecord game, Rule rule, int preset, Consumer<MoveReview> listener) {
    Review review = new Review(played(game, rule), preset);
    int losing = review.workBack(Ending.ofSgf(game.header().result()));
    List<MoveReview> reviews = new ArrayList<>();
    for (int i = 0; i < review.moves.size(); i++) {
      MoveReview judged = review.judge(i, i == losing);
      if (cancelled.getAsBoolean()) {
        break;
      }
      reviews.add(judged);
      listener.accept(judged);
    }
    return List.copyOf(reviews);
  }

  private static List<Played> played(GameRecord game, Rule rule) {
    Position start = game.after(0).position(rule);
    OpenPositions.require(start);
    Grid grid = start.grid();
    List<Played> moves = new ArrayList<>();
    int number = 0;
    for (Ply ply : game.plies()) {
      number++;
      Point move = ply.point();
      if (move != null && (moves.isEmpty() || moves.get(moves.size() - 1).outcome().isEmpty())) {
        Position before = new Position(rule, grid.copy(), ply.stone());
        moves.add(new Played(number, before, move, Judge.play(rule, grid, move, ply.stone())));
      }
    }
    return moves;
  }

  /** One game's ratings, each made once. */
  private final class Review {
    private final List<Played> moves;
    private final int preset;
    private final Map<Integer, Rating> before = new HashMap<>();
    private final Map<Integer, Double> after = new HashMap<>();

    Review(List<Played> moves, int preset) {
      this.moves = moves;
      this.preset = preset;
    }

    /**
     * The index of the loser's last move that had a playable alternative. If there is none, it is
     * that of the move after which the loss is certain; and else -1.
     */
    int workBack(Optional<Ending> stated) {
      Stone loser = loser(stated);
      int certain = -1;
      for (int i = moves.size() - 1; loser != null && i >= 0; i--) {
        Played played = moves.get(i);
        if (played.number() <= preset || cancelled.getAsBoolean()) {
          break;
        }
        boolean loses = played.position().toMove() == loser;
        Rating other = loses ? rescue(played) : rate(played.position(), Set.of());
        boolean keeps = other.proof().isEmpty() && after(i) > other.winRate();
        before.put(
            i, keeps ? new Rating(after(i), List.of(played.move()), Optional.empty()) : other);
        if (loses && !keeps && other.winRate() >= LOST) {
          return i;
        }
        boolean wasOpen = other.winRate() > Score.winRate(-Score.PROVEN);
        if (loses && certain < 0 && wasOpen && after(i) <= Score.winRate(-Score.PROVEN)) {
          certain = i;
        }
      }
      return certain;
    }

    MoveReview judge(int i, boolean lostGame) {
      Played played = moves.get(i);
      Rating rating = before(i);
      boolean best = rating.line().get(0).equals(played.move());
      double worth = after(i);
      Mark mark = Mark.NONE;
      if (rating.proof().isPresent() && !lostGame) {
        Verdict verdict = best ? Verdict.WIN : verdictOn(played, worth);
        worth = verdict == Verdict.WIN ? 1 : worth;
        boolean kept =
            verdict == Verdict.WIN || (verdict == Verdict.UNKNOWN && worth > STILL_WINNING);
        mark = kept ? Mark.NONE : Mark.MISSED_WIN;
      } else if (rating.proof().isPresent()) {
        mark = Mark.MISSED_WIN;
      } else if (lostGame || (!best && rating.winRate() - worth >= MISTAKE)) {
        mark = rating.winRate() - worth >= BLUNDER ? Mark.BLUNDER : Mark.MISTAKE;
      }
      mark = played.number() <= preset ? Mark.NONE : mark;
      return new MoveReview(
          played.number(),
          played.position().toMove(),
          played.move(),
          rating.winRate(),
          worth,
          mark,
          rating.line(),
          mark == Mark.MISSED_WIN ? rating.proof() : Optional.empty(),
          lostGame);
    }

    /** The side that stands lost at the end, unless the record says that it did not lose. */
    private @Nullable Stone loser(Optional<Ending> stated) {
      int last = moves.size() - 1;
      if (last < 0 || Math.abs(after(last) - 0.5) <= 0.5 - LOST) {
        return null;
      }
      Stone mover = moves.get(last).position().toMove();
      Stone loser = after(last) < LOST ? mover : mover.opponent();
      return stated.filter(ending -> ending.winner() != loser.opponent()).isPresent()
          ? null
          : loser;
    }

    private Rating before(int i) {
      return before.computeIfAbsent(i, unused -> rate(moves.get(i).position(), Set.of()));
    }

    /** The mover's win rate. After a pass the same side moves again, which is another position. */
    private double after(int i) {
      Played played = moves.get(i);
      Stone mover = played.position().toMove();
      if (played.outcome().isPresent()) {
        Stone winner = played.outcome().get().winner();
        return winner == null ? 0.5 : winner == mover ? 1 : 0;
      }
      if (i + 1 < moves.size() && moves.get(i + 1).position().toMove() != mover) {
        return 1 - before(i + 1).winRate();
      }
      return after.computeIfAbsent(
          i, unused -> 1 - rate(played.position().after(played.move()), Set.of()).winRate());
    }
  }

  /**
   * The best move other than the one played, where each hope is checked by a look from beyond it.
   */
  private Rating rescue(Played played) {
    Position position = played.position();
    Set<Point> tried = new HashSet<>(Set.of(played.move()));
    Rating best = new Rating(0, List.of(played.move()), Optional.empty());
    int room = position.grid().size().area() - position.grid().filled();
    while (tried.size() <= Math.min(RESCUES, room - 2) && best.winRate() < LOST) {
      Rating hope = rate(position, tried);
      Point move = hope.line().get(0);
      if (hope.proof().isPresent()) {
        return hope;
      }
      boolean hopeless = hope.winRate() < LOST || !tried.add(move);
      double rate =
          hopeless
                  || Judge.play(position.rule(), position.grid().copy(), move, position.toMove())
                      .isPresent()
              ? hope.winRate()
              : 1 - rate(position.after(move), Set.of()).winRate();
      best = rate > best.winRate() ? new Rating(rate, hope.line(), Optional.empty()) : best;
      if (hopeless) {
        break;
      }
    }
    return best;
  }

  private Rating rate(Position position, Set<Point> excluded) {
    Optional<Proof> proof = Solver.solve(position, solveLimits, cancelled).proof();
    if (proof.isPresent()) {
      return new Rating(1, proof.get().mainLine(), proof);
    }
    SearchResult result =
        engine.search(
            position,
            searchLimits.excluding(excluded),
            new SearchObserver() {
              @Override
              public boolean shouldStop() {
                return cancelled.getAsBoolean();
              }
            });
    return new Rating(Score.winRate(result.score()), result.best().moves(), proof);
  }

  /** A win by another road is no miss, whether the engine or the solver sees it. */
  private Verdict verdictOn(Played played, double rated) {
    if (rated >= Score.winRate(Score.PROVEN)) {
      return Verdict.WIN;
    }
    return played.outcome().isPresent()
        ? Verdict.NONE
        : Solver.solveMove(played.position(), played.move(), solveLimits, cancelled).verdict();
  }
}

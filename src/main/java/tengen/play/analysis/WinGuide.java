package tengen.play.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.rules.Grid;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;
import tengen.solver.Defence;
import tengen.solver.Defences;
import tengen.solver.Proof;
import tengen.solver.ProofStep;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;
import tengen.solver.Verdict;

/**
 * Plays a forced win out against any defence. It follows the solver's proof where there is one. The
 * search also proves wins that need quiet moves, and those it finds again, move by move.
 */
@Internal
public final class WinGuide {
  private static final SolveLimits SOLVE = SolveLimits.NONE.withMillis(5_000);
  private static final SolveLimits GLANCE = SolveLimits.NONE.withNodes(50_000);
  private static final SolveLimits PLAIN_WINS = SolveLimits.NONE.withNodes(2_000).withMillis(2_000);
  private static final SearchLimits SEARCH =
      SearchLimits.NONE.withTime(TimeBudget.fixed(10_000)).forRating();
  private static final SearchLimits DEFENCE = SEARCH.withNodes(100_000);

  private static final SearchLimits SEQUEL = SEARCH.withNodes(500_000);
  private static final int NEAR = 2;

  private final Engine engine;

  /**
   * Just after a move of the winner.
   *
   * @param state a game that began where the guide did
   * @param proof null while the search leads the way
   * @param defences those worth showing, the main one first; none if the win is complete
   */
  public record Place(GameState state, @Nullable ProofStep proof, List<Point> defences) {

    public Stone winner() {
      return state.ending().map(Ending::winner).orElse(state.toMove().opponent());
    }

    /** Where Black would have to block, but may not. */
    public List<Point> forbiddenBlocks() {
      return proof == null ? List.of() : proof.forbiddenBlocks();
    }
  }

  public WinGuide(Engine engine) {
    this.engine = engine;
  }

  /** What the solver says of the side to move, for when no search has claimed a win. */
  public static Solution solve(GameState state, SearchObserver stop) {
    return Solver.solve(state.position(), SOLVE, stop::shouldStop);
  }

  public static Place follow(GameState state, Proof proof) {
    return along(state, proof.start());
  }

  /** The start of a win that the search has proven, for either side. */
  public Place start(GameState state, Line claimed, SearchObserver stop) {
    if (Score.isLoss(claimed.score())) {
      return attack(state.after(Step.at(claimed.move())), null, stop);
    }
    return attack(state, claimed.move(), stop);
  }

  /** The winner's answer to a defence; an illegal one is refused with the cause. */
  public Place after(Place place, Point defence, SearchObserver stop) {
    GameState state = place.state().after(Step.at(defence));
    if (state.isOver()) {
      return new Place(state, null, List.of());
    }
    ProofStep proof = place.proof();
    return proof == null ? attack(state, null, stop) : along(state, proof.after(defence));
  }

  /** A proven line, carried on to the five where the search's own record of it breaks off. */
  public List<Point> complete(GameState from, Line line, SearchObserver stop) {
    GameState state = from;
    for (Line part = line; Score.isProven(part.score()) && !stop.shouldStop(); ) {
      for (int i = 0; i < part.moves().size() && !state.isOver(); i++) {
        state = state.after(Step.at(part.moves().get(i)));
      }
      if (state.isOver()) {
        break;
      }
      boolean wins = Score.isWin(line.score()) == (state.toMove() == from.toMove());
      SearchLimits limits = wins ? SEQUEL : nearby(SEQUEL, state.position());
      part = engine.search(state.position(), limits, stop).best();
    }
    List<Point> moves = state.moves().subList(from.moves().size(), state.moves().size());
    return moves.isEmpty() ? line.moves() : moves;
  }

  /**
   * A move for a side that is lost. The search's distances to a win are not the shortest, so it
   * only chooses among the moves that stop every plain win by threats, or else put it off longest.
   */
  Point defence(Position position, SearchObserver stop) {
    List<Defence> lost =
        Defences.of(position, PLAIN_WINS, stop::shouldStop, defence -> {}).with(Verdict.WIN);
    Set<Point> barred = new HashSet<>(nearby(DEFENCE, position).excluded());
    lost.forEach(defence -> barred.add(defence.move()));
    GameState state = GameState.start(position);
    barred.addAll(state.forbidden().keySet());
    return barred.containsAll(state.openPoints()) && !lost.isEmpty()
        ? Collections.max(lost, Comparator.comparingInt(Defence::lostIn)).move()
        : engine.search(position, DEFENCE.excluding(barred), stop).move();
  }

  /** Limits for a side that is lost, to which any far point would seem as good as a defence. */
  private static SearchLimits nearby(SearchLimits limits, Position position) {
    Grid grid = position.grid();
    List<Point> stones =
        grid.size().points().stream().filter(point -> !grid.isEmpty(point)).toList();
    return limits.excluding(
        grid.size().points().stream()
            .filter(point -> stones.stream().allMatch(stone -> stone.distance(point) > NEAR))
            .collect(Collectors.toSet()));
  }

  private Place attack(GameState state, @Nullable Point known, SearchObserver stop) {
    if (state.isOver()) {
      return new Place(state, null, List.of());
    }
    Optional<Proof> proof = Solver.solve(state.position(), GLANCE, stop::shouldStop).proof();
    if (proof.isPresent()) {
      return follow(state, proof.get());
    }
    Point move = known == null ? engine.search(state.position(), SEARCH, stop).move() : known;
    GameState next = state.after(Step.at(move));
    return new Place(
        next, null, next.isOver() ? List.of() : List.of(defence(next.position(), stop)));
  }

  private static Place along(GameState state, ProofStep step) {
    return new Place(state.after(Step.at(step.move())), step, step.defences());
  }
}

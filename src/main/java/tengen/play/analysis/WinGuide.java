package tengen.play.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;
import tengen.solver.Proof;
import tengen.solver.ProofStep;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;

/**
 * Plays a forced win out against any defence. It follows the solver's proof where there is one. The
 * search also proves wins that need quiet moves, and those it finds again, move by move.
 */
@Internal
public final class WinGuide {
  private static final SolveLimits SOLVE = SolveLimits.NONE.withMillis(5_000);
  private static final SolveLimits GLANCE = SolveLimits.NONE.withNodes(50_000);
  private static final SearchLimits SEARCH =
      SearchLimits.NONE.withTime(TimeBudget.fixed(10_000)).forRating();
  private static final SearchLimits DEFENCE = SEARCH.withNodes(100_000);
  private static final SearchLimits SEQUEL = SearchLimits.NONE.withNodes(20_000).forRating();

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
    List<Point> moves = new ArrayList<>();
    for (Line part = line; !state.isOver() && !stop.shouldStop(); ) {
      for (int i = 0; i < part.moves().size() && !state.isOver(); i++) {
        state = state.after(Step.at(part.moves().get(i)));
        moves.add(part.moves().get(i));
      }
      if (state.isOver() || !Score.isProven(line.score())) {
        break;
      }
      part = engine.search(state.position(), SEQUEL, stop).best();
      if (!Score.isProven(part.score())) {
        break;
      }
    }
    return moves.isEmpty() ? line.moves() : moves;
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
        next,
        null,
        next.isOver() ? List.of() : List.of(engine.search(next.position(), DEFENCE, stop).move()));
  }

  private static Place along(GameState state, ProofStep step) {
    return new Place(state.after(Step.at(step.move())), step, step.defences());
  }
}

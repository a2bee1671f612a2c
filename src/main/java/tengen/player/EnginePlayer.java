package tengen.player;

import java.util.List;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.rules.Judge;
import tengen.rules.Position;
import tengen.search.Balancer;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/** Takes any turn of a game, under any opening rule. One thread at a time may call it. */
public final class EnginePlayer {
  /** A lower level makes its mistakes in play: its opening is sound, if quickly chosen. */
  private static final long LOWER_LEVEL_OPENING_NODES = 120_000;

  private final Engine engine;

  public EnginePlayer(Engine engine) {
    this.engine = engine;
  }

  /** The steps of {@link #think}. */
  public List<Step> decide(
      GameState state, Level level, SearchLimits limits, SearchObserver observer) {
    return think(state, level, limits, observer).steps();
  }

  /**
   * Decides for the seat whose turn it is, which may be the same seat's again afterwards. Stones
   * that are laid out together come as one decision, with any number that is declared after them;
   * so do moves that are offered together. The limits' seed varies it, and it repeats where nodes
   * are the tighter limit.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Decision think(
      GameState state, Level level, SearchLimits limits, SearchObserver observer) {
    if (state.isOver()) {
      throw new IllegalArgumentException("the game is over");
    }
    if (state.task() == Task.MOVE) {
      return move(state, level, limits, observer);
    }
    SearchLimits opening = limits;
    if (level != Level.FULL
        && (limits.nodes() <= 0 || limits.nodes() > LOWER_LEVEL_OPENING_NODES)) {
      opening = limits.withNodes(LOWER_LEVEL_OPENING_NODES);
    }
    if (isLastChoice(state)) {
      Balancer.Choice choice =
          new Balancer(engine).chooseColour(state.position(), opening.forRating(), observer);
      return new Decision(List.of(Step.take(choice.colour())), choice.search());
    }
    return new OpeningChoices(engine, opening, observer).decide(state);
  }

  /**
   * Whether play begins once a colour is taken. To add stones instead, as Swap2 allows, would hand
   * that choice, which is never worth less than nothing, to the opponent.
   */
  private static boolean isLastChoice(GameState state) {
    return state.task() == Task.CHOOSE
        && state.phases().size() == 1
        && !state.options().contains(Step.OFFER_TEN);
  }

  private Decision move(
      GameState state, Level level, SearchLimits limits, SearchObserver observer) {
    Position position = state.position();
    if (state.claimable().isPresent()) {
      Line won = new Line(Score.MATE, List.of(state.moves().get(state.moves().size() - 1)));
      return new Decision(List.of(Step.CLAIM), new SearchResult(List.of(won), 0, 0, 0));
    }
    SearchResult search = level.search(engine, position, limits, observer);
    boolean foul =
        Judge.foul(position.rule(), position.grid(), search.move(), position.toMove()).isPresent();
    return new Decision(List.of(foul ? Step.PASS : Step.at(search.move())), search);
  }
}

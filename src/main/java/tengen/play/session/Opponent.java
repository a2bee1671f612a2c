package tengen.play.session;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.play.analysis.Defender;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.player.EnginePlayer;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;

/** Tengen in a seat: the time that it takes, its hints, its draws and its defence in a puzzle. */
public final class Opponent {
  private static final long HASH_BYTES = 32L << 20;
  private static final long MILLIS_WITHOUT_CLOCK = 3_000;
  private static final long MOST_MILLIS_WITH_CLOCK = 15_000;

  /** Kept back from the clock for what happens around a search. */
  private static final long RESERVE_MILLIS = 150;

  private static final SearchLimits ADVICE =
      SearchLimits.NONE.withTime(TimeBudget.fixed(5_000)).withNodes(150_000);

  private final Engine engine;
  private final long seed;

  /**
   * All that Tengen needs of a sitting, so that it can think while that changes.
   *
   * @param attacked in a puzzle, the state before the person's move
   */
  public record Question(
      GameState state, @Nullable GameState attacked, Level level, long millisLeft) {

    public static Question of(Sitting sitting) {
      Study study = sitting.study();
      boolean defends = sitting.origin() == Origin.PUZZLE && study.cursor() > 0;
      return new Question(
          sitting.state(),
          defends ? study.line().get(study.cursor() - 1).state() : null,
          sitting.setup().level(),
          sitting.time().millisLeft());
    }
  }

  /** Tengen's next steps, or why it takes none. */
  public record Answer(List<Step> steps, @Nullable Text halt) {

    /** Plays as many of the steps as the clock allows, telling of each before it is taken. */
    public void playOn(Sitting sitting, Consumer<Step> listener) {
      for (int i = 0; i < steps.size() && !sitting.state().isOver() && !sitting.checkClock(); i++) {
        listener.accept(steps.get(i));
        sitting.play(steps.get(i));
      }
      if (halt != null) {
        sitting.halt(halt);
      }
    }
  }

  /** The same seed gives the same play, except where time limits the search. */
  public Opponent(Engines engines, long seed) {
    this.engine = engines.make(HASH_BYTES);
    this.seed = seed;
  }

  /** Loads the network, so that this is not done on Tengen's clock. */
  public synchronized void prepare(GameRules rules) {
    engine.prepare(rules.rule(), rules.size());
  }

  public synchronized Answer decide(Question question, SearchObserver stop) {
    if (question.attacked() != null) {
      return defend(question.attacked(), question.state(), stop);
    }
    TimeBudget time =
        question.millisLeft() == Long.MAX_VALUE
            ? TimeBudget.fixed(MILLIS_WITHOUT_CLOCK)
            : TimeBudget.forClock(MOST_MILLIS_WITH_CLOCK, question.millisLeft() - RESERVE_MILLIS);
    SearchLimits limits = SearchLimits.NONE.withTime(time).withSeed(seed);
    return new Answer(
        new EnginePlayer(engine).decide(question.state(), question.level(), limits, stop), null);
  }

  /** What Tengen at its best would do next. */
  public synchronized Step hint(GameState state, SearchObserver stop) {
    if (state.isOver()) {
      throw new Refusal("error.over");
    }
    return new EnginePlayer(engine).decide(state, Level.FULL, ADVICE, stop).get(0);
  }

  /** Tengen takes a draw unless it thinks that it stands better. */
  public synchronized boolean acceptsDraw(GameState state, Seat tengen, SearchObserver stop) {
    if (state.claimable().isPresent()) {
      return state.colourOf(tengen) == Stone.BLACK;
    }
    int score = engine.search(state.position(), ADVICE.forRating(), stop).score();
    return (state.colourOf(tengen) == state.toMove() ? score : -score) <= 0;
  }

  private Answer defend(GameState before, GameState state, SearchObserver stop) {
    Point move =
        state.plies().isEmpty() ? null : state.plies().get(state.plies().size() - 1).point();
    if (move == null) {
      return new Answer(List.of(), Text.of("puzzle.passed"));
    }
    Defender.Response response = new Defender(engine).answer(before.position(), move, stop);
    return switch (response.verdict()) {
      case WIN ->
          new Answer(
              List.of(response.defence().map(Step::at).orElse(Step.resignation(state.toMove()))),
              null);
      case NONE -> new Answer(List.of(), Text.of("puzzle.gone", move));
      case UNKNOWN -> new Answer(List.of(), Text.of("puzzle.unknown", move));
    };
  }
}

package tengen.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Balancer;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;

/** Tengen at the table: its moves, its part in each opening rule, its hints and its draws. */
final class Opponent {
  private static final long HASH_BYTES = 32L << 20;
  private static final long MILLIS_WITHOUT_CLOCK = 3_000;
  private static final long MOST_MILLIS_WITH_CLOCK = 15_000;

  /** Kept back from the clock for what happens around a search. */
  private static final long RESERVE_MILLIS = 150;

  private static final long ADVICE_MILLIS = 5_000;
  private static final long ADVICE_NODES = 150_000;

  /** An opening decision compares many positions, and shares these nodes among them. */
  private static final long OPENING_NODES = 120_000;

  private static final int RIF_LAYOUTS = 12;

  /** A position has at most eight symmetries, but hardly ever more than four after four moves. */
  private static final int OFFER_LINES = 5;

  /** Swap2: with less of an edge than this, it adds two stones and lets the other choose. */
  private static final int EVEN_SCORE = Score.PER_LOGIT / 8;

  private final Engine engine = new Engine(HASH_BYTES);
  private final long seed;

  /** The same seed gives the same play, except where time limits the search. */
  Opponent(long seed) {
    this.seed = seed;
  }

  /** Loads the network, so that this is not done on Tengen's clock. */
  synchronized void prepare(GameRules rules) {
    engine.prepare(rules.rule(), rules.size());
  }

  /**
   * The next steps of the player whose turn it is: at least one.
   *
   * @param millisLeft as {@link Match#millisLeft} gives it
   */
  synchronized List<Step> decide(State state, Level level, long millisLeft, SearchObserver stop) {
    TimeBudget time =
        millisLeft == Long.MAX_VALUE
            ? TimeBudget.fixed(MILLIS_WITHOUT_CLOCK)
            : TimeBudget.forClock(MOST_MILLIS_WITH_CLOCK, millisLeft - RESERVE_MILLIS);
    return steps(state, level, SearchLimits.NONE.withTime(time).withSeed(seed), stop);
  }

  /** What Tengen at its best would do next. */
  synchronized Step hint(State state, SearchObserver stop) {
    if (state.isOver()) {
      throw new Refusal("error.over");
    }
    return steps(state, Level.FULL, adviceLimits(), stop).get(0);
  }

  /** Tengen takes a draw unless it thinks that it stands better. */
  synchronized boolean acceptsDraw(State state, Seat tengen, SearchObserver stop) {
    if (state.claimable() != null) {
      return state.colourOf(tengen) == Stone.BLACK;
    }
    int score = engine.search(state.position(), adviceLimits().forRating(), stop).score();
    return (state.colourOf(tengen) == state.toMove() ? score : -score) <= 0;
  }

  private static SearchLimits adviceLimits() {
    return SearchLimits.NONE.withTime(TimeBudget.fixed(ADVICE_MILLIS)).withNodes(ADVICE_NODES);
  }

  private List<Step> steps(State state, Level level, SearchLimits limits, SearchObserver stop) {
    if (state.claimable() != null) {
      return List.of(Step.of(Step.Kind.CLAIM));
    }
    SearchLimits opening = limits.withNodes(OPENING_NODES);
    return switch (state.phase()) {
      case MOVE -> List.of(Step.at(move(state, level, limits, stop)));
      case LAY_OUT, PLACE_TWO -> layOut(state, opening, stop).stream().map(Step::at).toList();
      case CHOOSE -> List.of(choose(state, opening, stop));
      case OFFER -> List.of(Step.at(offer(state, opening, stop)));
      // White is to move after either offer, and wants the higher score.
      case KEEP -> List.of(Step.at(bestPoint(state, score -> -score, opening, stop)));
      case OVER -> throw new Refusal("error.over");
    };
  }

  private Point move(State state, Level level, SearchLimits limits, SearchObserver stop) {
    if (state.rules().opening().confines(state.moves().size())) {
      return bestPoint(state, score -> score, limits.withNodes(OPENING_NODES), stop);
    }
    return level.search(engine, state.position(), limits, stop).move();
  }

  /** Stones after which neither colour stands better, since the other player will choose. */
  private List<Point> layOut(State state, SearchLimits limits, SearchObserver stop) {
    int goal = state.phase() == State.Phase.LAY_OUT ? OpeningRule.FIRST_STONES : State.FIFTH;
    if (state.rules().opening() == OpeningRule.SWAP2) {
      int stones = goal - state.moves().size();
      return new Balancer(engine).propose(state.position(), stones, limits, stop);
    }
    Random random = new Random(seed);
    List<State> layouts = new ArrayList<>();
    while (layouts.size() < RIF_LAYOUTS) {
      State layout = state;
      while (layout.moves().size() < goal) {
        List<Point> open = layout.openPoints();
        layout = layout.after(Step.at(open.get(random.nextInt(open.size()))));
      }
      layouts.add(layout);
    }
    return cheapest(layouts, Math::abs, limits, stop).moves().subList(state.moves().size(), goal);
  }

  private Step choose(State state, SearchLimits limits, SearchObserver stop) {
    Balancer.Choice choice = new Balancer(engine).chooseColour(state.position(), limits, stop);
    boolean even = Math.abs(choice.search().score()) < EVEN_SCORE;
    return even && state.options().contains(Step.Kind.PLACE_TWO)
        ? Step.of(Step.Kind.PLACE_TWO)
        : Step.take(choice.colour());
  }

  /** The best fifth move that is not the one already offered, nor its mirror image. */
  private Point offer(State state, SearchLimits limits, SearchObserver stop) {
    List<Point> open = state.openPoints();
    List<Line> lines = engine.search(state.position(), limits.withLines(OFFER_LINES), stop).lines();
    Point centre = state.rules().size().centre();
    return Stream.concat(
            lines.stream().map(Line::move).filter(open::contains),
            open.stream().sorted(Comparator.comparingInt(p -> OpeningRule.distance(centre, p))))
        .findFirst()
        .orElseThrow();
  }

  private Point bestPoint(
      State state, IntUnaryOperator cost, SearchLimits limits, SearchObserver stop) {
    List<State> options = new ArrayList<>();
    state.openPoints().forEach(point -> options.add(state.after(Step.at(point))));
    Collections.shuffle(options, new Random(seed));
    return cheapest(options, cost, limits, stop).moves().get(state.moves().size());
  }

  /** The state with the least cost, which is a function of its score for the side to move. */
  private State cheapest(
      List<State> states, IntUnaryOperator cost, SearchLimits limits, SearchObserver stop) {
    long millis = Math.min(limits.time().targetMillis(), limits.time().hardMillis());
    SearchLimits share =
        limits
            .withNodes(limits.nodes() / states.size())
            .withTime(TimeBudget.fixed(millis / states.size()));
    State best = states.get(0);
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < states.size() && states.size() > 1; i++) {
      int value = cost.applyAsInt(engine.search(states.get(i).position(), share, stop).score());
      if (value < least) {
        least = value;
        best = states.get(i);
      }
    }
    return best;
  }
}

package tengen.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Allowance;
import tengen.search.Balancer;
import tengen.search.Engine;
import tengen.search.Knockout;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;

/** One decision under an opening rule. It knows the kinds of phase, and no rule by name. */
final class OpeningChoices {
  private static final int FEWEST_LAYOUTS = 8;
  private static final int MOST_LAYOUTS = 81;

  /** With fewer nodes for each, more layouts would only add noise. */
  private static final long NODES_PER_LAYOUT = 1_000;

  /** A seed may prefer a layout by this much, so that games do not all begin alike. */
  private static final int VARIETY = Score.PER_LOGIT / 12;

  private final Engine engine;
  private final SearchLimits limits;
  private final SearchObserver observer;
  private final Allowance allowance;
  private final Outlook outlook = new Outlook();

  OpeningChoices(Engine engine, SearchLimits limits, SearchObserver observer) {
    this.engine = engine;
    this.limits = limits;
    this.observer = observer;
    this.allowance = Allowance.of(engine, limits, observer);
  }

  Decision decide(GameState state) {
    return switch (state.task()) {
      case PLACE -> place(state);
      case CHOOSE, DECLARE -> choose(state);
      case OFFER -> offer(state);
      case KEEP -> best(state, state.offers().stream().map(List::of).toList(), 0);
      case MOVE, OVER -> throw new IllegalArgumentException("the opening is over");
    };
  }

  private Decision place(GameState state) {
    List<Phase> run = Candidates.run(state);
    List<Phase> phases = state.phases();
    boolean swapFollows =
        phases.size() > run.size() && phases.get(run.size()).task() == Task.CHOOSE;
    boolean confined = run.stream().allMatch(phase -> phase.number() != Phase.ANY);
    if (!confined && run.size() > 1 && swapFollows) {
      // There are too many layouts to list.
      List<Point> even =
          new Balancer(engine).propose(state.position(), run.size(), limits, observer);
      return points(even, 0);
    }
    List<List<Point>> layouts = Candidates.layouts(state, confined ? run.size() : 1, dice(state));
    long count =
        Math.max(FEWEST_LAYOUTS, Math.min(MOST_LAYOUTS, allowance.size() / NODES_PER_LAYOUT));
    return best(state, layouts.subList(0, (int) Math.min(count, layouts.size())), VARIETY);
  }

  private Decision best(GameState state, List<List<Point>> field, int variety) {
    Knockout.Rated<List<Point>> winner =
        new Knockout<List<Point>>() {
          @Override
          protected int score(List<Point> points, Allowance share) {
            GameState next = state.afterPoints(points);
            int liking = limits.seed() == 0 ? 0 : dice(next).nextInt(variety + 1);
            return outlook.worth(state.actor(), next, share) + liking;
          }
        }.run(field, allowance).get(0);
    Decision decision = points(winner.candidate(), winner.score());
    GameState next = state.afterPoints(winner.candidate());
    if (next.task() != Task.DECLARE || next.actor() != state.actor()) {
      return decision;
    }
    // The points were rated at their best number, so the outlook has it at hand.
    List<Step> steps = new ArrayList<>(decision.steps());
    steps.add(outlook.best(next, allowance).step());
    return new Decision(List.copyOf(steps), decision.search());
  }

  private Decision choose(GameState state) {
    Outlook.RatedStep best = outlook.best(state, allowance);
    boolean indifferent = state.task() == Task.CHOOSE && best.worth() == 0;
    Step step =
        indifferent
            ? Step.take(dice(state).nextBoolean() ? Stone.BLACK : Stone.WHITE)
            : best.step();
    Line last = new Line(best.worth(), List.of(state.moves().get(state.moves().size() - 1)));
    return new Decision(List.of(step), allowance.report(last));
  }

  private Decision offer(GameState state) {
    List<Point> points = new ArrayList<>();
    int worst = Score.MATE;
    for (Line line : outlook.offers(state, allowance)) {
      points.add(line.move());
      worst = Math.min(worst, line.score());
    }
    return points(points, worst);
  }

  private Decision points(List<Point> points, int worth) {
    return new Decision(
        points.stream().map(Step::at).toList(), allowance.report(new Line(worth, points)));
  }

  /** The same for the same seed and stones. */
  private Random dice(GameState state) {
    return new Random(
        new SplittableRandom(limits.seed() * 0x9E3779B9L + state.moves().hashCode()).nextLong());
  }
}

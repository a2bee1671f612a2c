package tengen.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;

/**
 * Tengen's opening decisions against random legal ones. Once the rule has run, the same search
 * plays both sides, so that the opening alone makes the difference. Arguments: games for each rule
 * and seat, nodes an opening decision, nodes a move, and perhaps the rules.
 */
final class OpeningMatch {
  /** A game that lasts this long is drawn. */
  private static final int MOST_MOVES = 120;

  private final Engine engine = new Engine(1 << 22);
  private final EnginePlayer tengen = new EnginePlayer(engine);
  private final long openingNodes;

  OpeningMatch(long openingNodes) {
    this.openingNodes = openingNodes;
  }

  public static void main(String[] args) {
    int games = Integer.parseInt(args[0]);
    OpeningMatch match = new OpeningMatch(Long.parseLong(args[1]));
    List<String> rules =
        args.length > 3
            ? List.of(args).subList(3, args.length)
            : List.of("swap2", "rif", "yamaguchi", "soosyrv8", "taraguchi10");
    for (String name : rules) {
      for (Seat seat : Seat.values()) {
        int[] results = new int[3];
        for (int seed = 1; seed <= games; seed++) {
          GameState opened = match.open(OpeningRule.find(name).orElseThrow(), seat, seed);
          results[match.halfPoints(opened, seat, Long.parseLong(args[2]))]++;
        }
        System.out.println(name + " " + seat + " " + summary(results, games));
      }
    }
  }

  private static String summary(int[] results, int games) {
    double mean = (results[2] + results[1] / 2.0) / games;
    double variance = (results[2] + results[1] / 4.0) / games - mean * mean;
    return String.format(
        Locale.ROOT,
        "+%d =%d -%d %.0f%% +- %.0f",
        results[2],
        results[1],
        results[0],
        100 * mean,
        196 * Math.sqrt(variance / (games - 1)));
  }

  /** The game when the rule has run, with Tengen in this seat. Swap2 is played in standard. */
  GameState open(OpeningRule opening, Seat seat, long seed) {
    Rule rule = opening == OpeningRule.SWAP2 ? Rule.STANDARD : Rule.RENJU;
    GameState state = GameState.start(GameRules.of(rule, Size.square(15)).withOpening(opening));
    SplittableRandom random = new SplittableRandom(seed * 2 + seat.ordinal());
    SearchLimits limits = SearchLimits.NONE.withNodes(openingNodes).withSeed(seed);
    engine.clear();
    while (state.task() != Task.MOVE) {
      List<Step> steps =
          state.actor() == seat
              ? tengen.decide(state, Level.FULL, limits, SearchObserver.NONE)
              : List.of(randomStep(state, random));
      for (Step step : steps) {
        state = state.after(step);
      }
    }
    return state;
  }

  private static Step randomStep(GameState state, SplittableRandom random) {
    List<Step> steps = new ArrayList<>(state.options());
    if (steps.isEmpty()) {
      for (Point point : state.openPoints()) {
        steps.add(Step.at(point));
      }
    }
    return steps.get(random.nextInt(steps.size()));
  }

  private int halfPoints(GameState opened, Seat seat, long nodes) {
    // What the opening's searches left in the table would help both sides, but unevenly.
    engine.clear();
    SearchLimits limits = SearchLimits.NONE.withNodes(nodes);
    GameState state = opened;
    while (!state.isOver() && state.plies().size() < MOST_MOVES) {
      state = state.after(tengen.decide(state, Level.FULL, limits, SearchObserver.NONE).get(0));
    }
    return state
        .ending()
        .map(ending -> ending.winner())
        .map(winner -> winner == opened.colourOf(seat) ? 2 : 0)
        .orElse(1);
  }
}

package tengen.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.rules.Point;
import tengen.search.Allowance;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;

/**
 * What a moment of an opening is worth to a seat if both play the rest of the rule's table well: a
 * minimax over its phases, with the engine's search at the leaves.
 */
final class Outlook {
  /** Beyond ten, one more move on offer hardly changes the worst of them. */
  private static final int MOST_DECLARED = 10;

  /** How many of the engine's best moves stand for a placement that is still to come. */
  private static final int REPLIES = 3;

  /** Nobody balances a position exactly, and the opponent then takes the better side. */
  private static final int COST_OF_BALANCING = Score.PER_LOGIT / 10;

  /** Further from the end than so many swaps, it is not yet settled who bears that cost. */
  private static final int TELLING_SWAPS = 2;

  /** Each declared number, and each side of a choice, leads to the same positions again. */
  private final Map<Query, RankedLines> rankings = new HashMap<>();

  private record Query(List<Point> moves, Task task, List<Point> offers) {}

  private record RankedLines(List<Line> lines, int asked, long effort) {}

  /** A score for this seat. It may use all of the allowance. */
  int worth(Seat seat, GameState state, Allowance allowance) {
    int own =
        switch (state.task()) {
          case PLACE -> placing(state, allowance);
          case CHOOSE, DECLARE -> best(state, allowance).worth();
          case OFFER -> last(offers(state, allowance)).score();
          case MOVE -> ranking(state, 1, allowance).get(0).score();
          case KEEP, OVER ->
              throw new IllegalStateException("no look ahead stops at " + state.task());
        };
    return seat == state.actor() ? own : -own;
  }

  /** A step, and its worth to whoever takes it. */
  record RatedStep(Step step, int worth) {}

  /** The best of the colours, branches or numbers to choose from. Of equals it takes the last. */
  RatedStep best(GameState state, Allowance allowance) {
    List<Step> options = state.options();
    int last = Math.min(options.size(), MOST_DECLARED) - 1;
    // The greatest number asks for the most lines, and the others find theirs among those.
    boolean offers = options.get(last).equals(Step.OFFER_TEN);
    RatedStep best = option(state, options.get(last), offers ? allowance.share(2) : allowance);
    for (int i = last - 1; i >= 0; i--) {
      RatedStep other = option(state, options.get(i), allowance);
      best = other.worth() > best.worth() ? other : best;
    }
    return best;
  }

  private RatedStep option(GameState state, Step step, Allowance allowance) {
    return new RatedStep(step, worth(state.actor(), state.after(step), allowance));
  }

  /** The best moves that are still to be offered, no two alike. */
  List<Line> offers(GameState state, Allowance allowance) {
    return ranking(state, state.offersDue() - state.offers().size(), allowance);
  }

  private int placing(GameState state, Allowance allowance) {
    List<Phase> phases = state.phases();
    long swaps = phases.stream().filter(phase -> phase.task() == Task.CHOOSE).count();
    if (swaps > 0 && phases.size() == 2) {
      // A last stone can give ground to make the position even, but cannot gain any.
      return Math.min(0, ranking(state, 1, allowance).get(0).score()) - COST_OF_BALANCING;
    }
    if (swaps > 0) {
      return swaps > TELLING_SWAPS ? 0 : -COST_OF_BALANCING;
    }
    List<Line> replies = ranking(state, REPLIES, allowance.share(REPLIES + 1));
    int best = -Score.MATE;
    for (int i = 0; i < replies.size(); i++) {
      GameState next = state.after(Step.at(replies.get(i).move()));
      best = Math.max(best, worth(state.actor(), next, allowance.share(replies.size() - i)));
    }
    return best;
  }

  private List<Line> ranking(GameState state, int count, Allowance allowance) {
    Query query = new Query(state.moves(), state.task(), state.offers());
    RankedLines known = rankings.get(query);
    long effort = allowance.size();
    if (known == null || known.asked() < count || known.effort() * 3 / 2 < effort) {
      Set<Point> leftOut = state.task() == Task.MOVE ? Set.of() : Candidates.leftOut(state);
      SearchLimits wanted = SearchLimits.NONE.withLines(count).excluding(leftOut);
      known = new RankedLines(allowance.search(state.position(), wanted).lines(), count, effort);
      rankings.put(query, known);
    }
    return known.lines().subList(0, Math.min(count, known.lines().size()));
  }

  private static Line last(List<Line> lines) {
    return lines.get(lines.size() - 1);
  }
}

package tengen.player;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Level;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.TimeBudget;

class EnginePlayerTest {
  private static final SearchLimits QUICK = SearchLimits.NONE.withNodes(8_000);

  private static GameState game(OpeningRule opening, int side, String steps) {
    GameState state =
        GameState.start(GameRules.of(Rule.RENJU, Size.square(side)).withOpening(opening));
    for (String step : steps.split(" ", -1)) {
      state = step.isEmpty() ? state : state.after(Step.parse(step));
    }
    return state;
  }

  private static Decision think(GameState state, SearchLimits limits) {
    return new EnginePlayer(new Engine(1 << 20))
        .think(state, Level.FULL, limits, SearchObserver.NONE);
  }

  private static List<Step> bothSeats(GameState start, SearchLimits limits) {
    List<Step> steps = new ArrayList<>();
    GameState state = start;
    while (state.task() != Task.MOVE) {
      Seat actor = state.actor();
      for (Step step : think(state, limits).steps()) {
        assertEquals(actor, state.actor());
        state = state.after(step);
        steps.add(step);
      }
    }
    return steps;
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FREE")
  void opensLegallyOnAnyBoardEvenWithNoTime(OpeningRule opening) {
    for (int side : new int[] {5, 6, 20}) {
      assertTrue(bothSeats(game(opening, side, ""), QUICK.withNodes(500)).size() >= 3);
    }
    SearchLimits none = SearchLimits.NONE.withTime(TimeBudget.fixed(0));
    assertTrue(bothSeats(game(opening, 15, ""), none).size() >= 3);
  }

  @Test
  void aSeedRepeatsAndAnotherVaries() {
    GameState start = game(OpeningRule.SOOSYRV8, 15, "");
    List<Step> steps = bothSeats(start, QUICK.withSeed(1));
    assertEquals(steps, bothSeats(start, QUICK.withSeed(1)));
    assertNotEquals(steps, bothSeats(start, QUICK.withSeed(2)));
  }

  @ParameterizedTest
  @EnumSource(names = {"RIF", "SWAP2", "YAMAGUCHI", "SOOSYRV8", "TARAGUCHI10"})
  void comesOutAheadOfRandomChoices(OpeningRule opening) {
    OpeningMatch match = new OpeningMatch(6_000);
    Engine judge = new Engine(1 << 20);
    for (Seat seat : Seat.values()) {
      double sum = 0;
      int games = opening == OpeningRule.SWAP2 || opening == OpeningRule.TARAGUCHI10 ? 20 : 8;
      for (int seed = 1; seed <= games; seed++) {
        GameState opened = match.open(opening, seat, seed);
        int score =
            judge.search(opened.position(), QUICK.withNodes(2_000), SearchObserver.NONE).score();
        sum += Score.winRate(opened.actor() == seat ? score : -score);
      }
      // A fair Swap2 offer is worth just a half, unless the answer adds two stones.
      double floor = opening == OpeningRule.SWAP2 && seat == Seat.FIRST ? 0.4 : 0.55;
      assertTrue(sum / games > floor, seat + " " + sum / games);
    }
  }

  @Test
  void finishesAnOfferThatSomeoneBegan() {
    GameState state =
        game(OpeningRule.SOOSYRV8, 15, "h8 h9 h10 take_white h7 declare_8 take_black g9 j6");
    List<Step> steps = think(state, QUICK).steps();
    assertEquals(6, steps.size());
    for (Step step : steps) {
      state = state.after(step);
    }
    assertEquals(Task.KEEP, state.task());
  }

  @Test
  void keepsTheWeakestFifth() {
    GameState state = game(OpeningRule.YAMAGUCHI, 15, "h8 h9 i9 declare_3 g7 i8 a1 i10");
    assertEquals(List.of(Step.parse("a1")), think(state, QUICK).steps());
  }

  @Test
  void offersTenOnlyWhenTenAreGood() {
    String three = "h8 take_white g7 take_black i8 take_white ";
    assertEquals(
        List.of(Step.OFFER_TEN),
        think(game(OpeningRule.TARAGUCHI10, 15, three + "e11"), QUICK).steps());
    assertNotEquals(
        List.of(Step.OFFER_TEN),
        think(game(OpeningRule.TARAGUCHI10, 15, "h8 i9 f6 i8"), QUICK).steps());
  }

  @Test
  void takesTheSideThatTheOffersLeaveBetter() {
    String lost = "h8 i9 f6 take_white i8 declare_8";
    assertEquals(
        List.of(Step.take(Stone.WHITE)),
        think(game(OpeningRule.SOOSYRV8, 15, lost), QUICK).steps());
    String won = "h8 h9 i9 take_white a1 declare_1";
    assertEquals(
        List.of(Step.take(Stone.BLACK)), think(game(OpeningRule.SOOSYRV8, 15, won), QUICK).steps());
  }

  @Test
  void claimsAFoulAndRefusesAFinishedGame() {
    GameRules rules = GameRules.of(Rule.RENJU, Size.square(15));
    List<Point> foul = Pos.parse("f8a1g8a3h6a5h7a7h8");
    GameState claimable = GameState.start(rules.withClaimFouls(true)).afterPoints(foul);
    assertEquals(List.of(Step.CLAIM), think(claimable, QUICK).steps());
    assertThrows(
        IllegalArgumentException.class,
        () -> think(GameState.start(rules).afterPoints(foul), QUICK));
  }

  @Test
  void passesRatherThanFouls() {
    Grid grid = new Grid(Size.square(6));
    for (Point point : grid.size().points()) {
      if (point.y() > 0) {
        grid.block(point);
      } else if (point.x() != 2) {
        grid.place(point, Stone.BLACK);
      }
    }
    GameState state = GameState.start(new Position(Rule.RENJU, grid, Stone.BLACK));
    assertEquals(List.of(Step.PASS), think(state, QUICK).steps());
  }
}

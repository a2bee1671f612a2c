package tengen.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.game.opening.OpeningRule.CENTRE;
import static tengen.game.opening.OpeningRule.FREE;
import static tengen.game.opening.OpeningRule.RIF;
import static tengen.game.opening.OpeningRule.SOOSYRV8;
import static tengen.game.opening.OpeningRule.SWAP2;
import static tengen.game.opening.OpeningRule.TARAGUCHI10;
import static tengen.game.opening.OpeningRule.YAMAGUCHI;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.game.Ending.Reason;
import tengen.game.IllegalStep.Objection;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class GameStateTest {
  private static final GameRules RENJU = GameRules.of(Rule.RENJU, Size.square(15));
  private static final String DOUBLE_THREE = "f8 a1 g8 c1 h6 e1 h7 g1 h8";

  private static GameState play(OpeningRule opening, String steps) {
    return play(GameState.start(RENJU.withOpening(opening)), steps);
  }

  private static GameState play(GameState start, String steps) {
    GameState state = start;
    for (String step : steps.split(" ", -1)) {
      state = state.after(Step.parse(step));
    }
    return state;
  }

  /** Who takes each step: 1 for the first seat and 2 for the second. */
  private static String actors(OpeningRule opening, String steps) {
    StringBuilder actors = new StringBuilder();
    GameState state = GameState.start(RENJU.withOpening(opening));
    for (String step : steps.split(" ", -1)) {
      actors.append(state.actor() == Seat.FIRST ? '1' : '2');
      state = state.after(Step.parse(step));
    }
    assertEquals(Task.MOVE, state.task());
    return actors.toString();
  }

  private static Objection objection(OpeningRule opening, String steps) {
    return assertThrows(IllegalStep.class, () -> play(opening, steps)).objection();
  }

  @Test
  void eachRuleGivesItsStepsToTheRightSeat() {
    assertEquals("1212", actors(CENTRE, "h8 h9 j10 a1"));
    assertEquals("111212211", actors(RIF, "h8 h9 j10 take_black a1 b5 c5 c5 d9"));
    assertEquals("11121", actors(SWAP2, "a1 b2 c5 take_black d9"));
    assertEquals("11122212", actors(SWAP2, "a1 b2 c5 place_two d9 e9 f9 g9"));
    assertEquals("1111212221", actors(YAMAGUCHI, "h8 h9 j10 declare_3 take_black a1 b5 c5 d5 c5"));
    assertEquals("111221221", actors(SOOSYRV8, "h8 h9 j10 a1 declare_2 take_white b5 c5 b5"));
    assertEquals("121212", actors(TARAGUCHI10, "h8 h9 j10 k11 l12 a1"));
    assertEquals(
        "1212121212",
        actors(
            TARAGUCHI10,
            "h8 take_black h9 take_white j10 take_black k11 take_white l12 take_black"));
    assertEquals(
        "121211111111111" + "22",
        actors(TARAGUCHI10, "h8 h9 j10 k11 offer_ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b2"));
  }

  @Test
  void stonesStayWithinTheirSquares() {
    assertEquals(Objection.NOT_CENTRE, objection(YAMAGUCHI, "h9"));
    assertEquals(Objection.OUTSIDE_SQUARE, objection(SOOSYRV8, "h8 h10"));
    assertEquals(Objection.OUTSIDE_SQUARE, objection(TARAGUCHI10, "h8 h9 j10 l8"));
    assertEquals(
        "move 5 must be within the central 9x9",
        assertThrows(IllegalStep.class, () -> play(TARAGUCHI10, "h8 h9 j10 k11 m8")).getMessage());
    assertEquals(81 - 4, play(TARAGUCHI10, "h8 h9 j10 k11").openPoints().size());
  }

  @Test
  void aNumberIsDeclaredWhenDueAndWithinItsRange() {
    assertEquals(Objection.NUMBER_DUE, objection(SOOSYRV8, "h8 h9 j10 a1 declare_9"));
    assertEquals(Objection.NUMBER_DUE, objection(YAMAGUCHI, "h8 h9 j10 declare_0"));
    assertEquals(Objection.NUMBER_DUE, objection(YAMAGUCHI, "h8 h9 j10 a1"));
    assertEquals(Objection.NO_SUCH_CHOICE, objection(SOOSYRV8, "h8 h9 j10 declare_2"));
    assertEquals(Objection.NO_SUCH_CHOICE, objection(TARAGUCHI10, "h8 h9 j10 offer_ten"));
    assertEquals(12, play(YAMAGUCHI, "h8 h9 j10 declare_12").offersDue());
  }

  @Test
  void aSingleOfferIsTheMove() {
    GameState state = play(YAMAGUCHI, "h8 h9 j10 declare_1 a1 b5");
    assertEquals(Pos.parse("h8h9j10a1b5"), state.moves());
    assertEquals(Task.MOVE, state.task());
    assertEquals(5, play(state, "c9").openingMoves());
  }

  @Test
  void offersDifferUnderEverySymmetryOfTheStones() {
    assertEquals(Objection.MIRRORS_OFFER, objection(RIF, "h8 h9 h10 h7 g9 i9"));
    assertEquals(Objection.MIRRORS_OFFER, objection(RIF, "h8 g8 h9 g9 j7 j10"));
    // A half turn about a point between the lines, and a diagonal that misses the centre.
    assertEquals(Objection.MIRRORS_OFFER, objection(RIF, "h8 h9 j9 j8 k10 g7"));
    assertEquals(Objection.MIRRORS_OFFER, objection(RIF, "h8 h9 i9 j7 f8 i11"));
    assertEquals(Objection.OFFERED_ALREADY, objection(RIF, "h8 h9 j10 a1 b5 b5"));
    assertEquals(Objection.NOT_OFFERED, objection(RIF, "h8 h9 j10 a1 b5 c5 d5"));
    // This mirror would exchange the colours.
    assertEquals(Task.KEEP, play(RIF, "h8 g8 h9 g9 j7 e7").task());
  }

  @Test
  void twoPassesRunningAreADraw() {
    GameState state = play(FREE, "h8 pass h9 pass");
    assertEquals(Stone.BLACK, state.toMove());
    assertEquals("[h8, pass, h9, pass]", state.plies().toString());
    assertEquals(2, state.position().grid().stones(Stone.BLACK).size());
    assertEquals(Optional.of(Ending.draw(Reason.PASSES)), play(state, "pass").ending());
    assertEquals(Objection.PASS_IN_OPENING, objection(TARAGUCHI10, "h8 h9 j10 k11 l12 pass"));
    assertEquals(List.of(Step.PASS), state.options());
    assertEquals(List.of(), GameState.start(RENJU.withRule(Rule.STANDARD)).options());
  }

  @Test
  void aFoulLosesAtOnceOrWhenClaimed() {
    Ending foul = new Ending(Stone.WHITE, Reason.FOUL, List.of(), Foul.DOUBLE_THREE);
    assertEquals(Optional.of(foul), play(FREE, DOUBLE_THREE).ending());
    GameState open = play(GameState.start(RENJU.withClaimFouls(true)), DOUBLE_THREE);
    assertEquals(Optional.of(foul), play(open, "claim").ending());
    assertThrows(IllegalStep.class, () -> play(open, "o15 o1 claim"));
  }

  @Test
  void aGameMayBeginFromAnyStones() {
    Grid grid = new Grid(Size.square(15));
    Pos.parse("c3d3e3f3").forEach(point -> grid.place(point, Stone.WHITE));
    GameState start = GameState.start(new Position(Rule.RENJU, grid, Stone.WHITE));
    GameState won = play(start, "g3");
    assertEquals(Pos.parse("c3d3e3f3g3"), won.ending().orElseThrow().line());
    assertTrue(GameState.start(won.position()).isOver());
    assertFalse(play(won.resumed(), "a1").isOver());
    assertTrue(start.position().grid().isEmpty(Point.parse("g3")));
  }

  @Test
  void everyOpeningRunsToItsEndOnEveryBoard() {
    Random random = new Random(7);
    for (int game = 0; game < 300; game++) {
      OpeningRule rule = OpeningRule.values()[game % OpeningRule.values().length];
      Size size = Size.square(5 + random.nextInt(4));
      GameState state = GameState.start(new GameRules(Rule.RENJU, size, rule, false));
      while (state.task() != Task.MOVE) {
        List<Step> steps = new ArrayList<>(state.options());
        if (steps.isEmpty()) {
          state.openPoints().forEach(point -> steps.add(Step.at(point)));
        }
        Step step = steps.get(random.nextInt(steps.size()));
        assertEquals(step, Step.parse(step.toString()));
        state = state.after(step);
      }
      assertEquals(state.plies().size(), state.openingMoves());
    }
  }

  @Test
  void endsKeepTheirNamesAndResults() {
    assertEquals("white_resigns", Step.resignation(Stone.WHITE).toString());
    assertEquals("W+T", play(FREE, "h8 black_times_out").ending().orElseThrow().sgf());
    assertEquals("B+F", play(FREE, "white_loses_crash").ending().orElseThrow().sgf());
    assertEquals(Step.DRAW, Step.parse("draw"));
    assertEquals(
        Optional.of(Ending.win(Stone.BLACK, Reason.RESIGNATION)), Ending.ofSgf("b+resign"));
    assertEquals(Optional.empty(), Ending.ofSgf("Void"));
    assertEquals(Optional.of(SOOSYRV8), OpeningRule.find("Soosõrv-8"));
  }

  @Test
  void theIncrementComesOncePerTurn() {
    Clocks clocks = Clocks.start(TimeControl.find("５＋3").orElseThrow());
    GameState state = GameState.start(RENJU.withOpening(SWAP2));
    for (Point point : Pos.parse("a1b2c5")) {
      GameState next = state.after(Step.at(point));
      clocks = clocks.spend(state.actor(), Duration.ofSeconds(10)).afterStep(state, next);
      state = next;
    }
    assertEquals("4:33 5:00", clocks.first().face() + " " + clocks.second().face());
    Clock clock = Clock.start(new TimeControl(1_000, 0, 600));
    assertEquals(600, clock.allowed().toMillis());
    assertEquals(500, clock.spend(Duration.ofMillis(500)).allowed().toMillis());
  }
}

package tengen.play.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.moves;
import static tengen.play.Games.opened;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.play.Games;
import tengen.rules.Rule;
import tengen.search.Level;
import tengen.search.SearchObserver;

class OpponentTest {
  /** Makes every search a short one; what is tested here does not depend on their quality. */
  private static final long SHORT_CLOCK = 1_000;

  private final Opponent opponent = new Opponent(Engines.USUAL, 3);

  private Opponent.Answer answer(Sitting sitting) {
    Opponent.Question asked = Opponent.Question.of(sitting);
    return opponent.decide(
        new Opponent.Question(asked.state(), asked.attacked(), Level.CLUB, SHORT_CLOCK),
        SearchObserver.NONE);
  }

  private Sitting attack(String problem, String move) {
    Sitting puzzle = opened(problem, Wishes.NONE.withRule("renju"));
    puzzle.enter(Step.parse(move));
    answer(puzzle).playOn(puzzle, step -> {});
    return puzzle;
  }

  @ParameterizedTest
  @EnumSource(OpeningRule.class)
  void itPlaysBothSidesOfAnOpeningByItsRules(OpeningRule opening) {
    Sitting sitting = new Sitting(twoPeople(Rule.RENJU, opening, false));
    while (sitting.state().moves().size() < 7) {
      Seat actor = sitting.state().actor();
      for (Step step : answer(sitting).steps()) {
        assertEquals(actor, sitting.state().actor());
        sitting.enter(step);
      }
    }
    assertEquals(Task.MOVE, sitting.state().task());
  }

  @Test
  void itClaimsAFoul() {
    Sitting sitting =
        played(twoPeople(Rule.RENJU, OpeningRule.FREE, true), Games.BEFORE_FOUL + "h8");
    assertEquals(List.of(Step.CLAIM), answer(sitting).steps());
  }

  @Test
  void inAPuzzleItDefendsUntilTheWinIsGone() {
    String fourThree = "b;e8f8g8h9h10;d8a1a15o1o15";
    assertEquals("h8i8", moves(attack(fourThree, "h8")));
    Sitting spoilt = attack("b;e8f8g8h9h10;d8c12d12e12o15", "a3");
    assertTrue(status(spoilt).startsWith("The win is gone"), status(spoilt));
    spoilt.undo();
    assertEquals("Black to play and win", status(spoilt));
  }

  @Test
  void itDefendsWhereTheWinTakesLongest() {
    // Any block of the three loses to the other three at once, but White's own four gains a move.
    Sitting withFour = opened("b;f8g8h9h10a6;a1a2a3o15");
    withFour.enter(Step.parse("h8"));
    assertTrue(answer(withFour).steps().get(0).toString().matches("a[45]"));
  }

  @Test
  void blackResignsAPuzzleWhenOnlyAFoulWouldBlock() {
    Sitting puzzle = attack("w;f8g8h9h10m3;j6k5l4", "i7");
    assertEquals("Solved. Black could only block with a foul.", status(puzzle));
  }

  @Test
  void itAnswersADrawByItsScoreWhoeverIsToMove() {
    for (String moves : List.of("h8a1i8a3j8a5k8", "h8a1i8a3j8a5k8a7")) {
      GameState blackWins = played(twoPeople(Rule.FREESTYLE), moves).state();
      assertFalse(opponent.acceptsDraw(blackWins, Seat.FIRST, SearchObserver.NONE));
      assertTrue(opponent.acceptsDraw(blackWins, Seat.SECOND, SearchObserver.NONE));
    }
  }
}

package tengen.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.played;
import static tengen.play.Games.twoPeople;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.rules.Rule;
import tengen.search.Level;
import tengen.search.SearchObserver;

class OpponentTest {
  /** Makes every search a short one; what is tested here does not depend on their quality. */
  private static final long SHORT_CLOCK = 1_000;

  private final Opponent opponent = new Opponent(3);

  @ParameterizedTest
  @EnumSource(OpeningRule.class)
  void itPlaysBothSidesOfAnOpeningByItsRules(OpeningRule opening) {
    Match match = new Match(twoPeople(Rule.RENJU, opening, false));
    while (match.state().moves().size() < 7) {
      Seat actor = match.state().actor();
      for (Step step :
          opponent.decide(match.state(), Level.CLUB, SHORT_CLOCK, SearchObserver.NONE)) {
        assertEquals(actor, match.state().actor());
        match.enter(step);
      }
    }
    assertEquals(State.Phase.MOVE, match.state().phase());
  }

  @Test
  void itAddsSwap2sExtraStonesAndThenChooses() {
    Match match = played(twoPeople(Rule.STANDARD, OpeningRule.SWAP2, false), "a1b2c4");
    match.play(Step.of(Step.Kind.PLACE_TWO));
    opponent
        .decide(match.state(), Level.CLUB, SHORT_CLOCK, SearchObserver.NONE)
        .forEach(match::enter);
    assertEquals(5, match.state().moves().size());
    Step choice =
        opponent.decide(match.state(), Level.CLUB, SHORT_CLOCK, SearchObserver.NONE).get(0);
    assertTrue(match.state().options().contains(choice.kind()));
  }

  @Test
  void itClaimsAFoul() {
    State state =
        played(twoPeople(Rule.RENJU, OpeningRule.FREE, true), Games.BEFORE_FOUL + "h8").state();
    assertEquals(
        List.of(Step.of(Step.Kind.CLAIM)),
        opponent.decide(state, Level.BEGINNER, Long.MAX_VALUE, SearchObserver.NONE));
  }

  @Test
  void itAnswersADrawByItsScoreWhoeverIsToMove() {
    for (String moves : List.of("h8a1i8a3j8a5k8", "h8a1i8a3j8a5k8a7")) {
      State blackWins = played(twoPeople(Rule.FREESTYLE), moves).state();
      assertFalse(opponent.acceptsDraw(blackWins, Seat.FIRST, SearchObserver.NONE));
      assertTrue(opponent.acceptsDraw(blackWins, Seat.SECOND, SearchObserver.NONE));
    }
  }
}

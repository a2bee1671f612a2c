package tengen.play.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.moves;
import static tengen.play.Games.opened;
import static tengen.play.Games.play;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import tengen.game.Step;
import tengen.game.TimeControl;
import tengen.game.opening.OpeningRule;
import tengen.play.Games;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.rules.Foul;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

class SittingTest {
  private static String refusal(Sitting sitting, String step) {
    Stop here = sitting.study().here();
    Exception refusal =
        assertThrows(IllegalArgumentException.class, () -> sitting.enter(Step.parse(step)));
    String message = Language.EN.say(Refusal.explain(refusal));
    assertEquals(here, sitting.study().here());
    return message;
  }

  private static List<Long> times(Sitting sitting) {
    return List.of(
        sitting.time().clocks().first().millis(), sitting.time().clocks().second().millis());
  }

  @Test
  void onlyRenjuHasAPass() {
    assertEquals("Only renju has a pass.", refusal(played(twoPeople(Rule.STANDARD), "h8"), "pass"));
    Sitting sitting = played(twoPeople(Rule.RENJU), "h8");
    sitting.enter(Step.PASS);
    assertEquals("Black to move (Ann): White has passed", status(sitting));
    sitting.enter(Step.PASS);
    assertEquals("Draw: both passed", status(sitting));
  }

  @Test
  void twoPeopleWithoutNamesChangePlacesToo() {
    Sitting sitting = new Sitting(Setup.USUAL.withPlayers(Participant.PERSON, Participant.PERSON));
    play(sitting, "h8").swapPlayers();
    assertEquals("White to move (Player 1)", status(sitting));
    assertEquals("White to move (Player 1)", status(opened(SavedGame.write(sitting))));
  }

  @Test
  void sixInARowMeansWhatTheRuleSays() {
    Map<Rule, String> expected =
        Map.of(
            Rule.FREESTYLE, "Black wins: five in a row",
            Rule.CARO, "Black wins: five in a row",
            Rule.STANDARD, "White to move (Bo)",
            Rule.CARO5, "White to move (Bo)",
            Rule.RENJU, "White wins: Black played a foul (overline)");
    expected.forEach(
        (rule, text) ->
            assertEquals(text, status(played(twoPeople(rule), "e8a1f8a3g8a5i8a7j8a9h8"))));
  }

  @Test
  void aFullBoardIsADraw() {
    Sitting sitting =
        played(
            Games.sized(twoPeople(Rule.FREESTYLE), 5),
            "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5");
    assertEquals("Draw: the board is full", status(sitting));
    assertEquals("The game is over.", refusal(sitting, "a1"));
  }

  @Test
  void aForbiddenPointIsMarkedAndRefusedWithItsReason() {
    Sitting sitting = played(twoPeople(Rule.RENJU), Games.BEFORE_FOUL);
    assertEquals(Map.of(Point.parse("h8"), Foul.DOUBLE_THREE), sitting.state().forbidden());
    assertEquals("h8 is forbidden for Black: double three.", refusal(sitting, "h8"));
    assertEquals("f8 is occupied.", refusal(sitting, "f8"));
    assertEquals("p1 is off the 15x15 board.", refusal(sitting, "p1"));
  }

  @Test
  void aFoulLosesIfClaimedAndLapsesOnceWhiteReplies() {
    Sitting sitting = played(twoPeople(Rule.RENJU, OpeningRule.FREE, true), Games.BEFORE_FOUL);
    assertEquals("There is no foul to claim.", refusal(sitting, "claim"));
    sitting.enter(Step.parse("h8"));
    sitting.enter(Step.parse("claim"));
    assertEquals("White wins: Black played a foul (double three)", status(sitting));
    sitting.undo();
    play(sitting, "o1");
    assertEquals("There is no foul to claim.", refusal(sitting, "claim"));
    play(sitting, "o15");
    assertEquals("There is no foul to claim.", refusal(sitting, "claim"));
  }

  @Test
  void theCentreRuleConfinesThreeMoves() {
    Sitting sitting = new Sitting(twoPeople(Rule.RENJU, OpeningRule.CENTRE, false));
    assertEquals("Move 1 must be at the centre, h8.", refusal(sitting, "h9"));
    assertEquals("Move 2 must be within the central 3x3.", refusal(play(sitting, "h8"), "h10"));
    assertEquals("Move 3 must be within the central 5x5.", refusal(play(sitting, "i9"), "k8"));
    assertEquals("Black to move (Ann)", status(play(sitting, "j10a1")));
  }

  @Test
  void rifHasASwapAndTwoFifthMoves() {
    Sitting sitting = played(twoPeople(Rule.RENJU, OpeningRule.RIF, false), "h8");
    assertEquals("Place opening stone 2, for White (Ann)", status(sitting));
    assertEquals("Choose a colour (Bo)", status(play(sitting, "h9h10")));
    assertEquals("There is no such choice to make now.", refusal(sitting, "place_two"));
    sitting.enter(Step.take(Stone.BLACK));
    assertEquals("White to move (Ann)", status(sitting));
    assertEquals("Black to offer fifth move 2 of 2 (Bo)", status(play(sitting, "h7i9")));
    assertTrue(refusal(sitting, "i9").contains("already offered"));
    assertTrue(refusal(sitting, "g9").contains("mirror image"));
    assertEquals("White to keep i9 or i8 (Ann)", status(play(sitting, "i8")));
    assertEquals("a1 is not one of the moves offered.", refusal(sitting, "a1"));
    assertEquals("White to move (Ann)", status(play(sitting, "i8")));
    assertEquals("h8h9h10h7i8", moves(sitting));
  }

  @Test
  void swap2HasThreeAnswers() {
    Sitting sitting = played(twoPeople(Rule.STANDARD, OpeningRule.SWAP2, false), "a1b2c4");
    assertEquals("Black to move (Ann)", status(play(sitting, "h8")));
    sitting.undo();
    sitting.enter(Step.take(Stone.BLACK));
    assertEquals("White to move (Ann)", status(sitting));
    sitting.undo();
    sitting.enter(Step.PLACE_TWO);
    assertEquals("Place opening stone 5, for Black (Bo)", status(play(sitting, "h8")));
    assertEquals("Choose a colour (Ann)", status(play(sitting, "h9")));
    assertEquals("There is no such choice to make now.", refusal(sitting, "place_two"));
    assertEquals("Black to move (Bo)", status(play(sitting, "j9")));
  }

  @Test
  void undoTakesOneMoveBetweenPeopleAndATurnAgainstTengen() {
    Sitting people = played(twoPeople(Rule.FREESTYLE), "h8i9j10k11");
    people.undo();
    assertEquals("h8i9j10", moves(people));
    Sitting sitting = played(Games.againstTengen(), "h8i9j10k11");
    sitting.undo();
    assertEquals("h8i9", moves(sitting));
    sitting.undo();
    assertThrows(Refusal.class, sitting::undo);
    sitting.redo();
    assertEquals("h8i9", moves(sitting));
    play(sitting, "a1");
    assertFalse(sitting.canRedo());
    assertEquals("It is Tengen's turn.", refusal(sitting, "a2"));
  }

  @Test
  void thePersonResignsEvenOnTengensTurn() {
    Sitting sitting = played(Games.againstTengen(), "h8");
    assertThrows(Refusal.class, () -> sitting.resign(Stone.WHITE));
    sitting.resign(Stone.BLACK);
    assertEquals("White wins: Black resigned", status(sitting));
    assertThrows(Refusal.class, sitting::swapPlayers);
  }

  @Test
  void theClockRunsForThePlayerOnTurnAndEndsTheGame() {
    AtomicLong now = new AtomicLong(500);
    Sitting sitting = new Sitting(Games.timed(twoPeople(Rule.FREESTYLE), "1+2"));
    sitting.time().begin(now::get);
    now.addAndGet(10_000);
    play(sitting, "h8");
    now.addAndGet(59_999);
    assertEquals(List.of(52_000L, 1L), times(sitting));
    assertFalse(sitting.checkClock());
    now.addAndGet(1);
    play(sitting, "i9");
    assertEquals("Black wins: White ran out of time", status(sitting));
    assertEquals("h8", moves(sitting));
    sitting.undo();
    now.addAndGet(99_000);
    assertEquals(List.of(52_000L, 60_000L), times(sitting));
  }

  @Test
  void aSwapChangesStonesButNotTimes() {
    AtomicLong now = new AtomicLong();
    Sitting sitting = new Sitting(Games.timed(twoPeople(Rule.FREESTYLE), "1"));
    sitting.time().begin(now::get);
    now.addAndGet(10_000);
    sitting.swapPlayers();
    assertEquals("Black to move (Bo)", status(sitting));
    assertEquals(List.of(60_000L, 50_000L), times(sitting));
  }

  @Test
  void clocksReadAsPlayersWriteThem() {
    assertEquals(new TimeControl(300_000, 3_000, TimeControl.UNLIMITED), Setup.parseClock("5+3"));
    assertEquals(
        new TimeControl(90_000, 500, TimeControl.UNLIMITED), Setup.parseClock("90s + 0.5"));
    assertEquals("90s+0.5", Setup.parseClock("1.5m+0.5s").toString());
    for (String bad : new String[] {"0", "-1", "5+", "soon", "1e9"}) {
      assertThrows(Refusal.class, () -> Setup.parseClock(bad), bad);
    }
  }
}

package tengen.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.moves;
import static tengen.play.Games.play;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import tengen.rules.Foul;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

class MatchTest {
  private static String refusal(Match match, String step) {
    int cursor = match.cursor();
    String message = assertThrows(Refusal.class, () -> match.enter(Step.parse(step))).getMessage();
    assertEquals(cursor, match.cursor());
    return message;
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
    Match match =
        played(
            Games.sized(twoPeople(Rule.FREESTYLE), 5),
            "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5");
    assertEquals("Draw: the board is full", status(match));
    assertEquals("The game is over.", refusal(match, "a1"));
  }

  @Test
  void aForbiddenPointIsMarkedAndRefusedWithItsReason() {
    Match match = played(twoPeople(Rule.RENJU), Games.BEFORE_FOUL);
    assertEquals(Map.of(Point.parse("h8"), Foul.DOUBLE_THREE), match.state().forbidden());
    assertEquals("h8 is forbidden for Black: double three.", refusal(match, "h8"));
    assertEquals("f8 is occupied.", refusal(match, "f8"));
    assertEquals("p1 is off the 15x15 board.", refusal(match, "p1"));
  }

  @Test
  void aFoulLosesIfClaimedAndLapsesOnceWhiteReplies() {
    Match match = played(twoPeople(Rule.RENJU, OpeningRule.FREE, true), Games.BEFORE_FOUL);
    assertEquals("There is no foul to claim.", refusal(match, "claim"));
    match.enter(Step.parse("h8"));
    match.enter(Step.parse("claim"));
    assertEquals("White wins: Black played a foul (double three)", status(match));
    match.undo();
    play(match, "o1");
    assertEquals("There is no foul to claim.", refusal(match, "claim"));
    play(match, "o15");
    assertEquals("There is no foul to claim.", refusal(match, "claim"));
  }

  @Test
  void theCentreRuleConfinesThreeMoves() {
    Match match = new Match(twoPeople(Rule.RENJU, OpeningRule.CENTRE, false));
    assertEquals("Move 1 must be at the centre, h8.", refusal(match, "h9"));
    assertEquals("Move 2 must be next to the centre, h8.", refusal(play(match, "h8"), "h10"));
    assertEquals("Move 3 must be within the central 5x5.", refusal(play(match, "i9"), "k8"));
    assertEquals("Black to move (Ann)", status(play(match, "j10a1")));
  }

  @Test
  void rifHasASwapAndTwoFifthMoves() {
    Match match = played(twoPeople(Rule.RENJU, OpeningRule.RIF, false), "h8");
    assertEquals("Place opening stone 2, for White (Ann)", status(match));
    assertEquals("Choose a colour (Bo)", status(play(match, "h9h10")));
    assertEquals("There is no such choice to make now.", refusal(match, "place_two"));
    match.enter(Step.take(Stone.BLACK));
    assertEquals("White to move (Ann)", status(match));
    assertEquals("Black to offer fifth move 2 of 2 (Bo)", status(play(match, "h7i9")));
    assertTrue(refusal(match, "i9").contains("already offered"));
    assertTrue(refusal(match, "g9").contains("mirror image"));
    assertEquals("White to keep i9 or i8 (Ann)", status(play(match, "i8")));
    assertEquals("a1 is not one of the two moves offered.", refusal(match, "a1"));
    assertEquals("White to move (Ann)", status(play(match, "i8")));
    assertEquals("h8h9h10h7i8", moves(match));
  }

  @Test
  void swap2HasThreeAnswers() {
    Match match = played(twoPeople(Rule.STANDARD, OpeningRule.SWAP2, false), "a1b2c4");
    assertEquals("Black to move (Ann)", status(play(match, "h8")));
    match.undo();
    match.enter(Step.take(Stone.BLACK));
    assertEquals("White to move (Ann)", status(match));
    match.undo();
    match.enter(Step.of(Step.Kind.PLACE_TWO));
    assertEquals("Place opening stone 5, for Black (Bo)", status(play(match, "h8")));
    assertEquals("Choose a colour (Ann)", status(play(match, "h9")));
    assertEquals("There is no such choice to make now.", refusal(match, "place_two"));
    assertEquals("Black to move (Bo)", status(play(match, "j9")));
  }

  @Test
  void undoTakesOneMoveBetweenPeopleAndATurnAgainstTengen() {
    Match people = played(twoPeople(Rule.FREESTYLE), "h8i9j10k11");
    people.undo();
    assertEquals("h8i9j10", moves(people));
    Match match = played(Games.againstTengen(), "h8i9j10k11");
    match.undo();
    assertEquals("h8i9", moves(match));
    match.undo();
    assertThrows(Refusal.class, match::undo);
    match.redo();
    assertEquals("h8i9", moves(match));
    play(match, "a1");
    assertFalse(match.canRedo());
    assertEquals("It is Tengen's turn.", refusal(match, "a2"));
  }

  @Test
  void thePersonResignsEvenOnTengensTurn() {
    Match match = played(Games.againstTengen(), "h8");
    match.resign();
    assertEquals("White wins: Black resigned", status(match));
    assertThrows(Refusal.class, match::swapPlayers);
  }

  @Test
  void theClockRunsForThePlayerOnTurnAndEndsTheGame() {
    AtomicLong now = new AtomicLong(500);
    Match match = new Match(Games.timed(twoPeople(Rule.FREESTYLE), "1+2"));
    match.begin(now::get);
    now.addAndGet(10_000);
    play(match, "h8");
    now.addAndGet(59_999);
    assertEquals(new Times(52_000, 1), match.times());
    assertFalse(match.checkClock());
    now.addAndGet(1);
    play(match, "i9");
    assertEquals("Black wins: White ran out of time", status(match));
    assertEquals("h8", moves(match));
    match.undo();
    now.addAndGet(99_000);
    assertEquals(new Times(52_000, 60_000), match.times());
  }

  @Test
  void aSwapChangesStonesButNotTimes() {
    AtomicLong now = new AtomicLong();
    Match match = new Match(Games.timed(twoPeople(Rule.FREESTYLE), "1"));
    match.begin(now::get);
    now.addAndGet(10_000);
    match.swapPlayers();
    assertEquals("Black to move (Bo)", status(match));
    assertEquals(new Times(60_000, 50_000), match.times());
  }

  @Test
  void clocksReadAsPlayersWriteThem() {
    assertEquals(new TimeControl(300_000, 3_000), TimeControl.parse("5+3"));
    assertEquals(new TimeControl(90_000, 500), TimeControl.parse("90s + 0.5"));
    assertEquals("90s+0.5", TimeControl.parse("1.5m+0.5s").toString());
    for (String bad : new String[] {"0", "-1", "5+", "soon", "1e9"}) {
      assertThrows(Refusal.class, () -> TimeControl.parse(bad), bad);
    }
  }
}

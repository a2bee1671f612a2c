package tengen.play.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import tengen.game.Seat;
import tengen.game.opening.OpeningRule;
import tengen.play.Games;
import tengen.play.session.Participant;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.records.Records;
import tengen.rules.Pos;
import tengen.rules.Rule;

/** Playing on the page, as a person does. */
class BrowserTest extends PageTest {
  @Test
  void aWholeGameFromTheFormToItsEnd() {
    open(new Sitting(Setup.USUAL));
    page.click("#new");
    page.click("[name=white][value=human] + span");
    page.type("[name=blackName]", "<b>Ann</b>");
    page.type("[name=clock]", "soon");
    page.click("#start");
    page.awaitText("#setup-error", "not a clock");
    page.use("[name=clock]", WebElement::clear);
    page.type("[name=clock]", "30+5");
    page.click("#start");
    page.awaitText("#status", "Black to move (<b>Ann</b>)");
    page.awaitText("#players", "30:00");
    page.hover("c3");
    page.find(".ghost[data-point=c3]");
    page.play("h8h9i8i9j8j9k8");
    page.find("[data-point=k8] .dot");
    page.play("a1g8");
    page.awaitText("#status", "Black wins: five in a row");
    page.awaitCount(".five", 5);
    page.click("#numbers");
    page.awaitText("[data-layer=stones] [data-point=g8]", "9");
    page.click("#first");
    page.awaitStones(0);
  }

  @Test
  void aWinIsShownAgainstAnyDefence() {
    open(Games.played(Games.twoPeople(Rule.FREESTYLE), "h8a1i8a15j8o1"));
    page.click("#show-analysis");
    page.find(".candidate.best");
    page.awaitText("#threats", "open three");
    page.awaitText("#black-share", "100%");
    page.click("#show-win");
    page.awaitCount("[data-layer=line] .stone", 1);
    page.click("#proof-next");
    page.awaitCount("[data-layer=line] .stone", 3);
    page.awaitText("#proof-caption", "Black wins");
    page.click("#proof-back");
    page.awaitCount("[data-layer=line] .stone", 1);
    page.clickPoint("n14");
    page.find("[data-layer=line] .white[data-point=n14]");
    page.click("#proof-close");
    page.awaitCount("[data-layer=line] .stone", 0);
    page.awaitStones(6);
  }

  @Test
  void aFoulIsRefusedOrElseClaimed() {
    open(Games.played(Games.twoPeople(Rule.RENJU), Games.BEFORE_FOUL));
    page.find(".foul[data-point=h8]");
    page.clickPoint("h8");
    page.awaitText("#toast", "double three");
    page.awaitStones(8);
    table.start(Games.played(Games.twoPeople(Rule.RENJU, OpeningRule.FREE, true), "f8a1g8a3h9a5"));
    page.awaitStones(6);
    page.play("h10a7h8");
    page.click("#claim");
    page.awaitText("#status", "White wins: Black played a foul (double three)");
  }

  @Test
  void undoSaveLoadAndReloadAgainstTengen() throws IOException {
    open(new Sitting(Games.againstTengen()));
    page.clickPoint("h8");
    page.awaitStones(2);
    page.click("#undo");
    page.awaitStones(0);
    page.click("#redo");
    page.awaitStones(2);
    String saved = save();
    assertTrue(saved.contains(";B[hh]"));
    page.click("#resign");
    page.click("#answer-0");
    page.awaitText("#status", "White wins: Black resigned");
    page.click("#again");
    page.awaitStones(0);
    upload("saved.sgf", saved);
    page.awaitStones(2);
    assertFalse(page.read("#resume", WebElement::isDisplayed));
    page.reload();
    page.click("#continue");
    page.find("[data-layer=stones] .black[data-point=h8]");
  }

  @Test
  void theRifOpeningByKeyboard() {
    open(new Sitting(Games.twoPeople(Rule.RENJU, OpeningRule.RIF, false)));
    page.press(Keys.ARROW_UP, Keys.ENTER);
    page.awaitCount(".zone", 8);
    page.press(Keys.ARROW_RIGHT, Keys.SPACE);
    page.find("[data-layer=stones] .white[data-point=i8]");
    page.play("i9");
    page.click("#take_black");
    page.awaitText("#status", "White to move (Ann)");
    page.play("g7");
    page.clickPoint("h9");
    page.awaitCount(".offer", 1);
    page.clickPoint("j9");
    page.awaitText("#status", "White to keep h9 or j9");
    page.play("h9");
    page.press("u");
    page.awaitCount(".offer", 2);
  }

  @Test
  void soosyrvAgainstTengenWithAReloadHalfWay() {
    Setup setup = Games.againstTengen();
    open(
        new Sitting(
            setup
                .withRules(Games.twoPeople(Rule.RENJU, OpeningRule.SOOSYRV8, false).rules())
                .withPersonIn(Seat.SECOND)));
    page.awaitText("#status", "Choose a colour (You)");
    page.play("a1");
    page.reload();
    page.click("#continue");
    page.click("#declare_8");
    page.awaitText("#tree", "Tengen: take Black");
    page.awaitCount(".offer", 8);
    page.play(page.read(".offer", offer -> offer.getDomAttribute("data-point")));
    page.click("#pass");
    page.awaitStones(6);
  }

  @Test
  void aSwapAndAStepBackOutlastARestartAndTheWholeGameIsSaved() throws IOException {
    Setup unnamed = Setup.USUAL.withPlayers(Participant.PERSON, Participant.PERSON);
    open(Games.played(Games.timed(unnamed, "30"), "h8h9j10"));
    page.clickTwice("#swap", () -> page.awaitText("#status", "White to move (Player 1)"));
    page.click("#back");
    page.awaitStones(2);
    restart();
    page.click("#continue");
    page.awaitText("#status", "Black to move (Player 2)");
    assertEquals(Pos.parse("h8h9j10"), Records.parse(save(), null).get(0).points());
  }

  @Test
  void aDoubleClickPressesOneButton() {
    open(
        Games.played(
            Games.twoPeople(Rule.RENJU, OpeningRule.FREE, true), Games.BEFORE_FOUL + "h8"));
    page.clickTwice("#claim", () -> page.find("#again"));
    page.click("#first");
    page.awaitStones(0);
    page.clickTwice("#last", () -> page.awaitStones(9));
    page.awaitText("#status", "White wins: Black played a foul");
    page.click("#again");
    page.awaitStones(0);
    page.click("#open");
    page.click("#recent .listing");
    page.awaitText("#status", "White wins: Black played a foul");
  }

  @Test
  void theQuestionNamesWhoResignsAndANewGameAsksFirst() {
    open(Games.played(Games.twoPeople(Rule.FREESTYLE), "h8"));
    page.click("#new");
    page.click("#start");
    page.click("#confirm [data-close]");
    page.click("#setup [data-close]");
    page.awaitStones(1);
    page.click("#resign");
    page.awaitText("#answer-0", "Ann (Black)");
    page.click("#answer-0");
    page.awaitText("#status", "White wins: Black resigned");
  }

  @Test
  void aPhoneFitsThePageAndPlaysByTwoTapsInChinese() {
    page.resize(320, 640, true);
    open(new Sitting(Games.twoPeople(Rule.FREESTYLE)));
    for (int width : new int[] {530, 440, 375, 320}) {
      page.resize(width, 640, true);
      assertTrue(page.fitsWidth(width), "at " + width);
    }
    page.click("#language");
    page.awaitText("#status", "轮到黑方");
    page.tap("c3");
    page.tap("d4");
    page.find(".ghost[data-point=d4]");
    page.awaitStones(0);
    page.tap("d4");
    page.find("[data-layer=stones] [data-point=d4]");
    page.tap("e5");
    page.find(".ghost[data-point=e5]");
    page.click("#new");
    page.click("#start");
    page.click("#answer-0");
    page.awaitStones(0);
    page.awaitCount(".ghost", 0);
    page.click("#study-mode");
    assertTrue(page.fitsWidth(320));
    page.click("#help");
    page.awaitText("#topics", "无禁手");
    page.find("#topics .stone");
  }
}

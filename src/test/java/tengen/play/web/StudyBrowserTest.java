package tengen.play.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tengen.play.Games;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.records.Records;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;

/** Studying on the page, as a person does. */
class StudyBrowserTest extends PageTest {

  @Test
  void aMoveTriedInAReviewedGameIsAVariationAndTheReviewStays() throws IOException {
    open(Games.played(Games.twoPeople(Rule.FREESTYLE), "a1h8a2i8a3j8a4k8o15l8"));
    page.click("#to-review");
    page.awaitText("#verdict", "Black lost the game with move 9, o15");
    page.click("#review.done .mistake.lost");
    page.awaitStones(8);
    page.play("a5");
    page.awaitText("#review.done", "missed win");
    String saved = save();
    assertEquals(10, Records.parse(saved, null).get(0).moves().size());
    assertTrue(saved.contains("(;B[ae]") && saved.contains("RE[W+]"), saved);
    page.click("#practise");
    page.awaitText("#status", "to play and win");
    page.click("#leave");
    page.find("#tree .variation");
  }

  @Test
  void aRecordIsEditedByKeysAndClicksAndSavedWhole() throws IOException {
    open(new Sitting(Games.timed(Games.againstTengen(), "5")));
    upload("study.sgf", Games.STUDY);
    page.awaitText("#status", "White wins: Black resigned");
    page.awaitText("#players", "Lea");
    page.awaitCount("#players time", 0);
    page.press(Keys.ARROW_LEFT, Keys.ARROW_DOWN);
    page.awaitText(".label[data-point=i9]", "A");
    page.type("#comment", " <u>hun</u>");
    page.click("#promote");
    page.click("#tool [value=letter]");
    page.clickPoint("c3");
    page.awaitText(".label[data-point=c3]", "B");
    page.click("#delete");
    page.awaitCount("#tree .variation", 0);
    page.click("#restore");
    page.awaitStones(3);
    String saved = save();
    for (String part :
        List.of("XY[kept][too]", "PW[Lea]", "other <u>hun</u>", "cc:B", "TR[hh]", "BM[1]")) {
      assertTrue(saved.contains(part), part + " is missing from " + saved);
    }
    assertEquals(Pos.parse("h8i7f6i9"), Records.parse(saved, null).get(0).points());
  }

  @Test
  void aRecordInheritsNoRuleOrNameAndItsRuleCanBeChanged() {
    open(new Sitting(Games.twoPeople(Rule.RENJU)));
    page.paste("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8");
    page.awaitText("#status", "Black wins");
    page.awaitText("#players", "Player 1");
    page.click("#rule [value=renju]");
    page.awaitText("#status", "White wins: Black played a foul (overline)");
  }

  @Test
  void aPasteFollowsTheRowsAndAWrongOneChangesNothing() throws IOException {
    open(Games.played(Games.twoPeople(Rule.RENJU), "c3"));
    page.paste("h8 h8");
    page.awaitText("#toast", "occupied");
    page.awaitCount("dialog[open]", 0);
    page.click("#rows-bottom");
    page.paste("https://www.gomocalc.com/#/h8h9j10");
    page.click("#answer-0");
    page.find("[data-layer=stones] .black[data-point=j6]");
    page.awaitText("#tree", "j10");
    page.awaitText("#summary", "(assumed)");
    page.click("#copy");
    page.awaitText("#as-numbered", "j10");
    assertEquals("PNG", new String(download("#picture", ".png"), 1, 3, StandardCharsets.US_ASCII));
  }

  @Test
  void aPositionIsSetUpAnalysedAndItsLineKept() {
    open(new Sitting(Games.twoPeople(Rule.FREESTYLE)));
    page.click("#study-mode");
    page.click("#edit");
    page.click("[name=brush][value=white] + span");
    page.play("h8i8j8");
    page.click("#editor-done");
    page.find("body:not(.editing)");
    page.click("#show-analysis");
    page.click("#map-defences");
    page.awaitCount(".verdict.win", 220);
    page.find(".verdict.none[data-point=g8]");
    page.play("a1");
    page.awaitText("#best .worth", "wins in 2");
    page.moveTo("#best .worth");
    page.awaitCount("[data-layer=line] .stone", 3);
    page.click("#best .worth");
    page.awaitText("#status", "White wins: five in a row");
  }

  @Test
  void puzzlesComeFromAListAndSayWhenTheWinIsGone() throws IOException {
    open(new Sitting(Setup.USUAL));
    upload(
        "puzzles.txt",
        "b;h8i8j8;a1;easy\nb;e8f8g8h9h10;d8c12d12e12o15;four-three\nw;a1;h8i8j8;last\n");
    page.type("#shelf[open] #search", "four");
    page.awaitCount("#games .listing", 1);
    page.click("#games .listing");
    page.awaitStones(10);
    page.play("a3");
    page.awaitText("#status", "The win is gone");
    page.click("#next");
    page.awaitText("#status", "White to play and win");
    page.play("k8");
    page.awaitStones(6);
    boolean blockedLeft =
        table.look(sight -> sight.sitting().state().moves().contains(Point.parse("g8")));
    page.play(blockedLeft ? "l8" : "g8");
    page.awaitText("#status", "Solved");
  }
}

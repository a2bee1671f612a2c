package tengen.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tengen.rules.Rule;

/** The page in real Chromium, used as a person uses it. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowserTest {
  private Path downloads;
  private Table table;
  private WebServer server;
  private Browser page;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    downloads = folder;
    table = new Table(new Match(Setup.USUAL), Autosave.off(), 1);
    server = new WebServer(0, new WebApi(table, null));
    page = new Browser(downloads);
  }

  @AfterAll
  void stop() {
    page.close();
    server.close();
    table.close();
  }

  @AfterEach
  void noScriptFailed() {
    assertEquals(List.of(), page.errors());
    page.forget();
  }

  private void open(Match match) {
    table.start(match);
    page.open(server.url());
  }

  @Test
  void aWholeGameFromTheFormToItsReview() {
    open(new Match(Setup.USUAL));
    page.click("#new");
    page.click("[name=white][value=human] + span");
    page.find("[name=blackName]").sendKeys("<b>Ann</b>");
    page.find("[name=clock]").sendKeys("soon");
    page.click("#start");
    page.awaitText("#setup-error", "not a clock");
    page.find("[name=clock]").clear();
    page.find("[name=clock]").sendKeys("30+5");
    page.click("#start");
    page.awaitText("#status", "Black to move (<b>Ann</b>)");
    page.awaitText("#players", "30:00");
    page.hover("c3");
    page.find(".ghost[data-point=c3]");
    page.play("h8h9i8i9j8j9k8");
    page.find(".dot[data-point=k8]");
    page.play("a1g8");
    page.awaitText("#status", "Black wins: five in a row");
    page.awaitCount(".five", 5);
    page.click("#numbers");
    page.awaitText("#stones [data-point=g8]", "9");
    page.click("#to-review");
    page.find("#review.done #plot");
    page.click("#first");
    page.awaitStones(0);
  }

  @Test
  void theReviewLeadsToAMissedWinAndItsProof() {
    Match match = Games.played(Games.twoPeople(Rule.FREESTYLE), "a1h8a2i8a3j8a4k8o15l8");
    open(match);
    page.click("#show-analysis");
    page.awaitText("#review.done", "missed win");
    page.click(".mistake:last-of-type");
    page.awaitStones(8);
    page.find(".candidate.best[data-point=a5]");
    page.awaitText("#threats", "open four");
    page.awaitText("#black-share", "100%");

    open(Games.played(Games.twoPeople(Rule.FREESTYLE), "h8a1i8a15j8o1"));
    page.click("#show-analysis");
    page.click("#show-win");
    page.awaitCount("#proof-stones .stone", 1);
    page.click("#proof-next");
    page.awaitText("#proof-caption", "Black wins: five in a row");
    page.click("#proof-back");
    page.awaitCount("#proof-stones .stone", 1);
    page.clickPoint("n14");
    page.find("#proof-stones .white[data-point=n14]");
    page.click("#proof-close");
    page.awaitCount("#proof-stones .stone", 0);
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
    open(new Match(Games.againstTengen()));
    page.clickPoint("h8");
    page.awaitStones(2);
    page.click("#undo");
    page.awaitStones(0);
    page.click("#redo");
    page.awaitStones(2);
    page.click("#save");
    page.await(() -> !saved().isEmpty());
    assertTrue(Files.readString(saved().get(0)).contains(";B[hh]"));
    page.click("#resign");
    page.click("#yes");
    page.awaitText("#status", "White wins: Black resigned");
    page.click("#again");
    page.awaitStones(0);
    page.find("#file").sendKeys(saved().get(0).toString());
    page.awaitStones(2);
    assertFalse(page.find("#resume").isDisplayed());
    page.reload();
    page.click("#continue");
    page.find("#stones .black[data-point=h8]");
  }

  @Test
  void theRifOpeningByKeyboard() {
    open(new Match(Games.twoPeople(Rule.RENJU, OpeningRule.RIF, false)));
    page.press(Keys.ARROW_UP, Keys.ENTER);
    page.awaitCount(".zone", 8);
    page.press(Keys.ARROW_RIGHT, Keys.SPACE);
    page.find("#stones .white[data-point=i8]");
    page.play("i9");
    page.click("#take_black");
    page.awaitText("#status", "White to move (Ann)");
    page.play("g7");
    page.clickPoint("h9");
    page.awaitCount(".offer", 1);
    page.clickPoint("j9");
    page.awaitText("#status", "White to keep h9 or j9");
    page.play("j9");
    page.press("u");
    page.awaitCount(".offer", 2);
  }

  @Test
  void aPhoneFitsThePageAndPlaysByTwoTapsInChinese() {
    page.resize(360, 720, true);
    open(new Match(Games.twoPeople(Rule.FREESTYLE)));
    assertTrue(page.fitsWidth(360));
    page.click("#language");
    page.awaitText("#status", "轮到黑方");
    page.tap("c3");
    page.tap("d4");
    page.find(".ghost[data-point=d4]");
    page.awaitStones(0);
    page.tap("d4");
    page.find("#stones [data-point=d4]");
    page.click("#help");
    page.awaitText("#topics", "无禁手");
    page.find("#topics .stone");
  }

  private List<Path> saved() {
    try (Stream<Path> files = Files.list(downloads)) {
      return files.filter(file -> file.toString().endsWith(".sgf")).toList();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}

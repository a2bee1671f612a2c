package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.Select;

@Tag("browser")
class ReportPageTest {
  private static final String NAME = "</script><img src=x>";

  @TempDir Path out;

  @Test
  void gamesCanBeFoundAndReplayedAndNamesStayText() throws IOException {
    String faulty = "'name=" + NAME + "' fault=crash 'once=" + out.resolve("struck") + "'";
    String winner = Matches.WINNER + "'say=MESSAGE eval 42'";
    Matches.play(Matches.between(out, winner, Matches.IDLER + faulty), "games", "210");
    ChromeDriver page =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                .build(),
            new ChromeOptions().addArguments("--headless=new", "--no-sandbox"));
    try {
      page.get(out.resolve(ReportPage.FILE).toUri().toString());
      assertEquals("Winner vs " + NAME, text(page, "title"));
      assertEquals(0, page.findElements(By.tagName("img")).size());

      page.findElement(By.id("goto")).sendKeys("209");
      assertTrue(text(page, "players").startsWith("Game 209: Winner (Black)"));
      assertEquals("201–210 of 210", text(page, "range"));
      assertEquals(13, page.findElements(By.cssSelector("#board circle")).size());
      assertEquals(5, page.findElements(By.cssSelector("#evaluations circle")).size());
      page.findElement(By.id("first")).click();
      page.findElement(By.id("forward")).click();
      assertEquals(5, page.findElements(By.cssSelector("#board circle")).size());
      assertTrue(text(page, "move").matches("Move 5 of 13: Black f13, .* evaluation 42"));

      new Select(page.findElement(By.id("kind"))).selectByValue("forfeit");
      assertEquals("1–1 of 1", text(page, "range"));
      assertTrue(text(page, "ending").endsWith(NAME + " exited with code 1"));
      assertEquals("cannot find <b>weights.bin</b>", text(page, "stderr").strip());
    } finally {
      page.quit();
    }
  }

  private static String text(ChromeDriver page, String id) {
    return page.findElement(By.id(id)).getText();
  }
}

package tengen.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;
import tengen.referee.report.ReportPage;

@Tag("browser")
class ReportPageTest {
  private static final String NAME = "</script><img src=x>";

  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final Duration POLL = Duration.ofMillis(50);

  private static ChromeDriver page;

  @TempDir Path out;

  @BeforeAll
  static void openBrowser() {
    page =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(
                    new File(System.getProperty("chromedriver", "/usr/bin/chromedriver")))
                .withTimeout(PATIENCE)
                .build(),
            new ChromeOptions()
                .setBinary(System.getProperty("chromium", "/usr/bin/chromium"))
                .addArguments(
                    "--headless",
                    "--no-sandbox",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--disable-background-networking",
                    "--no-proxy-server",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"));
  }

  @AfterAll
  static void closeBrowser() {
    page.quit();
  }

  @Test
  void gamesCanBeFoundAndReplayedAndNamesStayText() throws IOException {
    String faulty = "'name=" + NAME + "' fault=crash 'once=" + out.resolve("struck") + "'";
    String winner = Matches.WINNER + "'say=MESSAGE eval 42'";
    Matches.play(
        Matches.between(out, winner, Matches.IDLER + faulty),
        "games",
        "210",
        "openings",
        Files.writeString(out.resolve("book"), "a1b2c1d2").toString());
    page.get(out.resolve(ReportPage.FILE).toUri().toString());
    await("players", "Game 1:");
    assertEquals("Winner vs " + NAME, text("title"));
    assertEquals(0, page.findElements(By.tagName("img")).size());

    page.findElement(By.id("goto")).sendKeys("209");
    assertTrue(text("players").startsWith("Game 209: Winner (Black)"));
    assertEquals("201–210 of 210", text("range"));
    assertEquals(13, page.findElements(By.cssSelector("#board .stone")).size());
    assertEquals(5, page.findElements(By.cssSelector("#evaluations circle")).size());
    page.findElement(By.id("first")).click();
    page.findElement(By.id("forward")).click();
    assertEquals(5, page.findElements(By.cssSelector("#board .stone")).size());
    assertTrue(text("move").matches("Move 5 of 13: Black f13, .* evaluation 42"));

    new Select(page.findElement(By.id("kind"))).selectByValue("forfeit");
    assertEquals("1–1 of 1", text("range"));
    assertTrue(text("ending").endsWith(NAME + " exited with code 1"));
    assertEquals("cannot find <b>weights.bin</b>", text("stderr").strip());

    Matches.tengen(0, "report", out, "--rows", "bottom");
    page.get(out.resolve(ReportPage.FILE).toUri() + "?again");
    await("move", "Move 5 of 5: Black f3,");
  }

  @Test
  void aWatchedRunShowsItsBoardsAndGrowsToItsEnd() throws Exception {
    Path gate = out.resolve("gate");
    Match match = Matches.between(out, Matches.WINNER + "'gate=" + gate + "'", Matches.IDLER);
    for (String setting : List.of("watch=true", "sprt=0,100", "games=100")) {
      match.set(setting.split("=")[0], setting.split("=")[1]);
    }
    StringWriter printed = new StringWriter();
    FutureTask<Void> run =
        new FutureTask<>(
            () -> {
              match.play(new PrintWriter(printed));
              return null;
            });
    try {
      new Thread(run).start();
      new WebDriverWait(page, PATIENCE, POLL)
          .until(unused -> printed.toString().contains("Watch it at"));
      String url = printed.toString().replaceFirst("(?s).*Watch it at (\\S+).*", "$1");
      page.get(url);
      await("boards", "1: ● Winner");
      assertTrue(page.findElements(By.cssSelector("#boards .stone")).size() >= 2);
      try (Socket socket = new Socket("127.0.0.1", URI.create(url).getPort())) {
        socket.getOutputStream().write("GET / HTTP/1.0\r\nHost: a.example\r\n\r\n".getBytes(UTF_8));
        assertTrue(new String(socket.getInputStream().readAllBytes(), UTF_8).contains(" 403 "));
      }
      Files.createFile(gate);
      await("state", "The run has ended");
      run.get();
      assertTrue(text("remarks").contains("H1 accepted"));
      assertTrue(text("plots").contains("H1 2.94"));
      assertEquals("1–20 of " + Matches.games(out).size(), text("range"));
      page.findElement(By.id("goto")).sendKeys("22");
      assertTrue(text("players").startsWith("Game 22: Idler (Black)"));
    } finally {
      Files.writeString(gate, "");
    }
  }

  private static void await(String id, String words) {
    new WebDriverWait(page, PATIENCE, POLL).until(unused -> text(id).contains(words));
  }

  private static String text(String id) {
    return page.findElement(By.id(id)).getText();
  }
}

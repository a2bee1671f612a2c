package tengen.play.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tengen.play.guest.Host;
import tengen.play.guest.Reach;
import tengen.play.session.Engines;
import tengen.play.session.RecentGames;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.session.Timekeeper;
import tengen.rules.Rows;

/** The page in real Chromium. It starts with row 1 at the top, as points are named here. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageTest {
  Path downloads;
  Table table;
  private WebServer server;
  Browser page;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    downloads = folder;
    serve();
    page = new Browser(downloads);
  }

  private void serve() throws IOException {
    RecentGames recent = new RecentGames(downloads.resolve("state"), warning -> {});
    table = new Table(new Sitting(Setup.USUAL), recent, Engines.USUAL, 1);
    recent.unfinished().ifPresent(table::offer);
    Manual manual = Manual.of(null, Rows.TOP, Setup.USUAL);
    Host host =
        new Host(table, manual, downloads, Reach.UNSTATED, text -> {}, Timekeeper.REAL_TIME);
    server = new WebServer(0, new WebApi(table, manual), host.routes());
    server.start();
  }

  /** Starts the program again. The old server goes last, or the page would log its loss. */
  void restart() throws IOException {
    WebServer old = server;
    table.close();
    serve();
    page.open(server.url());
    old.close();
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

  void open(Sitting sitting) {
    table.start(sitting);
    page.open(server.url());
  }

  /** Presses a button, and waits for the file that it saves. */
  byte[] download(String selector, String extension) throws IOException {
    page.click(selector);
    page.await(() -> saved(extension).isPresent());
    Path file = saved(extension).orElseThrow();
    byte[] content = Files.readAllBytes(file);
    Files.delete(file);
    return content;
  }

  String save() throws IOException {
    return new String(download("#save", ".sgf"), StandardCharsets.UTF_8);
  }

  void upload(String name, String text) throws IOException {
    Path file = Files.createDirectories(downloads.resolve("uploads")).resolve(name);
    page.type("#file", Files.writeString(file, text).toString());
  }

  private Optional<Path> saved(String extension) {
    try (Stream<Path> files = Files.list(downloads)) {
      return files.filter(file -> file.toString().endsWith(extension)).findFirst();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}

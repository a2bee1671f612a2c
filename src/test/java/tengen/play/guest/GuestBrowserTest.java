package tengen.play.guest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tengen.play.session.Timekeeper;
import tengen.play.web.Browser;

/** Two real browsers: a host at a desk, and a guest with a phone who reads Chinese. */
@Tag("browser")
class GuestBrowserTest {
  @TempDir private Path folder;

  private Hosting run(int port) throws IOException {
    return new Hosting(folder, Hosting.LOOPBACK, port, Timekeeper.REAL_TIME).resume();
  }

  @Test
  void aGameGoesFromTheInvitationThroughASwapAndARestartToARematch() throws IOException {
    try (Browser host = new Browser(folder);
        Browser guest = new Browser(folder)) {
      int port;
      try (Hosting first = run(0)) {
        port = first.link(Role.HOST).getPort();
        join(guest, invite(host, first.link(Role.HOST).resolve("/")));
        swap(host, guest);
        host.play("a1");
        host.click("#undo");
        guest.awaitText("#news", "请求悔棋");
      }
      guest.find("#notice.cut");
      host.find("#notice.cut");
      try (Hosting second = run(port)) {
        guest.click("#accept");
        host.awaitStones(3);
        finish(host, guest);
        assertTrue(second.room().sgf().contains("PB[<b>Bo</b>]"), second.room().sgf());
        guest.click("#again");
        host.click("#accept");
        guest.awaitStones(0);
        withdraw(host, guest);
        watch(host, guest, second.link(Role.WATCHER));
      }
      // A request fails whenever the host is down or the link is withdrawn.
      assertEquals(
          List.of(),
          Stream.concat(host.errors().stream(), guest.errors().stream())
              .filter(error -> !error.contains("Failed to load resource"))
              .toList());
    }
  }

  private static String invite(Browser host, URI board) {
    host.open(board.toString());
    host.click("#invite");
    host.click("#setup option[value=swap2]");
    host.clickTwice("#setup button.primary", () -> {});
    host.find("#links-box[open] #code path");
    return host.read("#link", link -> link.getDomProperty("value"));
  }

  private static void join(Browser guest, String link) {
    guest.resize(360, 900, true);
    guest.open(link);
    guest.click("#language");
    guest.click("#rename");
    guest.type("#name", "<b>Bo</b>", Keys.ENTER);
    guest.awaitText("#players", "<b>Bo</b>");
    assertTrue(guest.fitsWidth(360));
  }

  private static void swap(Browser host, Browser guest) {
    host.awaitText("#players", "<b>Bo</b>");
    guest.tap("o15");
    guest.tap("o15");
    host.play("h8a3i8");
    guest.click("#take_black");
    guest.awaitText("#players", "黑方 · 你");
    host.awaitText("#players", "White · you");
    guest.awaitStones(3);
  }

  private static void finish(Browser host, Browser guest) {
    for (List<String> turn :
        List.of(List.of("a5", "j8"), List.of("a7", "k8"), List.of("a9", "l8"))) {
      host.awaitText("#news", "Your turn");
      host.play(turn.get(0));
      guest.awaitText("#news", "轮到你了");
      guest.tap(turn.get(1));
      guest.tap(turn.get(1));
      guest.find("[data-layer=stones] [data-point=" + turn.get(1) + "]");
    }
    host.awaitText("#status", "Black wins");
    guest.reload();
    guest.awaitText("#status", "黑方胜");
  }

  private static void withdraw(Browser host, Browser guest) {
    host.click("#draw");
    guest.click("#decline");
    host.awaitText("#news", "declined");
    host.click("#invitation");
    host.click("#withdraw");
    host.click("#answer-0");
    guest.awaitText("#news", "已被撤销");
    host.click("#links-box [data-close]");
    host.find(".player.away");
    host.awaitText("#news", "is away");
  }

  private static void watch(Browser host, Browser watcher, URI link) {
    watcher.open(link.toString());
    watcher.awaitText("#news", "观战");
    watcher.awaitCount("#actions[hidden], #invitation[hidden]", 2);
    host.click("#resign");
    host.click("#answer-0");
    watcher.awaitText("#status", "认输");
    watcher.awaitCount("#options button", 0);
  }
}

package tengen.play.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.guest.Role.GUEST;
import static tengen.play.guest.Role.HOST;
import static tengen.play.guest.Role.WATCHER;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tengen.play.Games;

/** The guards and the limits, by raw HTTP to the test's own host. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GuestServerTest {
  private static final Answer NOTHING = new Answer(404, "");

  private final AtomicLong time = new AtomicLong();
  private final List<Socket> sockets = new ArrayList<>();
  private Hosting hosting;
  private Room room;

  private record Answer(int status, String body) {
    String error() throws IOException {
      return Rooms.JSON.readTree(body).at("/error/key").asText();
    }
  }

  @BeforeEach
  void start(@TempDir Path state) throws IOException {
    hosting = new Hosting(state, time::get).invite(Hosting.GAME);
    room = hosting.room();
  }

  @AfterEach
  void stop() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    hosting.close();
  }

  private Socket write(URI server, String text) throws IOException {
    Socket socket = new Socket(server.getHost(), server.getPort());
    sockets.add(socket);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  /** Sends a request such as {@code GET api/game}, whose path is below the base. */
  private Socket begin(URI base, String request, String body) throws IOException {
    return write(
        base,
        "%s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\nContent-Length: %s\r\n\r\n%s"
            .formatted(
                request.replace(" ", " " + base.getPath()),
                base.getAuthority(),
                body.length(),
                body.replace('\'', '"')));
  }

  private static Answer answer(Socket socket) throws IOException {
    String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
    return new Answer(Integer.parseInt(parts[0].split(" ")[1]), parts[1]);
  }

  private Answer send(URI base, String request, String body) throws IOException {
    try (Socket socket = begin(base, request, body)) {
      return answer(socket);
    }
  }

  private Answer send(Role role, String request, String body) throws IOException {
    return send(hosting.link(role), request, body);
  }

  private String move(String point) {
    return "{'action':'step','text':'%s','position':%s}".formatted(point, Rooms.position(room));
  }

  @Test
  void aRequestWithoutATokenGetsNothing() throws IOException {
    URI root = hosting.link(GUEST).resolve("/");
    String token = room.invitation().tokens().guest();
    for (String path :
        List.of(
            "",
            "api/game",
            "friend/api/links",
            "play/page/logo.svg",
            "0".repeat(32) + "/",
            token.substring(1) + "/api/game",
            token + "0/api/game")) {
      assertEquals(NOTHING, send(root, "GET " + path, ""), path);
    }
    assertEquals(NOTHING, send(root, "POST api/act", move("h8")));
    assertEquals(307, send(root, "GET " + token, "").status());
    assertEquals(200, send(root, "GET " + token + "/", "").status());
  }

  @Test
  void aLinkLeadsToItsGameAndToNothingOfTheHosts() throws IOException {
    Rooms.play(room, Games.BLACK_WINS);
    Tokens tokens = room.invitation().tokens();
    for (Role role : List.of(GUEST, WATCHER)) {
      for (String route :
          "hint evaluate prove read recall invitation withdraw end study".split(" ", -1)) {
        assertEquals(404, send(role, "POST api/" + route, "{}").status(), route);
      }
      for (String path :
          List.of("api/recent", "api/links", "../api/recent", "web/../play/Play.class")) {
        assertEquals(404, send(role, "GET " + path, "").status(), path);
      }
      assertEquals("guest.hostOnly", send(role, "POST api/review", "{}").error());
      for (String route : List.of("game", "manual", "save")) {
        Answer answer = send(role, "GET api/" + route, "");
        assertEquals(200, answer.status());
        assertFalse(answer.body().contains(tokens.guest()), route);
      }
    }
  }

  @Test
  void theHostsEngineIsOffUntilTheGameEnds() throws IOException {
    URI board = URI.create(hosting.server.url());
    for (String route :
        "hint evaluate prove defences review act puzzle invitation".split(" ", -1)) {
      assertEquals("guest.playing", send(board, "POST api/" + route, "{}").error(), route);
    }
    assertEquals("guest.untilTheEnd", send(HOST, "POST api/review", "{}").error());
    Rooms.act(room, GUEST, "resign", "");
    assertEquals(200, send(board, "POST api/hint", "{}").status());
  }

  @Test
  void aWithdrawnLinkGetsNothingEvenForACallUnderWay() throws IOException {
    URI old = hosting.link(GUEST);
    URI watching = hosting.link(WATCHER);
    Rooms.play(room, "h8");
    String body = move("h9").replace('\'', '"');
    Socket slow =
        write(
            old,
            "POST %sapi/act HTTP/1.1\r\nHost: x\r\nContent-Length: %s\r\n\r\n"
                .formatted(old.getPath(), body.length()));
    assertEquals(200, send(HOST, "POST api/withdraw", "{'role':'guest'}").status());
    slow.getOutputStream().write(body.getBytes(UTF_8));
    assertEquals(NOTHING, answer(slow));
    assertEquals(NOTHING, send(old, "GET api/game", ""));
    assertEquals(200, send(watching, "GET api/game", "").status());
    assertEquals(200, send(GUEST, "POST api/act", move("a1")).status());
    assertEquals(List.of("h8", "a1"), Rooms.stones(room));
  }

  @Test
  void aBodyIsSmallAndWellFormed() throws IOException {
    String name = "{'action':'name','text':'Cy'}";
    String longest = name + " ".repeat(GuestServer.MAX_BODY_BYTES - name.length());
    assertEquals(200, send(GUEST, "POST api/act", longest).status());
    assertEquals(413, send(GUEST, "POST api/act", longest + " ").status());
    for (String body : List.of("", "null", "[]", "{}", "{'action':'step','position':'x'}")) {
      assertEquals("error.request", send(GUEST, "POST api/act", body).error(), body);
    }
  }

  @Test
  void watchersWhoAskTooOftenTakeNothingFromThePlayers() throws IOException {
    for (int i = 0; i < RateLimit.BURST; i++) {
      assertEquals(200, send(WATCHER, "GET play/page/logo.svg", "").status());
    }
    assertEquals(429, send(WATCHER, "GET api/game", "").status());
    assertEquals(200, send(GUEST, "GET api/game", "").status());
    time.addAndGet(1_000);
    assertEquals(200, send(WATCHER, "GET api/game", "").status());
  }

  @Test
  void aLinkHasSoManyRequestsAtOnce() {
    RateLimit limit = new RateLimit(2, time::get);
    assertTrue(limit.begin() && limit.begin());
    assertFalse(limit.begin());
    limit.end();
    assertTrue(limit.begin());
  }

  @Test
  void stalledClientsHoldNothingUpAndAreDropped() throws IOException {
    URI link = hosting.link(WATCHER);
    String head = "POST " + link.getPath() + "api/act HTTP/1.1\r\nContent-Length: 9\r\n";
    List<Socket> stalled = new ArrayList<>();
    for (int i = 0; i < Transfers.MOST_TRANSFERS / 2; i++) {
      stalled.add(write(link, head));
      stalled.add(write(link, head + "\r\n{"));
    }
    Rooms.play(room, "h8");
    assertEquals(200, send(GUEST, "POST api/act", move("h9")).status());
    assertEquals(List.of("h8", "h9"), Rooms.stones(room));
    for (Socket socket : stalled) {
      while (!isDropped(socket)) {
        time.addAndGet(Transfers.TRANSFER_MILLIS);
      }
    }
  }

  private static boolean isDropped(Socket socket) throws IOException {
    socket.setSoTimeout(100);
    try {
      assertEquals(-1, socket.getInputStream().read());
      return true;
    } catch (SocketTimeoutException stillOpen) {
      return false;
    } catch (SocketException reset) {
      return true;
    }
  }
}

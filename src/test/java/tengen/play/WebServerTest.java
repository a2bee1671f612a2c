package tengen.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tengen.rules.Rule;

/** Speaks raw HTTP to a server of its own, since the JDK's client will not send another Host. */
@Timeout(120)
class WebServerTest {
  private Table table;
  private WebServer server;

  private record Answer(int status, String head, String body) {}

  @BeforeEach
  void start() throws IOException {
    table = new Table(new Match(Games.twoPeople(Rule.FREESTYLE)), Autosave.off(), 1);
    server = new WebServer(0, new WebApi(table, null));
  }

  @AfterEach
  void stop() {
    server.close();
    table.close();
  }

  private String host() {
    return "127.0.0.1:" + server.address().getPort();
  }

  private Answer send(String request, String headers, String body) throws IOException {
    try (Socket socket = new Socket(server.address().getAddress(), server.address().getPort())) {
      String text =
          "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %s\r\n\r\n%s"
              .formatted(request, headers, body.getBytes(UTF_8).length, body);
      socket.getOutputStream().write(text.getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(parts[0].split(" ")[1]), parts[0], parts[1]);
    }
  }

  private Answer send(String request, String body) throws IOException {
    return send(request, "Host: " + host(), body.replace('\'', '"'));
  }

  private JsonNode call(String request, String body) throws IOException {
    Answer answer = send(request, body);
    assertEquals(200, answer.status(), answer.body());
    return Reply.JSON.readTree(answer.body());
  }

  private JsonNode await(Predicate<JsonNode> condition) throws IOException {
    JsonNode game = call("GET /api/game", "");
    while (!condition.test(game)) {
      game = call("GET /api/game?seen=" + game.get("version"), "");
    }
    return game;
  }

  @Test
  void itListensOnLoopbackAndSaysWhenAPortIsTaken() {
    assertTrue(server.address().getAddress().isLoopbackAddress());
    int port = server.address().getPort();
    IOException taken =
        assertThrows(IOException.class, () -> new WebServer(port, new WebApi(table, null)));
    assertTrue(taken.getMessage().contains("port " + port));
  }

  @Test
  void itRefusesAForeignHostOrOrigin() throws IOException {
    String own = "Host: " + host();
    String move = "{\"action\":\"step\",\"step\":\"h8\"}";
    for (String headers :
        List.of(
            "Host: elsewhere.invalid:" + server.address().getPort(),
            "Accept: */*",
            own + "\r\nOrigin: http://elsewhere.invalid",
            own + "\r\nOrigin: null",
            own + "\r\nOrigin: http://" + host() + "0",
            own + "\r\nSec-Fetch-Site: cross-site")) {
      assertEquals(403, send("POST /api/act", headers, move).status(), headers);
    }
    assertEquals(403, send("GET /", "Host: elsewhere.invalid", "").status());
    assertEquals(0, call("GET /api/game", "").get("moves").size());
    assertEquals(200, send("POST /api/act", own + "\r\nOrigin: http://" + host(), move).status());
  }

  @Test
  void itServesThePageAndNothingElse() throws IOException {
    Answer page = send("GET /", "");
    assertTrue(page.body().contains("<title>Tengen") && page.head().contains("default-src 'self'"));
    for (String path :
        List.of(
            "/../words_en.properties",
            "/%2e%2e/Play.class",
            "/page/main.js",
            "/none.js",
            "/api/act")) {
      assertEquals(404, send("GET " + path, "").status(), path);
    }
    // The name of a file that is there, which must be read as a game's text and not as a path.
    assertTrue(send("POST /api/load", "pom.xml").body().contains("pom.xml"));
  }

  @Test
  void itLimitsRequestsAndExplainsBadOnes() throws IOException {
    assertEquals(413, send("POST /api/load", " ".repeat(WebServer.MAX_BODY_BYTES + 1)).status());
    assertEquals(414, send("GET /?" + "a".repeat(1_000), "").status());
    for (String body :
        List.of(
            "",
            "null",
            "[",
            "{}",
            "{'action':'goto','index':9}",
            "{'action':'step'}",
            "{'action':'step','step':'white_resigns'}")) {
      assertEquals(400, send("POST /api/act", body).status(), body);
    }
    assertTrue(send("POST /api/new", "{'size':99}").body().contains("5 to 32"));
    assertEquals(0, call("GET /api/game", "").get("history").size());
  }

  @Test
  void tengenMovesInTheBackgroundButNotInThePast() throws IOException {
    call("POST /api/new", "{'black':'tengen','level':1}");
    await(game -> game.get("moves").size() == 1);
    JsonNode past = call("POST /api/act", "{'action':'goto','index':0}");
    assertTrue(past.get("tengensTurn").asBoolean() && past.get("canRedo").asBoolean());
    call("POST /api/act", "{'action':'playOn'}");
    assertFalse(await(game -> game.get("moves").size() == 1).get("canRedo").asBoolean());
  }

  @Test
  void theClockRunsOutWithNoRequest() throws IOException {
    call("POST /api/new", "{'clock':'0.05s'}");
    assertEquals(
        "result.time", await(game -> game.get("finished").asBoolean()).at("/status/key").asText());
  }

  @Test
  void aGameOfAnEarlierRunWaitsUntilItIsAccepted() throws IOException {
    table.offer(Games.played(Games.againstTengen(), "h8"));
    assertTrue(call("GET /api/game", "").get("offered").asBoolean());
    assertEquals(0, call("POST /api/act", "{'action':'decline'}").get("moves").size());
    table.offer(Games.played(Games.againstTengen(), "h8"));
    assertFalse(call("POST /api/act", "{'action':'accept'}").get("offered").asBoolean());
    assertEquals("h8", await(game -> game.get("moves").size() == 2).at("/moves/0").asText());
  }

  @Test
  void theAnalysisNamesThreatsAndFollowsAProof() throws IOException {
    assertTrue(send("POST /api/prove", "{}").body().contains("Black"));
    call("POST /api/load", Games.BEFORE_FOUR_THREE);
    JsonNode evaluation = call("POST /api/evaluate", "");
    assertTrue(evaluation.get("blackWinRate").asDouble() > 0.99);
    assertTrue(evaluation.get("threats").toString().contains("threat.four_three"));
    String tried = "";
    JsonNode step = call("POST /api/prove", "{}");
    while (!step.get("defences").isEmpty()) {
      tried += step.at("/defences/0").asText();
      step = call("POST /api/prove", "{'moves':'" + tried + "'}");
    }
    String line = step.get("moves").toString().replaceAll("\\W", "");
    assertEquals(
        "black", call("POST /api/load", Games.BEFORE_FOUR_THREE + line).get("winner").asText());
  }

  @Test
  void theLoserIsShownTheWinToo() throws IOException {
    call("POST /api/load", Games.BEFORE_FOUR_THREE + "h8");
    JsonNode step = call("POST /api/prove", "{}");
    assertEquals("black", step.get("winner").asText());
    assertEquals(2, step.get("moves").size());
  }
}

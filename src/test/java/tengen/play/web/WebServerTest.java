package tengen.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tengen.play.Games;
import tengen.play.session.Engines;
import tengen.play.session.RecentGames;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.rules.Rule;

/** Speaks raw HTTP to a server of its own, since the JDK's client will not send another Host. */
@Timeout(120)
class WebServerTest {
  private static final Annex NO_ANNEX = (method, path, query, body) -> Optional.empty();

  private Table table;
  private WebServer server;

  private record Answer(int status, String head, String body) {}

  @BeforeEach
  void start() throws IOException {
    table =
        new Table(
            new Sitting(Games.twoPeople(Rule.FREESTYLE)), RecentGames.off(), Engines.USUAL, 1);
    server = new WebServer(0, new WebApi(table, Manual.of(null, null, Setup.USUAL)), NO_ANNEX);
    server.start();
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

  private JsonNode open(String route, String body) throws IOException {
    call("POST /api/" + route, body);
    if (route.equals("read")) {
      call("POST /api/prepare", "{'number':1}");
    }
    return call("POST /api/open", "");
  }

  /** Follows work in the background until its result is good enough. */
  private JsonNode follow(String route, String fields, Predicate<JsonNode> enough)
      throws IOException {
    JsonNode news = call("POST /api/" + route, "{" + fields + "'seen':0}");
    while (!enough.test(news)) {
      assertFalse(news.get("done").asBoolean(), news.toString());
      news = call("POST /api/" + route, "{" + fields + "'seen':" + news.get("count") + "}");
    }
    return news.get("result");
  }

  private static boolean isDone(JsonNode news) {
    return news.get("done").asBoolean();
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
        assertThrows(
            IOException.class,
            () ->
                new WebServer(
                    port, new WebApi(table, Manual.of(null, null, Setup.USUAL)), NO_ANNEX));
    assertTrue(taken.getMessage().contains("port " + port));
  }

  @Test
  void itRefusesAForeignHostOrOrigin() throws IOException {
    String own = "Host: " + host();
    String move = "{\"action\":\"step\",\"text\":\"h8\"}";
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
    assertEquals(0, call("GET /api/game", "").at("/board/stones").size());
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
            "/web/../referee/report.js",
            "/none.js",
            "/api/act")) {
      assertEquals(404, send("GET " + path, "").status(), path);
    }
    // The name of a file that is there, which must be read as a game's text and not as a path.
    assertTrue(send("POST /api/read", "pom.xml").body().contains("pom.xml"));
  }

  @Test
  void itLimitsRequestsAndExplainsBadOnes() throws IOException {
    assertEquals(413, send("POST /api/act", " ".repeat(WebServer.MAX_BODY_BYTES + 1)).status());
    assertEquals(414, send("GET /?" + "a".repeat(3_000), "").status());
    for (String body :
        List.of(
            "",
            "null",
            "[",
            "{}",
            "{'action':'goto','node':9}",
            "{'action':'step'}",
            "{'action':'step','text':'white_resigns'}")) {
      assertEquals(400, send("POST /api/act", body).status(), body);
    }
    assertTrue(send("POST /api/new", "{'size':99}").body().contains("5 to 32"));
    assertEquals(0, call("GET /api/game", "").at("/place/tree").size());
  }

  @Test
  void tengenMovesInTheBackgroundButNotInThePast() throws IOException {
    open("new", "{'black':'tengen','level':1}");
    await(game -> game.at("/board/stones").size() == 1);
    JsonNode past = call("POST /api/act", "{'action':'first'}");
    assertFalse(past.get("thinking").asBoolean());
    call("POST /api/act", "{'action':'playOn'}");
    assertTrue(await(game -> game.at("/board/stones").size() == 1).at("/place/atTip").asBoolean());
  }

  @Test
  void theClockRunsOutWithNoRequest() throws IOException {
    open("new", "{'clock':'0.05s'}");
    assertEquals(
        "result.time", await(game -> game.get("finished").asBoolean()).at("/status/key").asText());
  }

  @Test
  void aGameOfAnEarlierRunWaitsUntilItIsAccepted() throws IOException {
    table.offer(Games.played(Games.againstTengen(), "h8"));
    assertTrue(call("GET /api/game", "").get("offered").asBoolean());
    assertEquals(0, call("POST /api/act", "{'action':'decline'}").at("/board/stones").size());
    table.offer(Games.played(Games.againstTengen(), "h8"));
    assertFalse(call("POST /api/act", "{'action':'accept'}").get("offered").asBoolean());
    assertEquals(
        "h8",
        await(game -> game.at("/board/stones").size() == 2).at("/board/stones/0/point").asText());
  }

  @Test
  void theAnalysisNamesThreatsAndFollowsAProof() throws IOException {
    assertTrue(send("POST /api/prove", "{}").body().contains("Black"));
    open("read", Games.BEFORE_FOUR_THREE);
    JsonNode evaluation = follow("evaluate", "'lines':1,'threads':1,", WebServerTest::isDone);
    assertTrue(evaluation.get("blackWinRate").asDouble() > 0.99);
    assertTrue(evaluation.get("threats").toString().contains("threat.four_three"));
    String tried = "";
    JsonNode step = call("POST /api/prove", "{}");
    while (!step.get("defences").isEmpty()) {
      tried += step.at("/defences/0").asText();
      step = call("POST /api/prove", "{'text':'" + tried + "'}");
    }
    for (JsonNode moves : List.of(step.get("moves"), evaluation.at("/best/0/moves"))) {
      String line = moves.toString().replaceAll("\\W", "");
      assertTrue(
          open("read", Games.BEFORE_FOUR_THREE + line).at("/players/0/won").asBoolean(), line);
    }
  }

  @Test
  void mirrorMovesAreOneLineAndTheSearchGoesOnUntilStopped() throws IOException {
    open("read", "h8h9h10h7");
    JsonNode best =
        follow("evaluate", "'lines':5,'threads':1,", news -> news.at("/result/depth").asInt() >= 3)
            .get("best");
    List<String> firsts = new ArrayList<>();
    best.forEach(line -> firsts.add(line.at("/moves/0").asText()));
    best.forEach(
        line -> line.get("mirrors").forEach(twin -> assertFalse(firsts.contains(twin.asText()))));
    assertTrue(best.findValues("mirrors").stream().anyMatch(twins -> twins.size() == 1));
    call("POST /api/stop", "");
  }

  @Test
  void everyDefenceGetsItsVerdict() throws IOException {
    open("read", "h8a1i8a15j8");
    JsonNode points = follow("defences", "", WebServerTest::isDone).get("points");
    List<String> holding = new ArrayList<>();
    points.forEach(
        spot ->
            holding.add(
                spot.get("verdict").asText().equals("win") ? "" : spot.get("point").asText()));
    assertEquals(220, holding.size());
    assertEquals("g8k8", String.join("", holding));
    open("read", "h8");
    assertFalse(follow("defences", "", WebServerTest::isDone).get("threatened").asBoolean());
  }

  @Test
  void aLargeLibraryIsSentFoldedAndAWrongFileChangesNothing() throws IOException {
    StringBuilder sgf = new StringBuilder("(;GM[4]SZ[15];B[hh]");
    for (int i = 0; i < 30; i++) {
      sgf.append("(;W[").append((char) ('a' + i % 15)).append((char) ('a' + i / 15)).append(']');
      IntStream.range(0, 30)
          .forEach(j -> sgf.append("(;B[" + (char) ('a' + j % 15) + (char) ('m' + j / 15) + "])"));
      sgf.append(')');
    }
    JsonNode game = open("read", sgf + ")");
    assertEquals(61, game.at("/place/tree").findValues("id").size());
    assertEquals(400, send("POST /api/read", "(;B[hh").status());
    assertEquals(game, call("GET /api/game", ""));
  }

  @Test
  void theLoserIsShownTheWinToo() throws IOException {
    open("read", Games.BEFORE_FOUR_THREE + "h8");
    JsonNode step = call("POST /api/prove", "{}");
    assertEquals("black", step.get("winner").asText());
    assertEquals(2, step.get("moves").size());
  }
}

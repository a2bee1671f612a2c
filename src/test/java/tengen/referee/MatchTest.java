package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.IDLER;
import static tengen.referee.Matches.WINNER;
import static tengen.referee.Matches.assertSays;
import static tengen.referee.Matches.between;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.losses;
import static tengen.referee.Matches.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.records.match.MatchGame;
import tengen.records.match.MatchGame.Thought;

@Timeout(120)
class MatchTest {
  @TempDir Path out;

  private String openings(String text) throws IOException {
    return Files.writeString(out.resolve("openings.txt"), text).toString();
  }

  @Test
  void eachOpeningIsPlayedWithBothColoursAndTheBrainIsToldEverything() throws IOException {
    Path log = out.resolve("log");
    Match match = between(out, IDLER, WINNER + "'say=MESSAGE eval 12' 'log=" + log + "'");
    match.setForLastEngine("nodes", "500");
    match.setForLastEngine("info", "thread_num=1");
    String printed = play(match, "games", "3", "rule", "caro5", "openings", openings("0,0\n1,1"));
    List<MatchGame> games = games(out);
    assertEquals(List.of("Winner", "Idler", "Winner"), games.stream().map(g -> g.black()).toList());
    assertEquals("h8f13a15g13c15h13e15i13g15j13", games.get(1).moves());
    assertTrue(games.get(0).moves().startsWith("h8a15") && games.get(2).moves().startsWith("i9"));
    assertEquals(Arrays.asList(null, 12, null, 12), games.get(1).evaluations().subList(0, 4));
    assertTrue(printed.contains("Idler against Winner: +0 -3 =0, 0.0%"), printed);
    assertTrue(printed.contains("pairs [1, 0, 0, 0, 0]"), printed);
    String heard = Files.readString(log);
    String expected =
        """
        START 15
        INFO rule 9
        INFO timeout_turn 60000
        INFO timeout_match 0
        INFO max_memory 367001600
        INFO game_type 1
        INFO max_node 500
        INFO thread_num 1
        ABOUT
        INFO time_left 2147483647
        BOARD
        7,7,1
        0,14,2
        DONE
        INFO time_left 2147483647
        TURN 2,14
        """;
    assertTrue(heard.contains(expected), heard);
    assertTrue(heard.contains("BOARD\n7,7,2\nDONE"), heard);
    assertEquals(2, launches(log), "once for its name, once for all the games");
  }

  @Test
  void workThatTheOptionsCauseIsNotOnTheFirstMovesClock() throws IOException {
    play(between(out, WINNER + "allocate=0.1", IDLER), "games", "1", "log", "true");
    String log = Files.readString(out.resolve("conversations.log"));
    int ready = log.indexOf("game 1 Winner < name=");
    assertTrue(0 < ready && ready < log.indexOf("game 1 Winner > INFO time_left"), log);
  }

  private static long launches(Path log) throws IOException {
    return Files.readAllLines(log).stream().filter(line -> line.startsWith("launched")).count();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void freshAndSuspendedProcessesPlayTheSameGames() throws IOException {
    Path log = out.resolve("log");
    Match match = between(out, IDLER, WINNER + "'prefix=SUGGEST ' 'log=" + log + "'");
    play(match, "fresh", "true", "suspend", "true");
    assertEquals(List.of("Idler five", "Idler five"), losses(out));
    assertEquals(3, launches(log));
  }

  @Test
  void aFullBoardIsADrawAndTheNextGameStarts() throws IOException {
    String moves = "'moves=0,0 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 1,2 0,2 3,2 2,2 4,2'";
    String printed = play(between(out, moves, moves), "size", "5", "openings", "none");
    assertEquals(List.of("full", "full"), losses(out));
    assertTrue(printed.contains("Mock #1 against Mock #2: +0 -0 =2"), printed);
  }

  @ParameterizedTest
  @CsvSource({"freestyle, B five", "caro, B five", "standard, move-cap", "renju, A foul"})
  void anOverlineIsJudgedByTheRule(String rule, String loss) throws IOException {
    Match match = between(out, "name=A moves=7,7", "name=B");
    play(
        match,
        "rule",
        rule,
        "games",
        "1",
        "move-cap",
        "11",
        "openings",
        openings("e8a1f8a3g8a5i8a7j8a9"));
    assertEquals(List.of(loss), losses(out));
  }

  @Test
  void claimedWinsThatDoNotComeAreCounted() throws IOException {
    String claim = "'say=MESSAGE Depth 5-9 | Eval +M7 | Time 1ms'";
    String printed = play(between(out, WINNER + claim, IDLER + claim));
    List<String> counts =
        printed
            .lines()
            .filter(line -> line.matches("\\w+ .*%  .*"))
            .map(l -> l.replaceAll(" .* ", " "))
            .toList();
    assertEquals(List.of("Winner 0", "Idler 2"), counts);
  }

  @Test
  void anSprtStopsTheRunAndStaysStopped() throws IOException {
    String[] settings = {"sprt", "0,100", "games", "1000", "concurrency", "2"};
    assertTrue(play(between(out, WINNER, IDLER), settings).contains("H1 accepted"));
    int played = games(out).size();
    assertTrue(played >= 24 && played < 1000, "played " + played);
    assertTrue(play(between(out, WINNER, IDLER), settings).contains("H1 accepted"));
    assertEquals(played, games(out).size());
  }

  @Test
  void repeatedPairsAreNoEvidenceEvenWhenTurned() throws IOException {
    // The third opening is the first in another order.
    String book = openings("h8i9h7i7\nh8i9\nh7i7h8i9");
    String printed =
        play(between(out, WINNER, IDLER), "sprt", "0,100", "games", "999", "openings", book);
    assertSays(
        "Distinct games: 4 of 104; repeated pairs, which count in no interval or test: 50",
        printed);
    assertSays("pairs [0, 0, 0, 0, 2]", printed);
    assertSays("the test stops here", printed);
    assertSays("undecided", printed);
    assertFalse(printed.contains("inf"), printed);
  }

  @ParameterizedTest
  @CsvSource({
    "700, -600, win-score, 600, Idler adjudicated, 4",
    "700, -599, win-score, 600, Idler five, 9",
    "700, 700, win-score, 600, Idler five, 9",
    "+M5, -M4, win-score, mate, Idler adjudicated, 4",
    "+M5, -30000, win-score, mate, Idler five, 9",
    "-M4, 9000, win-score, 600, Winner adjudicated, 4",
    "10, -3, draw-score, 10, adjudicated, 7",
    "11, 0, draw-score, 10, Idler five, 9",
    "0, none, draw-score, 10, Idler five, 9"
  })
  void gamesAreAdjudicatedOnlyWhenBothAgree(
      String first, String second, String key, String score, String loss, int stones)
      throws IOException {
    Match match =
        between(
            out,
            WINNER + "'say=MESSAGE eval " + first + "'",
            IDLER + "'say=MESSAGE eval " + second + "'");
    if (key.equals("draw-score")) {
      match.set("draw-moves", "2");
      match.set("draw-after", "7");
    }
    String printed = play(match, key, score, "games", "1", "openings", "none");
    assertEquals(List.of(loss), losses(out));
    assertEquals(stones, games(out).get(0).times().size());
    assertEquals(stones < 9, printed.contains("Adjudicated by both engines' scores: 1"));
  }

  @Test
  void searchesAndConversationsAreKeptOnRequest() throws IOException {
    Match match =
        between(out, WINNER + "'say=MESSAGE depth 7 eval 5 nodes 1.5K pv 5,12 0,14'", IDLER);
    play(match, "keep-search", "true", "log", "true", "openings", "none");
    assertEquals(
        Arrays.asList(new Thought(7, 1500L, "f13a15"), null),
        games(out).get(0).searches().subList(0, 2));
    String log = Files.readString(out.resolve("conversations.log"));
    for (String line :
        List.of("> ABOUT", "game 1 Winner > BEGIN", "game 2 Idler < 8,14", "game 2 Winner > END")) {
      assertSays(line + "\n", log);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SWAP    | -    | B | 3 | a1c1e1a2b2",
        "6,6     | -    | A | 3 | a1c1e1g7a2b2",
        "6,6 8,8 | SWAP | A | 5 | a1c1e1g7i9b2a2",
        "6,6 8,8 | 9,9  | B | 5 | a1c1e1g7i9j10b2a2"
      })
  void swap2GivesTheColoursAsChosen(
      String second, String third, String black, int opening, String moves) throws IOException {
    Match match =
        between(
            out,
            "name=A moves=0,1 'swap0=0,0 2,0 4,0' swap5=" + third,
            "name=B moves=1,1 'swap3=" + second + "'");
    play(match, "opening-rule", "swap2", "games", "1");
    MatchGame game = games(out).get(0);
    assertEquals(black, game.black());
    assertEquals(opening, game.opening());
    assertTrue(game.moves().startsWith(moves), game.moves());
  }

  @Test
  void aBadSwap2AnswerLosesForTheBrainThatGaveIt() throws IOException {
    Match match =
        between(
            out,
            "name=A 'swap0=0,0 2,0 4,0' 'swap5=9,9 10,10'",
            "name=B 'swap0=1,1 1,1 2,2' 'swap3=6,6 8,8'");
    play(match, "opening-rule", "swap2");
    assertEquals(List.of("A illegal", "B illegal"), losses(out));
  }
}

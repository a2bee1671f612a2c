package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.IDLER;
import static tengen.referee.Matches.WINNER;
import static tengen.referee.Matches.assertSays;
import static tengen.referee.Matches.between;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.play;
import static tengen.referee.Matches.tengen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tengen.records.match.GameLog;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;
import tengen.referee.driver.BrainText;
import tengen.referee.report.ReportPage;

@Timeout(120)
class ResultsTest {
  @TempDir Path out;

  private static String run(Path directory, String... settings) throws IOException {
    Match match = between(directory, WINNER, IDLER);
    match.set("games", "6");
    return play(match, settings);
  }

  private static List<Integer> numbers(Path directory) throws IOException {
    return games(directory).stream().map(MatchGame::number).toList();
  }

  @Test
  void aRunResumesAfterATornLineAndAfterAMissingLineEnd() throws IOException {
    run(out);
    Path file = out.resolve(GameLog.FILE);
    List<String> lines = Files.readAllLines(file);
    for (String last : List.of(lines.get(4).substring(0, 40), lines.get(4))) {
      Files.writeString(file, "\uFEFF" + lines.get(2) + "\r\n\n" + lines.get(0) + "\n" + last);
      String printed = run(out, "concurrency", "2");
      assertTrue(printed.contains("resuming after " + (last.endsWith("}") ? 3 : 2)), printed);
      assertEquals(List.of(1, 2, 3, 4, 5, 6), numbers(out));
    }
  }

  @Test
  void whatCannotBeResumedIsRefusedAndLeftAlone() throws IOException {
    run(out);
    Path file = out.resolve(GameLog.FILE);
    String sound = Files.readString(file);
    String first = sound.lines().findFirst().orElseThrow();
    assertRefused("rule 'freestyle', not 'renju'", "rule", "renju");
    assertRefused("engine 2 nodes '0', not '9'", "nodes", "9");
    assertRefused("games '6', not '4'", "games", "4");
    assertRefused("shuffle '', not '1'", "shuffle", "1");
    assertRefused("shard '1/1', not '1/2'", "shard", "1/2");
    assertRefused("openings '5000 with checksum", "openings", "none");
    Map<String, String> damage =
        Map.of(
            "{oops\n" + sound,
            "line 1: it is not valid JSON",
            sound.replace("\"black\":", "\"noir\":"),
            "line 1: \"black\" is missing",
            sound.replace("\"pair\":1", "\"pair\":[]"),
            "line 1: \"pair\" is missing or of the",
            sound + first + "\n",
            "line 7: game 1 is there twice",
            sound + "{\"version\":2}",
            "line 7: it has format version 2");
    for (Map.Entry<String, String> entry : damage.entrySet()) {
      Files.writeString(file, entry.getKey());
      assertRefused(entry.getValue());
      assertEquals(entry.getKey(), Files.readString(file));
    }
    Files.delete(out.resolve(Manifest.FILE));
    assertRefused("holds games but no tournament.json");
  }

  private void assertRefused(String cause, String... settings) {
    String message = assertThrows(Exception.class, () -> run(out, settings)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void shardsAddUpToTheWholeAndOnlyShardsMerge() throws IOException {
    Path first = out.resolve("1");
    Path second = out.resolve("2");
    Path page = out.resolve("merged/report.html");
    run(first, "shard", "1/2");
    run(second, "shard", "2/2");
    assertEquals(List.of(1, 2, 5, 6), numbers(first));
    assertEquals(List.of(3, 4), numbers(second));
    String merged = Report.write(List.of(first, second), page);
    assertTrue(run(out.resolve("whole")).contains(merged), merged);
    String doubled = Report.write(List.of(first, second, first), page);
    assertTrue(doubled.startsWith(merged) && doubled.endsWith("counted once: 4"), doubled);

    Path manifest = second.resolve(Manifest.FILE);
    Files.writeString(manifest, Files.readString(manifest).replace("freestyle", "standard"));
    Exception error =
        assertThrows(
            IllegalArgumentException.class, () -> Report.write(List.of(first, second), page));
    assertTrue(error.getMessage().contains("rule 'standard', not 'freestyle'"), error.getMessage());
  }

  @Test
  void aRunGrowsByGamesAndByAnEngineAndKeepsWhatItHas() throws IOException {
    run(out, "games", "3");
    String before = Files.readString(out.resolve(GameLog.FILE));
    assertSays("resuming after 3", run(out, "games", "5"));
    String printed = play(between(out, WINNER, IDLER + "copy=2", IDLER), "games", "6");
    assertSays("Winner vs Idler vs Idler #3: freestyle 15x15, 18 games; resuming after 5", printed);
    assertSays("Distinct games: 18 of 18", printed);
    assertTrue(Files.readString(out.resolve(GameLog.FILE)).startsWith(before));
    assertEquals(18, numbers(out).stream().distinct().count());
    assertSays(Report.write(List.of(out), out.resolve("again.html")), printed);
    assertRefused("engines '3', not '2'");
  }

  @Test
  void aRebuiltProgramIsReportedNowAndInEveryLaterReport() throws IOException {
    Path weights = Files.writeString(out.resolve("weights.net"), "old");
    String winner = WINNER + "'weights=" + weights + "' ";
    play(between(out, winner, IDLER));
    Files.writeString(weights, "old");
    assertFalse(play(between(out, winner, IDLER), "games", "4").contains("rebuilt"));
    Files.writeString(weights, "new");
    String news = "Winner: its program was rebuilt or replaced after 4 games (weights.net changed)";
    assertSays("note: " + news, play(between(out, winner, IDLER), "games", "6"));
    assertSays(news, Report.write(List.of(out), out.resolve("again.html")));

    // This brain appends to the file as it plays.
    String printed = play(between(out.resolve("live"), WINNER + "'log=" + weights + "'", IDLER));
    assertSays("rebuilt or replaced after 1 games", printed);
  }

  @Test
  void aReportClearsWhatAKilledOneLeftAndNamesWhatItCannotWrite() throws IOException {
    run(out);
    Path left = Files.writeString(out.resolve(".report.html.99999999.games"), "[");
    Report.write(List.of(out), out.resolve(ReportPage.FILE));
    assertFalse(Files.exists(left));
    try (Stream<Path> files = Files.list(out)) {
      assertEquals(
          List.of(".lock", GameLog.FILE, ReportPage.FILE, Manifest.FILE),
          files.map(file -> file.getFileName().toString()).sorted().toList());
    }
    Path blocked = out.resolve(GameLog.FILE).resolve("page.html");
    assertSays(GameLog.FILE + " is a file", tengen(1, "report", out, "--out", blocked));
  }

  @Test
  void gamesComeOutByNumberWhateverTheirOrder() throws IOException {
    play(
        between(out, WINNER + "'say=MESSAGE depth 3 eval 9'", IDLER),
        "keep-search",
        "true",
        "rule",
        "standard");
    Path log = out.resolve(GameLog.FILE);
    List<String> lines = Files.readAllLines(log);
    Files.write(log, List.of(lines.get(1), lines.get(0)));
    Path file = out.resolve("converted");
    tengen(0, "convert", out, "--to", "pos", "--out", file);
    assertEquals(games(out).stream().map(MatchGame::moves).toList(), Files.readAllLines(file));
    tengen(0, "convert", log, "--game", "2", "--to", "sgf", "--out", file);
    for (String part : List.of("PB[Idler]", "RE[W+]", "RU[standard]", "ms, eval 9, depth 3]")) {
      assertSays(part, Files.readString(file));
    }
    tengen(0, "convert", out, "--to", "pgn", "--out", file);
    assertSays("[Result \"0-1\"]", Files.readString(file));
    assertSays("there is no game 3", tengen(1, "show", out, "--game", "3"));
    assertSays("being read", tengen(1, "convert", out, "--to", "pos", "--out", log));
  }

  @Test
  void textFromBrainsCannotBecomeMarkupOrTerminalCodes() throws IOException {
    String name = "'name=</script><img src=x>\u001b[2J' fault=crash";
    String printed = play(between(out, name, IDLER), "games", "1");
    String page = Files.readString(out.resolve(ReportPage.FILE));
    assertFalse(page.contains("<img") || page.contains("<b>weights") || printed.contains("\u001b"));
    assertTrue(page.contains("\\u003c/script>\\u003cimg src=x>"));
    assertEquals("a b\u200Dc d", BrainText.printable("a\u202Eb\u200Dc\r\nd"));
  }
}

package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.IDLER;
import static tengen.referee.Matches.WINNER;
import static tengen.referee.Matches.between;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ResultsTest {
  @TempDir Path out;

  private static String run(Path directory, String... settings) throws IOException {
    Match match = between(directory, WINNER, IDLER);
    match.set("games", "6");
    return play(match, settings);
  }

  private static List<Integer> numbers(Path directory) throws IOException {
    return games(directory).stream().map(GameRecord::number).toList();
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
    assertRefused("shard '1/1', not '1/2'", "shard", "1/2");
    assertRefused("openings '24 with checksum", "openings", "none");
    Map<String, String> damage =
        Map.of(
            "{oops\n" + sound, "line 1: it is not valid JSON",
            sound + first + "\n", "line 7: game 1 is there twice",
            sound + "{\"version\":2}", "line 7: it has format version 2");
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
  void textFromBrainsCannotBecomeMarkupOrTerminalCodes() throws IOException {
    String name = "'name=</script><img src=x>\u001b[2J' fault=crash";
    String printed = play(between(out, name, IDLER), "games", "1");
    String page = Files.readString(out.resolve(ReportPage.FILE));
    assertFalse(page.contains("<img") || page.contains("<b>weights") || printed.contains("\u001b"));
    assertTrue(page.contains("\\u003c/script>\\u003cimg src=x>"));
    assertEquals("a b\u200Dc d", Progress.printable("a\u202Eb\u200Dc\r\nd"));
  }
}

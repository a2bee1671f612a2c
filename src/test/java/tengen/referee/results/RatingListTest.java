package tengen.referee.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.records.match.GameLog;
import tengen.records.match.Manifest;
import tengen.referee.Report;
import tengen.referee.results.Schedule.Fixture;
import tengen.rules.Point;
import tengen.stats.Elo;

class RatingListTest {
  private static final String LINE =
      "{'version':1,'game':%d,'pair':%d,'black':'%s','white':'%s','result':'%s','reason':'five',"
          + "'moves':'%s','opening':0,'times':[],'evaluations':[]}";

  @TempDir Path folder;

  /** A gauntlet, with a letter for each game in turn: w if its first engine wins it, else l. */
  private Path run(String id, String results, IntFunction<String> moves, String... names)
      throws IOException {
    Path directory = Files.createDirectory(folder.resolve(id));
    Map<String, String> settings =
        Map.of(
            "rule", "freestyle",
            "size", "15",
            "gauntlet", "true",
            "engines", "" + names.length,
            "games", "" + results.length() / (names.length - 1));
    Manifest manifest = new Manifest(1, List.of(names), settings, id, List.of(), List.of());
    manifest.write(directory);
    List<String> lines = new ArrayList<>();
    for (int number = 1; number <= results.length(); number++) {
      Fixture game = Schedule.of(manifest).fixture(number);
      String result =
          (results.charAt(number - 1) == 'w') == (game.starter() == 0) ? "black" : "white";
      lines.add(
          LINE.replace('\'', '"')
              .formatted(
                  number,
                  game.pair(),
                  names[game.starter()],
                  names[game.follower()],
                  result,
                  moves.apply(number)));
    }
    return Files.write(directory.resolve(GameLog.FILE), lines).getParent();
  }

  private Path run(String id, String results, String... names) throws IOException {
    return run(id, results, number -> "a2" + new Point(number % 15, 5 + number / 15), names);
  }

  @Test
  void runsJoinByNameAroundAnAnchorAndACopyCountsOnce() throws IOException {
    Path first = run("1", "wwwl", "A=1", "B");
    List<Path> runs = List.of(first, run("2", "lllw", "C", "B"), first);
    JsonNode json = new ObjectMapper().readTree(new RatingList(runs, "A=1=2000").json());
    assertEquals(List.of("A=1", "B", "C"), json.get("engines").findValuesAsText("name"));
    assertEquals(
        List.of("2000.0", "1809.15", "1618.3"), json.get("engines").findValuesAsText("elo"));
    assertEquals(3, json.at("/engines/1/against/C/won").intValue());
    assertEquals(8, json.get("games").intValue());
    assertTrue(json.get("notes").toString().contains("counted once: 4"));
    for (String anchor : List.of("D=0", "B", "B=high")) {
      assertThrows(IllegalArgumentException.class, () -> new RatingList(runs, anchor));
    }
  }

  @Test
  void aReportOfThreeShowsTwoThatTiedAsLevel() throws IOException {
    Path run = run("1", "wlww" + "wlwl", "A", "B", "C");
    String report = Report.write(List.of(run), folder.resolve("page.html"));
    List<String> elos = report.lines().limit(4).skip(1).map(line -> line.split(" +")[6]).toList();
    assertEquals(List.of("+63.6", "+63.6", "-127.2"), elos);
    assertTrue(new RatingList(List.of(run), null).text().startsWith(report.split("Cross")[0]));
  }

  @Test
  void sweepsAndIslandsAreExplained() throws IOException {
    String text =
        new RatingList(List.of(run("1", "wwww", "A", "B"), run("2", "wl", "C", "D")), null).text();
    assertTrue(text.contains("compare only within each: A, B; C, D"), text);
    assertTrue(text.contains("one drawn game was added among: A, B"), text);
    assertFalse(text.contains("Infinity") || text.contains("NaN"), text);
  }

  @Test
  void aMirrorImageIsTheSameGame() throws IOException {
    List<String> games = List.of("a2c7", "a2c7", "o2m7", "b1g3", "c7a2", "a2c7");
    String text =
        new RatingList(List.of(run("1", "wlwlwl", n -> games.get(n - 1), "A", "B")), null).text();
    assertTrue(
        text.contains(
            "Distinct games: 3 of 6; repeated pairs, which count in no interval or test: 1"),
        text);
  }

  /** Ten level pairs say nothing of a lead, however often an eleventh is won again. */
  @Test
  void onePairWonOverAndOverProvesNoLead() throws IOException {
    IntFunction<String> moves = n -> n > 20 ? "a2c9" : "a2" + new Point(n % 15, 5 + n / 15);
    Path run = run("1", "wl".repeat(10) + "ww".repeat(200), moves, "A", "B");
    JsonNode json = new ObjectMapper().readTree(new RatingList(List.of(run), "B=0").json());
    assertTrue(json.at("/engines/0/low").doubleValue() < 0, json.toString());
  }

  @Test
  void noEloIsShownAsInfinite() {
    double inf = Double.POSITIVE_INFINITY;
    assertEquals("unknown (won every pair)", Tally.describe(new Elo(inf, -290, inf)));
    assertEquals("above +140.0 (won every pair)", Tally.describe(new Elo(inf, 140, inf)));
    assertEquals("below -140.0 (lost every pair)", Tally.describe(new Elo(-inf, -inf, -140)));
    assertEquals("+190.0 [-9.0 or more]", Tally.describe(new Elo(190, -9, inf)));
    assertEquals("+0.0 [too few games]", Tally.describe(new Elo(-0.01, -inf, inf)));
  }
}

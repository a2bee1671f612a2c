package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.assertSays;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.tengen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.records.match.GameLog;
import tengen.records.match.MatchGame;
import tengen.rules.Stone;

@Timeout(180)
class TuningTest {
  private static final String PARAMETERS =
      """
      turn-time = 60_000
      start-time = 60_000
      out = "run"
      parameter = [
        {name = "x", start = 30, min = 0, max = 100},
        {name = "y", start = 0.7, min = 0, max = 1},
      ]
      """;

  @TempDir Path folder;

  private String tune(int status, String text, String... more) throws IOException {
    Path file = Files.writeString(folder.resolve("tune.toml"), text);
    Stream<Object> usual = Stream.of("tune", file, "--engine", TunableBrain.command());
    return tengen(status, Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void itFindsTheOptimumAcrossAKillAndBeatsTheStart() throws IOException {
    Path run = folder.resolve("run");
    tune(0, PARAMETERS, "--games", "100", "--final-games", "0");
    Path log = run.resolve(GameLog.FILE);
    List<String> lines = Files.readAllLines(log);
    Files.writeString(log, String.join("\n", lines.subList(0, 61)) + "\n{\"version\":1,\"ga");

    String printed = tune(0, PARAMETERS, "--games", "800", "--final-games", "40");
    assertSays("resuming after 61", printed);
    List<MatchGame> games = games(run);
    assertEquals(800, games.size());
    assertEquals(games.get(60).info(Stone.BLACK), games.get(61).info(Stone.WHITE));
    JsonNode values = new ObjectMapper().readTree(run.resolve("tuned.json").toFile()).get("values");
    assertEquals(TunableBrain.BEST_X, values.get("x").intValue(), 10);
    assertEquals(TunableBrain.BEST_Y, values.get("y").doubleValue(), 0.1);
    assertSays("--with 'info=x " + values.get("x") + "'", printed);
    assertTrue(
        games(run.resolve("final-800")).stream().filter(g -> g.loser().equals("Start")).count()
            > 28);
    assertSays("\"title\":\"x: " + values.get("x"), Files.readString(run.resolve("report.html")));

    assertSays(tengen(0, "report", run).split("Report:")[0], printed);
    assertSays("parameter 1 'x whole start 30", tune(1, PARAMETERS.replace("30", "31")));
    assertSays("holds a tuning", tengen(1, "ratings", run));
  }

  @Test
  void theResultFileHasPlainNumbers() throws IOException {
    String tiny = PARAMETERS.replace("0.7, min = 0, max = 1", "1e-7, min = 0, max = 1e-6");
    tune(0, tiny, "--games", "2", "--final-games", "0", "--rate", "1e-9");
    String result = Files.readString(folder.resolve("run/tuned.json")).replaceAll("\\s", "");
    assertSays("{\"x\":30,\"y\":0.0000001}", result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "start = 30 | start = 101 | x: start must be from min to max",
        "max = 100 | max = 0 | x: min must be below max",
        "max = 100 | max = inf | x: min must be below max",
        "max = 100 | maximum = 100 | x: unknown key 'maximum'",
        ", max = 100 | '' | x needs a number as max",
        "max = 100 | max = 100, step = 0 | x: step must be above 0",
        "\"y\" | \"x\" | the parameter x is there twice",
        "\"y\" | \"a b\" | one word",
        "\"y\" | \"a';b\" | one word",
        "\"y\" | \"timeout_turn\" | cannot be tuned",
        "\"y\" | \"unheard_of\" | the brain answered ERROR no such option: unheard_of",
        "turn-time = 60_000 | games = 7 | games must be even",
        "turn-time = 60_000 | sprt = [0, 5] | unknown setting 'sprt'",
        "turn-time = 60_000 | final-games = -1 | final-games must be"
      })
  void badSettingsAreRefusedBeforeAnyGame(String good, String bad, String cause)
      throws IOException {
    assertSays(cause, tune(1, PARAMETERS.replace(good, bad)));
    assertFalse(Files.exists(folder.resolve("run")));
  }
}

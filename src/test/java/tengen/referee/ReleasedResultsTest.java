package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.assertSays;
import static tengen.referee.Matches.games;
import static tengen.referee.Matches.tengen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tengen.records.match.GameLog;
import tengen.records.match.Json;
import tengen.records.match.MatchGame;

/** A tournament file and the results that release e904403 made of it, in a folder since moved. */
@Timeout(120)
class ReleasedResultsTest {
  private static final Path FIXTURE = Path.of("src/test/resources/tengen/referee/released");

  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void copy() throws IOException {
    home = folder.resolve("moved");
    try (Stream<Path> files = Files.walk(FIXTURE)) {
      for (Path file : files.toList()) {
        Files.copy(file, home.resolve(FIXTURE.relativize(file)));
      }
    }
  }

  @Test
  void everyFieldIsReadAndWrittenAsItWas() throws IOException {
    Path results = home.resolve("results");
    assertEquals(
        Files.readAllLines(results.resolve(GameLog.FILE)),
        games(results).stream().map(Json::line).toList());
    String report = tengen(0, "report", results);
    assertSays("2.5 lost by: crash 3", report);
    assertSays("First against 2.5: +6 -0 =0", report);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theRunResumesAndGrowsWithTheOpeningsItHadWhereverItMoves() throws IOException {
    Path log = home.resolve("results").resolve(GameLog.FILE);
    List<String> moves = games(log.getParent()).stream().map(MatchGame::moves).toList();
    Files.write(log, Files.readAllLines(log).subList(0, 2));
    assertSays("resuming after 2", tengen(0, "match", home.resolve("tournament.toml")));
    assertEquals(moves, games(log.getParent()).stream().map(MatchGame::moves).toList());

    Path renamed = Files.move(home, folder.resolve("renamed"));
    Path file = renamed.resolve("tournament.toml");
    assertSays("resuming after 6", tengen(0, "match", file, "--games", "7"));
    assertTrue(games(renamed.resolve("results")).get(6).moves().startsWith("c6c5c4d4"));

    Files.writeString(file, Files.readString(file) + "dir = 'elsewhere'");
    assertSays("engine 2 dir '', not 'elsewhere'", tengen(1, "match", file, "--games", "7"));
  }
}

package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.referee.Matches.games;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.referee.Schedule.Fixture;
import tengen.rules.Game;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;

class SettingsTest {
  private static final String ENGINES = "[[engine]]\ncommand = 'a'\n[[engine]]\ncommand = 'b'\n";

  @TempDir Path folder;

  private static Tournament read(Path file, String... moreEngines) throws IOException {
    Options options = Options.forTournament();
    List<Options> engines = new ArrayList<>();
    TournamentFile.read(file, options, engines);
    for (String command : moreEngines) {
      engines.add(Options.forEngine());
      engines.get(engines.size() - 1).add("command", command);
    }
    return Tournament.of(options, engines);
  }

  @Test
  void enginesInheritAndOverrideAndPathsFollowTheFile() throws IOException {
    Files.writeString(folder.resolve("book.txt"), "h8i9\n");
    String text =
        "rule = 'Renju'\nopenings = 'book.txt'\nmatch-time = 9_000\nsprt = [-1.5, 3]\ninfo = 'a 1'\n"
            + (ENGINES + "dir = 'b'\nincrement = 50\nturn-time = 70\ninfo = ['b 2', 'INFO c x=y']");
    Path file = folder.resolve("t.toml");
    Files.writeString(file, text.replace("\n", "\r\n"), StandardCharsets.UTF_16);
    Tournament tournament = read(file);
    assertEquals(200, tournament.moveCap());
    assertEquals(-1.5, tournament.sprt().elo0());
    assertEquals(List.of(new Point(7, 7), new Point(8, 8)), tournament.book().forRound(1));
    assertEquals(
        List.of(
            new EngineSpec("a", "", folder, 9000, 9000, 0, 0, 0, 350, List.of("a 1"), 0),
            new EngineSpec(
                "b",
                "",
                folder.resolve("b"),
                70,
                9000,
                50,
                0,
                0,
                350,
                List.of("a 1", "b 2", "c x=y"),
                0)),
        tournament.engines());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "turntime = 5 | unknown setting 'turntime'",
        "version = 2 | it has version 2",
        "size = 33 | size must be a whole number from 5 to 32",
        "games = 0 | games must be",
        "games = [1, 2] | takes a single value",
        "turn-time = -1 | turn-time must be",
        "fresh = 'maybe' | true or false",
        "increment = 5 | needs a match-time",
        "sprt = '5,0' | ELO0 must be less",
        "info = 'lonely' | a key and a value",
        "opening-rule = 'swap3' | fixed or swap2",
        "openings = 'won.txt' | opening 2: the game is already over",
        "size = | line 1"
      })
  void aBadSettingIsRefusedWithItsCause(String line, String cause) throws IOException {
    Files.writeString(folder.resolve("won.txt"), "h8\na1a2b1b2c1c2d1d2e1\n");
    Path file = Files.writeString(folder.resolve("t.toml"), line + "\n" + ENGINES);
    String message = assertThrows(IllegalArgumentException.class, () -> read(file)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource({
    "freestyle15, FREESTYLE, 15",
    "freestyle20, FREESTYLE, 20",
    "fastgame, FREESTYLE, 20",
    "standard, STANDARD, 15",
    "renju, RENJU, 15",
    "caro, CARO5, 15",
    "sprt, FREESTYLE, 15"
  })
  void thePresetsLoad(String name, Rule rule, int size) throws IOException {
    Tournament tournament = read(Path.of("tournament", name + ".toml"), "a", "b");
    assertEquals(rule, tournament.rule());
    assertEquals(Size.square(size), tournament.size());
  }

  @Test
  void theBuiltInOpeningsDifferAndFitEveryBoard() {
    for (int side = Size.MIN_SIDE; side <= Size.MAX_SIDE; side++) {
      List<List<Point>> openings = OpeningBook.builtIn(Size.square(side)).openings();
      assertEquals(24, new HashSet<>(openings).size());
      for (List<Point> opening : openings) {
        assertTrue(Game.of(Rule.RENJU, Size.square(side), opening).outcome().isEmpty());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"4, false, 6, 6", "4, false, 5, 6", "4, true, 3, 3", "2, false, 1, 1"})
  void everyPairingPlaysItsGamesInPairs(int engines, boolean gauntlet, int games, int pairings) {
    Schedule schedule = new Schedule(engines, gauntlet, games);
    assertEquals(pairings * games, schedule.games());
    List<Fixture> all =
        IntStream.rangeClosed(1, schedule.games()).mapToObj(schedule::fixture).toList();
    assertEquals(
        all.size(),
        all.stream().map(f -> List.of(f.round(), f.starter(), f.follower())).distinct().count());
    for (Fixture game : all) {
      assertTrue(!gauntlet || game.starter() == 0 || game.follower() == 0);
      List<List<Integer>> others =
          all.stream()
              .filter(f -> f.pair() == game.pair() && f.number() != game.number())
              .map(f -> List.of(f.round(), f.follower(), f.starter()))
              .toList();
      List<Integer> same = List.of(game.round(), game.starter(), game.follower());
      assertEquals(game.round() < games / 2 ? List.of(same) : List.of(), others);
    }
  }

  @Test
  void theClockAddsTheIncrementAndGrantsTheToleranceOnce() {
    Clock clock =
        new Clock(new EngineSpec("a", "", null, 600, 1000, 100, 0, 0, 0, List.of(), 0), 200);
    assertEquals(Clock.nanos(800), clock.allowedNanos());
    clock.spend(Clock.nanos(700));
    assertEquals(400, clock.timeLeft());
    clock.spend(Clock.nanos(550));
    assertEquals(0, clock.timeLeft());
    assertEquals(Clock.nanos(150), clock.allowedNanos());
  }

  @Test
  void equalNamesAreToldApart() {
    assertEquals(
        List.of("A #1", "A #2 #2", "A #2", "B"), Names.distinct(List.of("A", "A", "A #2", "B")));
  }
}

package tengen.referee.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.game.TimeControl;
import tengen.referee.driver.EngineSpec;
import tengen.rules.Game;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Symmetry;

class SettingsTest {
  private static final String ENGINES = "[[engine]]\ncommand = 'a'\n[[engine]]\ncommand = 'b'\n";

  @TempDir Path folder;

  private static Tournament read(Path file, String... moreEngines) throws IOException {
    Entries entries = Entries.forMatch();
    entries.read(file);
    Stream.of(moreEngines).forEach(entries::addEngine);
    return Tournament.of(entries, "");
  }

  private Tournament read(String settings) throws IOException {
    return read(Files.writeString(folder.resolve("t.toml"), settings + "\n" + ENGINES));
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
    assertEquals("-1.5,3.0", tournament.description().get("sprt"));
    assertEquals(List.of(new Point(7, 7), new Point(8, 8)), tournament.book().forRound(1));
    EngineSpec first = tournament.engines().get(0).spec();
    EngineSpec second = tournament.engines().get(1).spec();
    assertEquals(folder, first.launch().directory());
    assertEquals(new TimeControl(9000, 0, 9000), first.time());
    assertEquals(List.of("a 1"), first.info());
    assertEquals(folder.resolve("b"), second.launch().directory());
    assertEquals(new TimeControl(9000, 50, 70), second.time());
    assertEquals(List.of("a 1", "b 2", "c x=y"), second.info());
  }

  @ParameterizedTest
  @CsvSource({"1.10", "7", "2.0", "2026-01-31", "true"})
  void aNameWithoutQuotesIsAsTyped(String name) throws IOException {
    Path file = Files.writeString(folder.resolve("t.toml"), ENGINES + "name = " + name + " # x");
    assertEquals(name, read(file).engines().get(1).spec().name());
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
        "games = 2_000_000_000 | games must be a whole number from 1 to 100000000",
        "games = [1, 2] | takes a single value",
        "turn-time = -1 | turn-time must be",
        "fresh = 'maybe' | true or false",
        "increment = 5 | needs a match-time",
        "sprt = '5,0' | ELO0 must be less",
        "info = 'lonely' | a key and a value",
        "opening-rule = 'swap3' | fixed or swap2",
        "openings = 'won.txt' | opening 2: the game is already over",
        "out = 2026_01 | out would be read as the number 202601: put it in quotes",
        "openings = 1e3 | put it in quotes",
        "openings = '~nobody/book' | only ~/ stands for a home folder",
        "alpha = 0.1 | alpha has no effect without sprt",
        "sprt = [0, 5]; beta = 1 | beta must be a number above 0 and below 1",
        "sprt = [0, 5]; beta = 0.6; alpha = 0.4 | their sum below 1",
        "sprt = [0, 5]; sprt-model = 'bayes' | logistic or normalised",
        "win-moves = 3 | win-moves has no effect without win-score",
        "win-score = 20; draw-score = 20 | draw-score must be below win-score",
        "line-end = 'cr' | auto or lf or crlf",
        "[[parameter]]; name = 'x'; start = 1; min = 0; max = 2 | is for tengen tune",
        "size = | line 1"
      })
  void aBadSettingIsRefusedWithItsCause(String line, String cause) throws IOException {
    Files.writeString(folder.resolve("won.txt"), "h8\na1a2b1b2c1c2d1d2e1\n");
    String settings = line.replace("; ", "\n");
    String message =
        assertThrows(IllegalArgumentException.class, () -> read(settings)).getMessage();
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
    assertEquals(rule, tournament.conditions().rules().rule());
    assertEquals(Size.square(size), tournament.conditions().rules().size());
  }

  @ParameterizedTest
  @CsvSource({"5, renju", "9, standard", "15, renju", "20, freestyle"})
  void tenThousandGamesMeetNoOpeningTwiceHoweverItIsTurned(int side, String rule)
      throws IOException {
    OpeningBook book = read("size = " + side + "\nrule = '" + rule + "'").book();
    List<Symmetry> symmetries = Symmetry.ofPosition(new Grid(Size.square(side)));
    Set<String> seen = new HashSet<>();
    for (int round = 0; round < 5000; round++) {
      List<Point> opening = book.forRound(round);
      assertTrue(Game.of(Rule.parse(rule), Size.square(side), opening).outcome().isEmpty());
      Set<String> images =
          symmetries.stream().map(s -> stones(opening, s)).collect(Collectors.toSet());
      assertTrue(images.stream().allMatch(seen::add), opening::toString);
    }
  }

  private static String stones(List<Point> opening, Symmetry symmetry) {
    return IntStream.range(0, opening.size())
        .mapToObj(i -> i % 2 + ":" + symmetry.apply(opening.get(i)))
        .sorted()
        .collect(Collectors.joining(" "));
  }

  @Test
  void aSeedShufflesAndSymmetryTurnsEachTimeRound() throws IOException {
    Files.writeString(folder.resolve("book"), "a2\na3\na4\na5\na6\na7\n");
    List<List<Point>> listed = rounds("", 6);
    assertNotEquals(listed, rounds("shuffle = 1", 6));
    assertEquals(Set.copyOf(listed), Set.copyOf(rounds("shuffle = 1", 6)));
    assertEquals(rounds("shuffle = 1", 6), rounds("shuffle = 1", 6));
    assertNotEquals(rounds("shuffle = 1", 6), rounds("shuffle = 2", 6));
    assertEquals(List.of(Point.parse("a14")), rounds("rows = 'bottom'", 1).get(0));
    assertEquals(48, Set.copyOf(rounds("symmetry = true", 48)).size());
  }

  private List<List<Point>> rounds(String setting, int count) throws IOException {
    OpeningBook book = read("openings = 'book'\n" + setting).book();
    return IntStream.range(0, count).mapToObj(book::forRound).toList();
  }

  @Test
  void equalNamesAreToldApart() {
    assertEquals(
        List.of("A #1", "A #2 #2", "A #2", "B"),
        Lineup.distinct(List.of("A", "A", "A #2", "B"), List.of()));
    assertEquals(
        List.of("A", "B", "A #3"), Lineup.distinct(List.of("A", "B", "A"), List.of("A", "B")));
  }
}

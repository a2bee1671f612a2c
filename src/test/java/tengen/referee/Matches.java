package tengen.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tengen.cli.TengenCommand;
import tengen.records.match.GameLog;
import tengen.records.match.MatchGame;

/** Sets up matches between mock brains, and reads what they leave. */
final class Matches {
  /** Wins in five moves against a mock that fills the board from its first row. */
  static final String WINNER = "name=Winner 'moves=5,12 6,12 7,12 8,12 9,12' ";

  /** Plays far apart, so that it makes no five soon. */
  static final String IDLER = "name=Idler 'moves=0,14 2,14 4,14 6,14 8,14 10,14 12,14' ";

  private Matches() {}

  /** The command that runs a mock, whose script lists the arguments that it takes. */
  static String mock(String arguments) {
    Path script = Path.of("src/test/resources/tengen/referee/mock-brain.sh").toAbsolutePath();
    return "sh \"" + script + "\" " + arguments;
  }

  /** Two games, with clocks that no slow machine can run out. */
  static Match between(Path out, String... mocks) {
    Match match = new Match();
    for (String arguments : mocks) {
      match.addEngine(mock(arguments));
    }
    match.set("games", "2");
    match.set("turn-time", "60000");
    match.set("start-time", "60000");
    match.set("tolerance", "60000");
    match.set("out", out.toString());
    return match;
  }

  /** Plays it under these further keys and values, and returns what was printed. */
  static String play(Match match, String... settings) throws IOException {
    for (int i = 0; i < settings.length; i += 2) {
      match.set(settings[i], settings[i + 1]);
    }
    StringWriter text = new StringWriter();
    match.play(new PrintWriter(text));
    return text.toString();
  }

  static List<MatchGame> games(Path directory) throws IOException {
    List<MatchGame> games = new ArrayList<>();
    GameLog.read(directory, (game, line) -> games.add(game));
    games.sort(Comparator.comparingInt(MatchGame::number));
    return games;
  }

  /** Runs a command of tengen in this JVM, and returns what it printed, errors included. */
  static String tengen(int status, Object... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int actual = TengenCommand.commandLine().setOut(out).setErr(out).execute(words);
    assertEquals(status, actual, text.toString());
    return text.toString();
  }

  static void assertSays(String expected, String text) {
    assertTrue(text.contains(expected), () -> "no '" + expected + "' in:\n" + text);
  }

  /** For each game its loser and the reason, such as "Idler five"; a draw has the reason alone. */
  static List<String> losses(Path directory) throws IOException {
    return games(directory).stream().map(g -> (g.loser() + " " + g.reason()).strip()).toList();
  }
}

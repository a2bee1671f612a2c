package tengen.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.twoPeople;

import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tengen.rules.Pos;
import tengen.rules.Rule;

@Timeout(120)
class TerminalGameTest {
  private static final Setup PEOPLE = twoPeople(Rule.FREESTYLE);

  @TempDir private Path folder;
  private Autosave autosave = Autosave.off();
  private StringWriter out = new StringWriter();

  private String run(Setup setup, Reader reader) throws InterruptedException {
    Screen screen = new Screen(new PrintWriter(out), Language.EN, false, false);
    TerminalGame game =
        new TerminalGame(new Match(setup), new TerminalInput(reader), screen, autosave, 1);
    game.offerUnfinishedGame();
    game.run();
    return out.toString().replace("\r\n", "\n");
  }

  private String run(Setup setup, String... entries) throws InterruptedException {
    out = new StringWriter();
    return run(setup, new StringReader(String.join("\r\n", entries)));
  }

  private static String lines(String moves) {
    return String.join("\n", Text.names(Pos.parse(moves)));
  }

  private static void assertShows(String output, String... parts) {
    int from = 0;
    for (String part : parts) {
      from = output.indexOf(part, from);
      assertTrue(from >= 0, part + " is missing from\n" + output);
    }
  }

  @Test
  void aGameEndsWithItsResultAndWrongEntriesSayWhy() throws Exception {
    String output =
        run(PEOPLE, "\uFEFFH8", "h8", "z99", "hello there", "", "redo", lines("a1i8a3j8a5k8a7l8"));
    assertShows(
        output,
        "(X)",
        "h8 is occupied.\nWhite to move (Bo)",
        "z99 is off the 15x15 board",
        "'hello there' is not a move",
        "nothing to redo");
    assertTrue(output.endsWith("\nBlack wins: five in a row\n"), output);
    assertFalse(output.contains("\u001B"));
  }

  @Test
  void tengenAnswersAndUndoGoesBackToThePerson() throws Exception {
    String output =
        run(Games.againstTengen(), "h8", "undo", "moves", "redo", "moves", "swap", "resign");
    assertShows(
        output,
        "Tengen plays ",
        "No moves yet",
        "1. h8  2. ",
        "White to move (You)",
        "Black wins: White resigned");
  }

  @Test
  void aHintNamesTheOnlyBlock() throws Exception {
    assertShows(run(PEOPLE, lines("c3d4h10e5j12f6l10g7"), "hint"), "Hint: h8");
  }

  @Test
  void aDrawBetweenPeopleNeedsAYes() throws Exception {
    String output = run(PEOPLE, "draw", "no", "draw", "h8", "draw", "yes");
    assertShows(
        output,
        "Bo, do you accept",
        "declined",
        "declined",
        "(X)",
        "Ann, do you",
        "Draw: by agreement");
  }

  @Test
  void foulsAreMarkedExplainedAndClaimed() throws Exception {
    String output =
        run(twoPeople(Rule.RENJU, OpeningRule.FREE, true), lines(Games.BEFORE_FOUL), "h8", "claim");
    assertShows(output, "X X !", "h8 is forbidden: double three", "Enter claim", "White wins");
  }

  @Test
  void swapAnswersAnOpeningsChoice() throws Exception {
    String output =
        run(twoPeople(Rule.RENJU, OpeningRule.RIF, false), lines("h8h9h10"), "swap", "h7", "i9");
    assertShows(output, "Enter black or white", "X Black: Bo", "White to move (Ann)", "O ?");
  }

  @Test
  void aFileNameIsTheRestOfTheLineAndFailuresLoseNothing() throws Exception {
    Path file = folder.resolve("My  first Game.sgf");
    Path broken = Files.writeString(folder.resolve("broken.sgf"), "(;B[hh];W[hh])");
    String output =
        run(
            PEOPLE,
            "h8",
            "SAVE " + file,
            "save " + file.resolve("below"),
            "save",
            "restart",
            "load \"" + file + "\"",
            "load " + broken,
            "load " + folder.resolve("none"),
            "moves");
    assertShows(
        output,
        "Saved " + file,
        "cannot write",
        "Name a file",
        "Loaded",
        "occupied",
        "No such file",
        "1. h8\n");
  }

  @Test
  void helpHasDiagramsAndTheLanguageSwitches() throws Exception {
    String output =
        run(PEOPLE, "help", "help fouls", "about", "language zh", "h8", "h8", "quit", "h9");
    assertShows(
        output, "save FILE", "Double three", ". . X X * . .", "centre point", "轮到黑方", "h8 已经有子");
    assertFalse(output.contains("(O)"));
  }

  @Test
  void theClockRunsOutWhileNobodyTypes() throws Exception {
    FutureTask<String> game;
    try (PipedWriter keyboard = new PipedWriter()) {
      Reader reader = new PipedReader(keyboard);
      game = new FutureTask<>(() -> run(Games.timed(PEOPLE, "0.05s"), reader));
      new Thread(game).start();
      while (!out.toString().contains("wins")) {
        Thread.sleep(20);
      }
    }
    assertShows(game.get(), "White wins: Black ran out of time");
  }

  @Test
  void anUnfinishedGameIsOfferedUntilItEnds() throws Exception {
    Path file = folder.resolve("state/game.sgf");
    List<Text> warnings = new ArrayList<>();
    autosave = new Autosave(file, warnings::add);
    assertFalse(run(PEOPLE, "h8", "i9").contains("Continue"));
    autosave = new Autosave(file, warnings::add);
    assertShows(run(PEOPLE, "no", "moves"), "Continue", "No moves yet");
    assertShows(run(PEOPLE, "y", "moves", "resign"), "at move 2", "1. h8  2. i9");
    assertFalse(Files.exists(file));
    assertEquals(List.of(), warnings);
  }

  @Test
  void anAutosaveThatFailsWarnsOnceAndTheGameGoesOn() throws IOException, InterruptedException {
    List<Text> warnings = new ArrayList<>();
    autosave =
        new Autosave(Files.createFile(folder.resolve("file")).resolve("game.sgf"), warnings::add);
    assertShows(run(PEOPLE, lines(Games.BLACK_WINS)), "Black wins");
    assertEquals(1, warnings.size());
  }

  @Test
  void colourAddsNothingButColour() {
    State state = Games.played(PEOPLE, Games.BLACK_WINS).state();
    String coloured = TerminalBoard.draw(state, true);
    assertTrue(coloured.contains("\u001B["));
    assertEquals(
        TerminalBoard.draw(state, false).lines().map(String::strip).toList(),
        coloured.replaceAll("\u001B\\[[\\d;]*m", "").lines().map(String::strip).toList());
    assertTrue(Play.hasColour(Map.of("TERM", "xterm")));
    assertFalse(Play.hasColour(Map.of("TERM", "xterm", "NO_COLOR", "1")));
    assertFalse(Play.hasColour(Map.of("TERM", "dumb")));
  }
}

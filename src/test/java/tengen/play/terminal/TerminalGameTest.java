package tengen.play.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.twoPeople;

import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tengen.game.GameState;
import tengen.game.opening.OpeningRule;
import tengen.play.Games;
import tengen.play.session.Engines;
import tengen.play.session.RecentGames;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.text.Language;
import tengen.rules.Pos;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;

@Timeout(120)
class TerminalGameTest {
  private static final Setup PEOPLE = twoPeople(Rule.FREESTYLE);

  @TempDir private Path folder;
  private RecentGames recent = RecentGames.off();
  private StringWriter out = new StringWriter();

  private String run(Setup setup, Reader reader) throws InterruptedException {
    Screen screen = new Screen(new PrintWriter(out), Language.EN, Rows.TOP, false, false);
    TerminalGame game =
        new TerminalGame(
            new Sitting(setup),
            setup,
            new TerminalInput(reader),
            new FileCommands(screen, recent, null),
            Engines.USUAL,
            1);
    game.offerUnfinishedGame();
    game.run();
    return out.toString().replace("\r\n", "\n");
  }

  private String run(Setup setup, String... entries) throws InterruptedException {
    out = new StringWriter();
    return run(setup, new StringReader(String.join("\r\n", entries)));
  }

  private static String lines(String moves) {
    return Rows.TOP.names(Pos.parse(moves), Size.square(15), "\n");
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
  void aHintNamesThePointThatWins() throws Exception {
    assertShows(run(PEOPLE, lines("c3d4h10e5j12f6l10g7a15"), "hint"), "Hint: h8");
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
  void anUnfinishedGameIsOfferedUntilItEndsOrIsDeclined() throws Exception {
    recent = new RecentGames(folder, warning -> {});
    assertFalse(run(PEOPLE, "h8", "i9").contains("Continue"));
    assertShows(run(PEOPLE, "y", "moves"), "at move 2", "1. h8  2. i9");
    assertShows(run(PEOPLE, "no", "moves"), "Continue", "No moves yet");
    String output = run(PEOPLE, "recent", "recent 1", "resign");
    assertShows(output, "Ann – Bo  At move 2", "White wins: Black resigned");
    assertFalse((output + run(PEOPLE)).contains("Continue"));
  }

  @Test
  void soosyrvDeclaresAfterMoveFourAndAMoveDeclinesASwap() throws Exception {
    String output =
        run(
            twoPeople(Rule.RENJU, OpeningRule.SOOSYRV8, false),
            lines("h8h9h10h7"),
            "g9",
            "declare 9",
            "declare x",
            "declare 2",
            "g9",
            "i9",
            "pass",
            "i8",
            "i8",
            "pass",
            "moves");
    assertShows(
        output,
        "Declare the number of fifth moves, 1 to 8 (Bo)",
        "Declare a number from 1 to 8.",
        "Declare a number from 1 to 8.",
        "Give a number",
        "Black is to offer 2 (Ann)",
        "i9 is the mirror image of g9",
        "Nobody may pass",
        "White to keep g9 or i8 (Bo)",
        "5. i8  6. pass");
  }

  @Test
  void taraguchiOffersTenAndIsSavedHalfWay() throws Exception {
    Path file = folder.resolve("ten.sgf");
    run(
        twoPeople(Rule.RENJU, OpeningRule.TARAGUCHI10, false),
        "h8",
        "swap",
        lines("h9j10k11"),
        "offer",
        lines("a1a2a3"),
        "save " + file);
    String output = run(PEOPLE, "load " + file, "offer a4 a5 a6 a7 a8 a9 a10", "keep a9", "moves");
    assertShows(output, "Taraguchi-10", "fifth move 4 of 10 (Bo)", "a9 or a10 (Ann)", "5. a9");
  }

  @Test
  void yamaguchiTakesABareNumberAndARowOfOffersAndAPassIsAnnounced() throws Exception {
    String output =
        run(
            twoPeople(Rule.RENJU, OpeningRule.YAMAGUCHI, false),
            lines("h8h9j10"),
            "3",
            "swap",
            "i9",
            "g9 j9 g7",
            "j9",
            "pass",
            "pass");
    assertShows(
        output,
        "White to move (Ann)",
        "Black is to offer 3 after this move.",
        "White to keep g9, j9 or g7 (Ann)",
        "Black to move (Bo): White has passed",
        "Draw: both passed");
  }

  @Test
  void aRecordIsPlayedOnAtTheChosenLevel() throws Exception {
    assertShows(
        run(Games.againstTengen(), "load h8h9", "play white"),
        "This is a record",
        "level 1: Beginner",
        "Black to move (Tengen)");
  }

  @Test
  void aStudyIsWalkedEditedAndSavedWhole() throws Exception {
    Path file = Files.writeString(folder.resolve("study.sgf"), Games.STUDY);
    String output =
        run(
            Games.againstTengen(),
            "load " + file,
            "go 2",
            "line 2",
            "comment mine",
            "label c3 X",
            "promote",
            "delete",
            "restore",
            "rows bottom",
            "copy",
            "save " + file,
            "play black");
    assertShows(
        output,
        "This is a record",
        "indirect",
        "[1] j6, [2] f6",
        "i9: A",
        "other\nmine",
        "Deleted",
        "Moves: h8i9f10",
        "Tengen plays ");
    String saved = Files.readString(file);
    assertShows(saved, "XY[kept][too]", "B[ff]", "cc:X", "B[jf]", "BM[1]");
    assertFalse(saved.contains("Tengen"), saved);
  }

  @Test
  void aFileOfSeveralGamesIsSearchedAndNotSavedOver() throws Exception {
    String games = Games.STUDY + "(;GM[4]SZ[15]PB[José]PW[Mo];B[cc])";
    Path file = Files.writeString(folder.resolve("two.sgf"), games);
    String output =
        run(PEOPLE, "load " + file, "games jose", "game 3", "next", "moves", "save " + file);
    assertShows(
        output, "Number 1 of 2", "2. José – Mo", "no game 3", "1. c3", "holds several games");
    assertEquals(games, Files.readString(file));
  }

  @Test
  void colourAddsNothingButColour() {
    GameState state = Games.played(PEOPLE, Games.BLACK_WINS).state();
    String coloured = TerminalBoard.draw(state, Rows.TOP, true);
    assertTrue(coloured.contains("\u001B["));
    assertEquals(
        TerminalBoard.draw(state, Rows.TOP, false).lines().map(String::strip).toList(),
        coloured.replaceAll("\u001B\\[[\\d;]*m", "").lines().map(String::strip).toList());
    assertTrue(Screen.hasColour(Map.of("TERM", "xterm")));
    assertFalse(Screen.hasColour(Map.of("TERM", "xterm", "NO_COLOR", "1")));
    assertFalse(Screen.hasColour(Map.of("TERM", "dumb")));
  }
}

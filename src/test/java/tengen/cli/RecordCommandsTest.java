package tengen.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.cli.Run.assertFails;
import static tengen.cli.Run.assertSays;
import static tengen.cli.Run.run;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every command that takes a game has in common, and show and convert. */
class RecordCommandsTest {
  private static final List<String> COMMANDS =
      List.of("show", "convert --to pos", "solve --nodes 100", "analyze --nodes 200");

  @TempDir private Path dir;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(dir.resolve(name), text);
  }

  @Test
  void everyCommandTakesEveryFormatAndTheSameOptions() throws IOException {
    Path library = dir.resolve("a.lib");
    assertSays(run("convert h8i9 --to lib --out", library));
    Path rif =
        file(
            "a.rif",
            "<database><player id='1' name='Ann'/><game><move>a1 a1</move></game><game black='1'><move>h8</move></game></database>");
    Path gbk = Files.write(dir.resolve("a.sgf"), "(;C[誠];B[hh])".getBytes(Charset.forName("GBK")));
    Path go = file("go.sgf", "(;KM[6.5];B[dd])");
    for (String command : COMMANDS) {
      assertSays(run(command, library));
      assertSays(run(command, "1. h8 i9 2. j7"));
      assertSays(run(command, "https://www.gomocalc.com/#/h8i9"));
      assertSays(run(command + " --player ann", rif));
      assertFails(run(command + " --game 1", rif), "a.rif: line 1: move 2: a1 is occupied");
      assertFails(run(command, gbk), "--encoding");
      assertSays(run(command + " --encoding gbk", gbk));
      assertFails(run(command, go), "a game of Go");
      assertSays(run(command + " --rule standard", go), "looks like a game of Go");
      assertEquals(2, run(command + " --encoding klingon h8").status());
    }
    assertEquals(
        "2\tAnn\t\t\t\t\t",
        run("show --list --player Ann", rif).out().lines().findFirst().orElseThrow());
  }

  @Test
  void rowsChangeNamesAndNotTheBoard() throws IOException {
    Path sgf = file("a.sgf", "(;B[hg];W[aa])");
    assertSays(run("show", sgf), "Moves (2): h7a1", "\n 1 (O)");
    assertSays(run("show --rows bottom", sgf), "Moves (2): h9a15", "\n15 (O)");
    assertSays(run("convert --rows bottom --to sgf h9a15"), ";B[hg];W[aa])");
    assertEquals("h9a15\n", run("convert --rows bottom --to pos", sgf).out());
    assertSays(run("convert --to gomocalc", sgf), "#/h7a1", "mirrored; --rows bottom");
    assertEquals("", run("convert --to gomocalc --rows bottom", sgf).err());
    assertFails(run("show --rows bottom", file("b.sgf", "(;B[hg];W[hg])")), "h9 is occupied");
    assertFails(run("show --rows bottom h9h9"), "h9 is occupied");
    assertFails(run("solve --rows bottom a1a2b1b2c1c2d1d2e1"), "move 9, e1, makes five");
    assertSays(run("show --rows bottom --rule renju f3a1i3a3h4a5h5a7"), "h3 double three");
  }

  @Test
  void aPassHasItsNumberInEveryCommand() throws IOException {
    Path sgf = file("a.sgf", "(;B[hh];W[];B[ii];W[jj];B[])");
    assertSays(run("show --move 2", sgf), "Moves (2): h8 pass", "Black to move");
    assertSays(
        run("analyze --nodes 200", sgf), "2  White  pass\n   3  Black  i9", "5  Black  pass");
    assertSays(
        run("analyze --nodes 200 --json", sgf), "\"passes\":[{\"number\":2,\"side\":\"white\"}");
    assertSays(run("solve --nodes 10 --json --move 2", sgf), "\"toMove\":\"black\"");
    assertSays(run("convert --to pos", file("b.sgf", "(;B[hh];W[])")), "passes are left out");
  }

  @Test
  void noEscapeReachesTheTerminal() throws IOException {
    Path sgf = file("a.sgf", "(;PB[\u001B[31mAnn]EV[\u001B\\]0;x\u0007];B[hh]C[\u001B[2J])");
    for (String command :
        List.of(
            "show", "show --list", "convert --to sgf", "convert --to psq", "convert --to pgn")) {
      Run run = run(command, sgf);
      assertSays(run, "[31mAnn");
      assertFalse(run.out().contains("\u001B") || run.out().contains("\u0007"), command);
    }
  }

  @Test
  void aFailedConversionLeavesNothing() throws IOException {
    Path games = file("a.sgf", "(;B[hh])(;W[hh])");
    Path out = file("out", "old");
    assertFails(run("convert --to pos", games), "game 2: the record is not");
    assertFails(run("convert --to pos --out", out, games), "game 2: the record is not");
    assertEquals("old", Files.readString(out));
    assertFails(run("convert --to sgf --out", games, games), "is the file being read");
    assertFails(run("convert --to lib", games), "--out");
  }

  @Test
  void pgnHasTheResultAsChessGivesIt() throws IOException {
    String pgn =
        run("convert --to pgn", file("a.sgf", "(;PB[a\"b]PW[c]RE[B+T];B[hh])(;B[aa])")).out();
    assertTrue(pgn.contains("[White \"c\"]\n[Black \"a\\\"b\"]\n[Result \"0-1\"]\n\n0-1\n"), pgn);
    assertTrue(pgn.endsWith("[Result \"*\"]\n\n*\n\n"), pgn);
  }

  @Test
  void openingsAreTheSameBoardsUnderEitherRows() {
    String command = "openings --count 1 --nodes 300 --size 14";
    String top = run(command).out();
    String bottom = run(command + " --rows bottom").out();
    assertFalse(top.equals(bottom));
    assertEquals(
        run("convert --size 14 --to sgf", top),
        run("convert --size 14 --to sgf --rows bottom", bottom));
  }
}

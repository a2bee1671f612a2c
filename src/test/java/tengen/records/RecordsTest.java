package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.records.GameRecord.Header;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;

class RecordsTest {
  private static final String HEADER = "Piskvorky 15x15, 11:11, 0\n";

  private static GameRecord one(String text) {
    return Records.parse(text, null).get(0);
  }

  private static List<String> all(String text) {
    return Records.parse(text, null).stream().map(game -> Pos.format(game.points())).toList();
  }

  private static String refusal(String text) {
    return String.valueOf(
        assertThrows(IllegalArgumentException.class, () -> one(text)).getMessage());
  }

  @Test
  void readsPiskvorksPsq() {
    GameRecord game =
        one("\nPISKVORKY 20x15, 7:7, 1\r\n8,8,40\r\n\r\n20, 1\r\nA.zip\r\nB.zip\r\n15");
    assertEquals(new Size(20, 15), game.size());
    assertEquals("h8t1", Pos.format(game.points()));
    assertEquals(40, game.moves().get(0).millis());
    assertEquals(new Header("B.zip", "A.zip", ""), game.header());
    assertNull(game.rule());
    assertEquals(Header.UNKNOWN, one(HEADER + "8,8,0\n0\n").header());
  }

  @Test
  void theJudgesWinnerComesFromTheFileNameNotFromTheLastRow(@TempDir Path dir) throws IOException {
    String text = HEADER + "8,8,0\nA\nB\n-1\n1,Standard2\n";
    GameRecord game =
        Records.read(Files.writeString(dir.resolve("0_3_9_2.PSQ"), text), null).get(0);
    assertEquals(Rule.STANDARD, game.rule());
    assertEquals("W+", game.header().result());
    assertEquals("", one(text).header().result());
    assertEquals("0", one(HEADER + "A\nB\n-1\n0,Fastgame\n").header().result());
  }

  @Test
  void onlyTheLastPsqMoveMayBeIllegal() {
    GameRecord game = one(HEADER + "8,8,0\n8,8,5\nA\nB\n-1\n");
    assertEquals("h8", Pos.format(game.points()));
    assertEquals(Optional.of("White's move 2 was illegal: h8 is occupied"), game.illegalMoveNote());
    assertEquals(game, one(Format.PSQ.write(game)));
    assertEquals("line 3: '8,8,5' is occupied", refusal(HEADER + "8,8,0\n8,8,5\n1,1,0\n"));
    assertEquals("line 2: '0,3,0' is off the 15x15 board", refusal(HEADER + "0,3,0\n1,1,0\n"));
  }

  @Test
  void aNegativeMoveThatTheJudgeLetStandIsReadAsItWasJudged() {
    GameRecord game = one(HEADER + "-1,0,6\n8,8,0\nA\nB\n-1\n1,Fastgame\n");
    assertEquals("n15h8", Pos.format(game.points()));
    assertTrue(Summary.of(game, false).contains("Note: line 2: '-1,0,6' is off the board"));
  }

  @Test
  void aDamagedPsqRowIsNeverTakenForAName() {
    for (String row : List.of("9,x,0", "9,", "9", "oops", "9;9;0")) {
      for (String rest : List.of("", "1,1,0\n", "-1\n", "A\nB\n-1\n")) {
        assertEquals(
            "line 3: '" + row + "' is not a move such as 8,8,0",
            refusal(HEADER + "8,8,0\n" + row + "\n" + rest));
      }
    }
    assertTrue(refusal(HEADER + "8,8,0\n-1\n" + HEADER).startsWith("line 4: "));
    assertTrue(refusal("Piskvorky 99x99, 0:0, 0\n").startsWith("line 1: board size 99x99"));
  }

  @Test
  void namesThatLookLikeRowsStayNames() {
    GameRecord game = one("h8").withHeader(new Header("3,4,5", "", ""));
    GameRecord back = one(Format.PSQ.write(game));
    assertEquals(game.moves(), back.moves());
    assertEquals(new Header("'3,4,5'", "", ""), back.header());
  }

  @Test
  void readsPosAsGamesOrAsOneMoveALine() {
    assertEquals(List.of("h8i9", "a1"), all("H8 I9 # first\n\nA1\n"));
    assertEquals(List.of("h8i9j10"), all("h8\ni9\nj10\n"));
    assertEquals("line 3: move 3: h8 is occupied", refusal("h8\ni9\nh8\n"));
    assertEquals(Size.square(20), one("h8p1").size());
    assertEquals("there is no game in it", refusal(" \n"));
  }

  @Test
  void everyFormatReturnsRandomGamesUnchanged() {
    Random random = new Random(2);
    for (int i = 0; i < 60; i++) {
      Size size = new Size(5 + random.nextInt(28), 5 + random.nextInt(28));
      List<Point> points = new ArrayList<>(size.points());
      Collections.shuffle(points, random);
      GameRecord game = GameRecord.of(null, size, points.subList(0, 1 + random.nextInt(25)));
      for (Format format : Format.values()) {
        Size given = format == Format.POS ? size : null;
        assertEquals(List.of(game), Records.parse(format.write(game), given), format.name());
      }
    }
  }

  @Test
  void damagedFilesAreReadOrRefusedButNeverCrash() {
    Random random = new Random(3);
    List<String> samples =
        List.of(
            HEADER + "8,8,0\n9,9,1\nA\nB\n-1\n1,Renju\n",
            "(;SZ[15]AB[aa:bb]PL[W];W[hh]C[1ms](;B[ii])(;B[jj]))",
            "h8i9\nj10k11");
    String alphabet = "()[];:,-\\\n 09aBW#";
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      StringBuilder text = new StringBuilder(samples.get(i % samples.size()));
      text.setCharAt(random.nextInt(text.length()), alphabet.charAt(i % alphabet.length()));
      text.setLength(i % 4 == 0 ? random.nextInt(text.length()) : text.length());
      try {
        Summary.of(one(text.toString()), true);
      } catch (IllegalArgumentException e) {
        refused++;
        assertTrue(
            String.valueOf(e.getMessage()).matches("line \\d+: .+|there is no game in it"),
            text + " gave " + e);
      }
    }
    assertTrue(refused > 500 && refused < 2900, "refused " + refused);
  }

  @Test
  void anArgumentIsAFileOrElseAPosition(@TempDir Path dir) throws IOException {
    Path file = Files.writeString(dir.resolve("game.txt"), "(;SZ[9];B[aa])");
    assertEquals(Size.square(9), Records.resolve(file.toString(), Size.square(15)).size());
    assertEquals("h8i9", Pos.format(Records.resolve("H8i9", null).points()));
    assertEquals(List.of(), Records.resolve("", null).points());
    assertThrows(NoSuchFileException.class, () -> Records.resolve("missing.sgf", null));
    assertEquals(
        "'h8p1' is neither a file nor a position: move 2: p1 is off the 15x15 board",
        assertThrows(IllegalArgumentException.class, () -> Records.resolve("h8p1", Size.square(15)))
            .getMessage());
  }

  @Test
  void conversionSaysWhatItLeavesOut(@TempDir Path dir) throws IOException {
    String file =
        Files.writeString(dir.resolve("a.sgf"), "(;CA[gb2312];B[hh]C[x](;W[ii])(;W[jj]))(;B[aa])")
            .toString();
    Conversion pos = Conversion.of(file, Format.POS, null, null, null);
    assertEquals("h8i9\na1\n", pos.text());
    assertEquals(
        List.of("only the main line is written; SGF and lib hold variations"), pos.notes());
    assertEquals(2, Conversion.of(file, Format.PSQ, null, null, null).notes().size());
    assertEquals(
        new Conversion("Piskvorky 15x15, 0:0, 0\n1,1,0\n-1\n", List.of()),
        Conversion.of(file, Format.PSQ, 2, null, null));
    assertEquals(
        "(;CA[UTF-8]FF[4]GM[4]SZ[15];B[hh]C[x]\n(;W[ii])\n(;W[jj]))\n",
        Conversion.of(file, Format.SGF, 1, null, null).text());
    assertTrue(
        Conversion.of("a1a2b1b2c1c2d1d2e1", Format.SGF, null, Rule.RENJU, null)
            .text()
            .contains("RU[renju]RE[B+]"));
  }
}

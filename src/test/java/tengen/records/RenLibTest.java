package tengen.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.records.Samples.entries;
import static tengen.records.Samples.entry;
import static tengen.records.Samples.hex;
import static tengen.records.Samples.refusal;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Node;
import tengen.records.formats.RenLibWriter;
import tengen.records.source.ReadOptions;
import tengen.records.text.RecordException;
import tengen.rules.Point;
import tengen.rules.Size;
import tengen.rules.Stone;

class RenLibTest {
  private static final String HEADER = "ff52656e4c6962ff 0304 ffffffffffffffffffff ";

  /** A root; h8 "a", "b"; a marked i7 with the text A, then a pass; g9; and the text B on a1. */
  private static final byte[] LIBRARY =
      hex(HEADER + "0000 7808 61086200 6991 0001 4100 0040 87c0 0143 0001 4200");

  private static String sgf(byte[] library) {
    return Sgf.format(entry(library).tree())
        .replace("\n(", "(")
        .replace("FF[4]GM[4]CA[UTF-8]SZ[15]", "")
        .strip();
  }

  private static byte[] library(String sgf) {
    RenLibWriter writer = new RenLibWriter(UTF_8);
    entries(sgf).forEach(entry -> writer.add(entry.tree()));
    return writer.bytes();
  }

  @Test
  void readsVariationsCommentsTextsMarksAndPasses() {
    assertEquals("(;;B[hh]C[a\nb]LB[ig:A][aa:B]CR[ig](;W[ig];B[])(;W[gi]))", sgf(LIBRARY));
    assertArrayEquals(LIBRARY, library(sgf(LIBRARY)));
  }

  @Test
  void readsOlderLibraries() {
    assertEquals("(;(;B[hh]C[Hi!])(;B[aa]C[o]))", sgf(hex(HEADER + "78e0 4869a100 0160 6f00")));
  }

  @Test
  void textsMayBeInAnyEncoding() {
    Charset gbk = Charset.forName("GBK");
    byte[] bytes = new RenLibWriter(gbk).add(entry("(;B[hh]C[花月])").tree()).bytes();
    assertTrue(entry(bytes).record().repairs().get(0).contains("--encoding"));
    GameTree tree = entry(bytes, "f", ReadOptions.NONE.withEncoding(gbk)).tree();
    assertEquals("花月", tree.root().children().get(0).comment());
    RenLibWriter latin = new RenLibWriter(Charset.forName("windows-1252")).add(tree);
    assertThrows(IllegalArgumentException.class, latin::bytes);
  }

  @Test
  void gamesAreMergedAndSetUpStonesBecomeMoves() {
    assertEquals("(;;B[hh](;W[ii])(;W[aa]))", sgf(library("(;B[hh];W[ii])(;B[hh];W[aa])")));
    assertEquals("(;;B[aa];W[];B[bb];W[])", sgf(library("(;AB[aa][bb]PL[B])")));
    RenLibWriter writer = new RenLibWriter(UTF_8).add(entry("(;PB[Ann];B[hh])").tree());
    assertEquals(List.of("RenLib has no place for these properties: PB"), writer.notes());
    assertThrows(IllegalArgumentException.class, () -> library("(;SZ[20];B[hh])"));
    assertThrows(IllegalArgumentException.class, () -> library("(;B[hh];AE[hh])"));
  }

  @Test
  void aLibraryThatIsCutShortIsNeverTakenForWhole() {
    for (int length = 23; length < LIBRARY.length - 1; length++) {
      try {
        GameRecord record = entry(Arrays.copyOf(LIBRARY, length)).record();
        assertTrue(record.repairs().toString().contains("cut short"), "at " + length);
      } catch (RecordException e) {
        assertTrue(e.getMessage().contains("cut short"), e.getMessage());
      }
    }
    assertTrue(refusal(() -> entry(hex(HEADER + "f140"))).getMessage().contains("off the board"));
    assertTrue(
        refusal(() -> entry(hex(HEADER + "7840 6940"))).getMessage().contains("more follows"));
    assertTrue(
        refusal(() -> entry(hex(HEADER.replace("0304", "0400"))))
            .getMessage()
            .contains("version 4.0"));
  }

  @Test
  void aLargeRandomTreeSurvivesBothFormats() {
    Random random = new Random(5);
    List<Point> points = Size.square(15).points();
    GameTree tree = new GameTree(Size.square(15));
    for (int line = 0; line < 1000; line++) {
      Node node = tree.root();
      for (int depth = 0; depth < 25; depth++) {
        Point point = points.get(depth * 9 + random.nextInt(3));
        node = node.play(new Ply(Stone.ofMove(depth), point));
      }
      node.setComment("line " + line + "\n\n五]").setLabel(points.get(line % 225), "x" + line);
    }
    String text = Sgf.format(tree);
    assertEquals(text, Sgf.format(entry(library(text)).tree()));
  }
}

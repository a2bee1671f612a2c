package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.records.Samples.entry;
import static tengen.records.Samples.moves;
import static tengen.records.Samples.refusal;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Mark;
import tengen.game.tree.Node;
import tengen.records.GameRecord.Header;
import tengen.records.source.Entry;
import tengen.records.text.RecordException.Kind;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** SGF as a tree of variations, and the files that bend its rules. */
class SgfTreeTest {
  private static String rewritten(String text) {
    return Sgf.format(entry(text).tree());
  }

  @Test
  void readingAndWritingKeepEverything() {
    String text =
        """
        (;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Taraguchi-10]XY[1][2]AB[aa]AW[bb]PL[W]C[a\\]b
        c];W[hh]BL[3]LB[ii:A:b]TR[jj]
        (;B[];TGS[swap]AE[aa])
        (;B[zz]LB[bad]CR[hh][??]))
        """;
    GameTree tree = entry(text).tree();
    Node first = tree.root().children().get(0);
    assertEquals("a]b\nc", tree.root().comment());
    assertEquals(Map.of(Point.parse("i9"), "A:b"), first.labels());
    assertEquals(Map.of(Point.parse("j10"), Mark.TRIANGLE), first.marks());
    assertEquals(new Ply(Stone.BLACK, null), first.children().get(0).ply().orElseThrow());
    assertEquals(
        text.replace("CR[hh][??]", "CR[??][hh]").replace("\n", ""),
        rewritten(text).replace("\n", ""));
  }

  @Test
  void aMoveInTheRootGetsANodeOfItsOwn() {
    assertEquals(
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[a];B[hh]C[x];W[ii])\n", rewritten("(;PB[a]C[x]B[hh]W[ii])"));
  }

  @Test
  void aLongLineNeedsNoStack() {
    String text = "(;" + ";B[];W[]".repeat(25_000) + ")";
    assertEquals(50_001, entry(rewritten(text)).tree().root().mainLine().size());
  }

  @Test
  void faultsThatTouchNoStoneAreSkippedWithANote() {
    Map<String, String> notes =
        Map.of(
            "(;10A[aa][bb]SZ[15];B[hh];W[ii])", "'10A' is not the name of an SGF property",
            "(;B[hh]X_Y[1];W[ii])", "'X_Y' is not the name",
            "(;PL[?];B[hh];W[ii])", "PL is '?'",
            "(;EV[e[2] (fast) x f]3]PB[e[2] (fast)]PW[f]3];B[hh];W[ii])",
                "a ']' in EV is not escaped");
    notes.forEach(
        (text, note) -> {
          assertEquals("h8 i9", moves(text));
          assertTrue(entry(text).record().repairs().get(0).contains(note), text);
        });
    assertEquals(
        new Header("e[2] (fast)", "f]3", ""),
        entry("(;PB[e[2] (fast)]PW[f]3];B[hh])").record().header());
  }

  @Test
  void faultsThatCouldHideAStoneAreRefused() {
    assertEquals("line 1: '1W' is not the name of an SGF property", refusal("(;B[hh];1W[ii])"));
    assertTrue(refusal("(;C[a] ?? ;B[hh];W[ii])").contains("but found '?? ;B[hh]"));
    assertTrue(refusal("(;C[a] ?? B[hh];W[ii])").contains("but found"));
  }

  @Test
  void aPassIsListedAndCounted() {
    GameRecord record = entry("(;B[hh];W[];B[ii];W[aa];B[tt])").record();
    assertEquals(3, record.numberOf(1));
    assertEquals(Stone.WHITE, record.afterPlies(1).toMove());
    assertEquals(Stone.BLACK, record.afterPlies(2).toMove());
    String text = Summary.of(record, true);
    assertTrue(text.contains("Moves (5): h8 pass i9a1 pass\n") && text.contains("(O4)"), text);
    assertTrue(Summary.of(entry("(;B[hh];W[];B[])").record(), false).contains("both sides passed"));
    String five = "(;B[aa];W[];B[ba];W[];B[ca];W[];B[da];W[];B[ea])";
    assertTrue(Summary.of(entry(five).record(), false).contains("Black wins at move 9"));
  }

  @Test
  void goOpensOnlyUnderAGivenRule() {
    for (String sign : List.of("GM[1]KM[7.5]", "HA[2]", "GM[1]RU[Chinese]", "RU[AGA]KM[0]")) {
      Entry go = entry("(;SZ[19]" + sign + ";B[pd])");
      assertEquals(Kind.GO, refusal(go::record).kind(), sign);
      assertEquals(Kind.GO, refusal(go::tree).kind(), sign);
      assertTrue(go.withRule(Rule.STANDARD).record().repairs().get(0).contains("Go"));
    }
    for (String none : List.of("GM[1]", "GM[1]KM[0.00]HA[0]", "GM[4]KM[6.5]", "KM[6.5]RU[renju]")) {
      assertEquals(List.of(), entry("(;" + none + ";B[hh])").record().repairs(), none);
    }
  }

  @Test
  void controlCharactersAreWrittenAsText() {
    assertTrue(
        rewritten("(;PB[\u001B[2J]C[\u0007\u009B\ta])")
            .contains("PB[\u241B[2J]C[\u2407\uFFFD\ta]"));
  }

  @Test
  void rectanglesCountTowardsTheLimit() {
    assertEquals(
        Kind.TOO_LARGE,
        refusal(() -> entry("(;SZ[32]" + ";AB[aa:FF]".repeat(1000) + ")").record()).kind());
  }
}

package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.records.GameRecord.Header;
import tengen.records.sgf.SgfParser;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class SgfTest {
  private static GameRecord record(String text) {
    return Sgf.record(Sgf.parse(text).get(0));
  }

  private static String moves(String text) {
    return Pos.format(record(text).points());
  }

  private static String refusal(String text) {
    return String.valueOf(
        assertThrows(IllegalArgumentException.class, () -> record(text).points()).getMessage());
  }

  @Test
  void followsTheMainLineThroughCommentsAndVariations() {
    assertEquals(
        "h8i8j9",
        moves("(;SZ[15]C[not ;B[aa\\] (a move)];B[hh]\n(;W[ih](;B[ji])(;B[aa]))(;W[bb]))"));
  }

  @Test
  void readsWhatOtherProgramsWrite() {
    assertEquals("h8h9g10", moves("(;GM[4]C[no semicolons]B[hh]W[hi]B[gj])"));
    assertEquals("h8i9", moves("Dear all (and you),\n(;sz[15];b[HH];w[Ii])\nRegards"));
    assertEquals("h8i9", moves("(SiZe[15];Black[hh] ;White [ii])"));
    assertEquals(2, Sgf.parse("(;B[hh])\n\n(;B[aa])").size());
  }

  @Test
  void readsTheHeader() {
    GameRecord record = record("(;SZ[20:15]RU[Soosyrv-8]PB[A\nB]PW[C\u001B]RE[B+R];B[ta]C[12ms])");
    assertEquals(new Size(20, 15), record.size());
    assertEquals(Rule.RENJU, record.rule());
    assertEquals(new Header("A B", "C", "B+R"), record.header());
    assertEquals(12, record.moves().get(0).millis());
    assertEquals(Rule.CARO5, record("(;RU[caro5])").rule());
    assertEquals(Rule.STANDARD, record("(;RU[1])").rule());
    assertNull(record("(;RU[Japanese])").rule());
  }

  @Test
  void aMissingSizeIsFifteenUnlessTheMovesNeedMore() {
    assertEquals(Size.square(15), record("(;B[oo])").size());
    assertEquals(Size.square(20), record("(;B[pa])").size());
  }

  @Test
  void ttIsAPassOnlyOffTheBoard() {
    assertEquals("t20", moves("(;SZ[20];B[tt])"));
    GameRecord passed = record("(;SZ[15];B[hh];W[tt];B[ii];W[])");
    assertEquals(2, passed.moves().size());
    assertEquals(Stone.BLACK, passed.toMove());
    assertEquals(passed, Sgf.record(Sgf.tree(passed)));
  }

  @Test
  void setUpStonesMakeAPosition() {
    GameRecord problem = record("(;AB[aa:ca][hh]AW[ab];AE[hh]PL[W])");
    assertEquals("a1b1c1", Pos.format(problem.position(Rule.RENJU).grid().stones(Stone.BLACK)));
    assertEquals(Stone.WHITE, problem.toMove());
    assertEquals(problem, Sgf.record(Sgf.tree(problem)));
    assertEquals("a1c3b2d4", moves("(;AB[aa][bb]AW[cc];W[dd])"));
  }

  @Test
  void namesLineAndCause() {
    assertEquals("line 2: a '[' is never closed", refusal("(;B[hh]\n;W[ii\n)"));
    assertEquals(
        "line 2: the file ends before the ')' that closes the game begun on line 1",
        refusal("(;B[hh]\n;W[ii]\n"));
    assertEquals("line 3: move 2: h8 is occupied", refusal("(;\n;B[hh]\r\n;W[hh])"));
    assertEquals("line 2: 'pa' is off the 15x15 board", refusal("(;SZ[15]\n;B[pa])"));
    assertEquals("line 1: 'h8' is not an SGF point such as hh", refusal("(;B[h8])"));
    assertEquals("line 1: 'big' is not a board size such as 15", refusal("(;SZ[big])"));
    assertEquals("line 1: 'W' has no value in brackets", refusal("(;B[hh];W)"));
    assertEquals(
        "line 2: a node comes after the ')' that ends the game", refusal("(;B[hh])\n;W[ii])"));
    assertEquals(
        "the record is not a game of alternating moves, Black first: Black plays move 3 after a pass",
        refusal("(;B[hh];W[];B[ii])"));
  }

  @Test
  void refusesTreesPastTheLimits() {
    int depth = SgfParser.MAX_NESTING;
    assertEquals(
        depth + 1,
        Sgf.parse("(;".repeat(depth + 1) + ")".repeat(depth + 1)).get(0).mainLine().size());
    assertEquals(
        "line 1: variations nest deeper than the limit of 2000", refusal("(;".repeat(depth + 2)));
    assertEquals(
        "line 1: there are more nodes and values than the limit of 1000000",
        refusal("(;C" + "[]".repeat(SgfParser.MAX_ITEMS) + ")"));
  }

  @Test
  void writesVariationsAndEscapes() {
    SgfNode root = Sgf.root(Rule.RENJU, Size.square(15)).set("PB", "a]b\\c");
    SgfNode first = root.addMove(Stone.BLACK, new Point(7, 7));
    first.addMove(Stone.WHITE, new Point(0, 1)).add("TR", "aa").add("TR", "bb");
    first.addMove(Stone.WHITE, new Point(2, 3));
    String text = Sgf.format(root);
    assertEquals(
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[a\\]b\\\\c];B[hh]\n(;W[ab]TR[aa][bb])\n(;W[cd]))\n",
        text);
    assertEquals(Optional.of("a]b\\c"), Sgf.parse(text).get(0).get("PB"));
    assertEquals(text, Sgf.format(Sgf.parse(text).get(0)));
  }

  @Test
  void anyTextSurvivesAsAValue() {
    Random random = new Random(1);
    String alphabet = "[]\\();:\n aB五";
    for (int i = 0; i < 500; i++) {
      StringBuilder value = new StringBuilder();
      random.ints(i % 12, 0, alphabet.length()).forEach(at -> value.append(alphabet.charAt(at)));
      String text = Sgf.format(new SgfNode().set("C", value.toString()));
      assertEquals(List.of(value.toString()), Sgf.parse(text).get(0).values("C"));
    }
  }
}

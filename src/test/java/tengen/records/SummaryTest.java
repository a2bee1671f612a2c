package tengen.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class SummaryTest {
  private static void assertSays(String expected, Rule rule, String moves) {
    String text = Summary.of(GameRecord.of(rule, Size.square(15), Pos.parse(moves)), false);
    assertTrue(text.contains(expected), text);
  }

  @Test
  void drawsTheBoardWithTheLastMove() {
    assertEquals(
        """
        Rule: freestyle (assumed), 5x5

            a b c d e
         1  . . . .(O) 1
         2  . . . . .  2
         3  . . X . .  3
         4  . . . . .  4
         5  . . . . .  5
            a b c d e

        Moves (2): c3e1
        Black to move.
        """,
        Summary.of(GameRecord.of(null, Size.square(5), Pos.parse("c3e1")), false));
  }

  @Test
  void numbersALineAndShowsMarks() {
    Diagram diagram =
        Diagram.of(new Grid(Size.square(5)))
            .line(Stone.WHITE, Pos.parse("a1b1"))
            .mark(new Point(4, 0), "*");
    assertEquals(" 1  O1 X2  .  .  *  1", diagram.toString().lines().toList().get(1));
  }

  @Test
  void theVerdictFollowsTheRule() {
    String six = "e8a1f8a3g8a5i8a7j8a9h8";
    assertSays("Black wins at move 11: 6 in a row, e8 to j8.", Rule.FREESTYLE, six);
    assertSays("White to move.", Rule.STANDARD, six);
    assertSays("White wins at move 11: Black's h8 is a foul (overline).", Rule.RENJU, six);
    assertSays("The record goes on after that", Rule.FREESTYLE, six + "o1");
    assertSays("Forbidden (*): h8 double three", Rule.RENJU, "f8a1i8a3h9a5h10a7");
  }
}

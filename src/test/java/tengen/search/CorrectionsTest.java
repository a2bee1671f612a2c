package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tengen.board.Board;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class CorrectionsTest {
  private final Corrections corrections = new Corrections(new Parameters(Map.of()));
  private final int[] slots = new int[Corrections.KEYS];

  private int look(String moves) {
    Board board = Board.of(Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse(moves)));
    return corrections.look(board, slots, 0);
  }

  @Test
  void anErrorCarriesOverToTheSameThreatsAndStaysBounded() {
    assertEquals(0, look("h8h9i8i9"));
    for (int i = 0; i < 1000; i++) {
      corrections.learn(slots, 0, 2000, 10 * Parameters.PLY);
    }
    int learned = look("h8h9i8i9");
    assertTrue(learned > 0 && learned < 2 * Score.PER_LOGIT, "learned " + learned);
    int relative = look("h8h9i8i9a1o15");
    assertTrue(relative > 0 && relative < learned, "carried over " + relative);
    assertEquals(0, look("c3c4d3d4"));
    corrections.clear();
    assertEquals(0, look("h8h9i8i9"));
  }
}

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

class MoveRecordsTest {
  private static final String TWO = "h8a1i8a15";

  /** The cell j8, which makes a three of that two. */
  private static final int MOVE = board(TWO).geometry().cell(Pos.parse("j8").get(0));

  private final MoveRecords records =
      new MoveRecords(new Parameters(Map.of("own_lines_history", 200, "both_lines_history", 400)));

  private static Board board(String moves) {
    return Board.of(Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse(moves)));
  }

  @Test
  void aRecordFollowsAMoveWhileItsLinesStayTheSame() {
    records.add(board(TWO), MOVE, MoveRecords.LIMIT / 2);
    assertEquals(300, records.credit(board(TWO + "o2o14"), MOVE), "stones far away");
    assertEquals(100, records.credit(board(TWO + "o2j12"), MOVE), "an enemy line through it");
    assertEquals(0, records.credit(board(TWO + "o2g8"), MOVE), "its three is blocked");
    assertEquals(0, records.credit(board(TWO + "o2"), MOVE), "the other side's move");
    records.clear();
    assertEquals(0, records.credit(board(TWO), MOVE));
  }

  @Test
  void aRecordStaysInRangeAndTurnsWithinTwoFailures() {
    Board board = board(TWO);
    for (int i = 0; i < 1000; i++) {
      records.add(board, MOVE, MoveRecords.LIMIT / 2);
    }
    assertEquals(600, records.credit(board, MOVE));
    records.add(board, MOVE, -MoveRecords.LIMIT / 2);
    records.add(board, MOVE, -MoveRecords.LIMIT / 2);
    assertTrue(records.credit(board, MOVE) < 0);
  }
}

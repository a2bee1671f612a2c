package tengen.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class ForcedMovesTest {
  private static final Size SIZE = new Size(8, 7);

  @ParameterizedTest
  @EnumSource(Rule.class)
  void everyMoveLeftOutLosesAndEveryQuickWinWins(Rule rule) {
    Random random = new Random(20 + rule.code());
    int[] met = new int[3];
    int[] moves = new int[SIZE.area()];
    for (int i = 0; i < 500; i++) {
      Position position = RandomPositions.dense(random, rule, SIZE, 0.45);
      Board board = Board.of(position);
      ForcedMoves forced = new ForcedMoves(board);
      int plies = forced.quickWin();
      if (plies > 1) {
        Position next = position.after(board.geometry().point(forced.winningCell()));
        assertTrue(BruteForce.loses(next, plies - 1), "quick win in position " + i);
        met[0]++;
      } else if (plies == 0 && (forced.facesFour() || forced.facesThree())) {
        boolean four = forced.facesFour();
        int count = four ? forced.fourReplies(moves, 0) : forced.threeReplies(moves, 0);
        for (int cell = 0; cell < SIZE.area(); cell++) {
          if (board.isEmpty(cell) && board.isLegal(cell)) {
            boolean listed = Arrays.binarySearch(moves, 0, count, cell) >= 0;
            Position next = position.after(board.geometry().point(cell));
            if (four) {
              assertEquals(!listed, BruteForce.wins(next, 1), cell + " in position " + i);
            } else {
              assertTrue(listed || BruteForce.wins(next, 3), cell + " in position " + i);
            }
          }
        }
        met[four ? 1 : 2]++;
      }
    }
    assertTrue(Arrays.stream(met).allMatch(n -> n >= 15), Arrays.toString(met));
  }
}

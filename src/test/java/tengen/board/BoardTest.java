package tengen.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class BoardTest {
  private static Size anySize(Random random) {
    return new Size(5 + random.nextInt(28), 5 + random.nextInt(28));
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void fivesAgreeWithTheJudge(Rule rule) {
    Random random = new Random(rule.code());
    int fives = 0;
    for (int i = 0; i < 150; i++) {
      Position position = RandomPositions.dense(random, rule, anySize(random), 0.7);
      Board board = Board.of(position);
      for (Point point : position.grid().size().points()) {
        for (Stone stone : position.grid().isEmpty(point) ? Stone.values() : new Stone[0]) {
          boolean wins = Judge.wins(rule, position.grid(), point, stone);
          int threat = board.threat(board.geometry().cell(point), Board.colour(stone));
          assertEquals(wins, threat == Threat.FIVE, point + " in position " + i);
          fives += wins ? 1 : 0;
        }
      }
    }
    assertTrue(fives > 500, "fives met: " + fives);
  }

  @Test
  void foulsAgreeWithTheJudge() {
    Random random = new Random(4);
    int falseDoubleThrees = 0;
    for (int i = 0; i < 1500; i++) {
      double density = 0.2 + 0.3 * random.nextDouble();
      Position position = RandomPositions.dense(random, Rule.RENJU, anySize(random), density);
      Board board = Board.of(position);
      for (Point point : position.grid().size().points()) {
        if (position.grid().isEmpty(point)) {
          int cell = board.geometry().cell(point);
          boolean foul = Judge.foul(position.grid(), point).isPresent();
          assertEquals(foul, board.isFoul(cell), point + " in position " + i);
          falseDoubleThrees += board.mayBeFoul(cell) && !foul ? 1 : 0;
        }
      }
    }
    assertTrue(falseDoubleThrees > 200, "false double threes met: " + falseDoubleThrees);
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void playAndUndoMatchAFreshBoard(Rule rule) {
    Random random = new Random(10 + rule.code());
    for (int game = 0; game < 6; game++) {
      Size size = game == 0 ? Size.square(32) : anySize(random);
      List<Position> line =
          new ArrayList<>(List.of(RandomPositions.dense(random, rule, size, 0.3)));
      Board board = Board.of(line.get(0));
      for (int step = 0; step < 80; step++) {
        int cell = random.nextInt(size.area());
        if (board.isEmpty(cell)) {
          line.add(line.get(board.ply()).after(board.geometry().point(cell)));
          board.play(cell);
        } else if (board.ply() > 0) {
          line.remove(board.ply());
          board.undo();
        }
        assertEquals(state(Board.of(line.get(board.ply()))), state(board));
      }
    }
  }

  private static List<Long> state(Board board) {
    List<Long> state = new ArrayList<>(List.of(board.hash(), (long) board.emptyCount()));
    for (int cell = 0; cell < board.geometry().size().area(); cell++) {
      for (int direction = 0; direction < 4 && board.isEmpty(cell); direction++) {
        int classes =
            board.lineClass(cell, direction, 0) * 16 + board.lineClass(cell, direction, 1);
        state.add(board.shape(cell, direction) * 256L + classes);
      }
    }
    for (int word = 0; word < board.geometry().words(); word++) {
      state.add(board.candidates(word));
      for (int threat = Threat.THREE; threat < Threat.COUNT; threat++) {
        for (int colour = 0; colour < 2; colour++) {
          state.add(board.threatCells(colour, threat, word));
          state.add(board.has(colour, threat) ? 1L : 0L);
        }
      }
    }
    return state;
  }
}

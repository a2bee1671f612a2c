package tengen.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tengen.board.Board;
import tengen.board.Threat;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The checker guards "win"; these guard "none", against a search that tries every cell. */
class CompletenessTest {
  private static final Size SIZE = new Size(9, 8);
  private static final int BOARDS = 100;

  private final Set<Long> failures = new HashSet<>();

  private static Position position(Random random, Rule rule) {
    return Setups.random(random, rule, SIZE, 20 + random.nextInt(30));
  }

  @Test
  void everyWinByFoursIsFound() {
    for (Rule rule : Rule.values()) {
      Random random = new Random(rule.code());
      int wins = 0;
      for (int i = 0; i < BOARDS; i++) {
        Position position = position(random, rule);
        boolean won = winsByFours(Board.of(position));
        Solution solution =
            Solver.solve(position, SolveLimits.NONE.withFoursOnly(true), () -> false);
        assertEquals(won ? Verdict.WIN : Verdict.NONE, solution.verdict(), rule + " " + i);
        wins += won ? 1 : 0;
      }
      assertTrue(wins > BOARDS / 10 && wins < BOARDS * 9 / 10, rule + ": " + wins);
    }
  }

  @Test
  void everyThreatIsAmongTheAttacks() {
    for (Rule rule : Rule.values()) {
      Random random = new Random(rule.code());
      int threats = 0;
      for (int i = 0; i < BOARDS; i++) {
        Board board = Board.of(position(random, rule));
        if (!winsByFours(board)) {
          threats += checkAttacks(board, rule + " " + i);
        }
      }
      assertTrue(threats > BOARDS, rule + ": " + threats);
    }
  }

  private int checkAttacks(Board board, String which) {
    ThreatMoves moves =
        new ThreatMoves(board, new Vcf(board, new Budget(SolveLimits.NONE, () -> false)));
    moves.limit(Vcf.ANY, Integer.MAX_VALUE);
    Frame frame = new Frame(SIZE.area());
    moves.expandAttacker(frame, Board.NO_CELL);
    int threats = 0;
    for (int cell : legalCells(board)) {
      board.play(cell);
      boolean tooSlow = winsByFours(board);
      board.pass();
      boolean threatens = !tooSlow && winsByFours(board);
      board.pass();
      board.undo();
      if (threatens) {
        threats++;
        assertTrue(
            IntStream.range(0, frame.count).anyMatch(i -> frame.cell(i) == cell),
            which + " " + board.geometry().point(cell));
      }
    }
    return threats;
  }

  private boolean winsByFours(Board board) {
    int us = board.toMove();
    if (board.has(us, Threat.FIVE)) {
      return true;
    }
    if (!board.hasAtLeast(us, Threat.FOUR) || failures.contains(board.hash())) {
      return false;
    }
    for (int cell : legalCells(board)) {
      if (board.threat(cell, us) >= Threat.FOUR) {
        board.play(cell);
        boolean wins = !board.has(us ^ 1, Threat.FIVE) && everyReplyLoses(board);
        board.undo();
        if (wins) {
          return true;
        }
      }
    }
    failures.add(board.hash());
    return false;
  }

  private boolean everyReplyLoses(Board board) {
    for (int cell : legalCells(board)) {
      board.play(cell);
      boolean loses = winsByFours(board);
      board.undo();
      if (!loses) {
        return false;
      }
    }
    return true;
  }

  private static int[] legalCells(Board board) {
    return IntStream.range(0, SIZE.area())
        .filter(cell -> board.isEmpty(cell) && board.isLegal(cell))
        .toArray();
  }
}

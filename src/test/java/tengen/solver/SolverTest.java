package tengen.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.rules.Stone.BLACK;
import static tengen.rules.Stone.WHITE;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class SolverTest {
  private static final SolveLimits THREATS = SolveLimits.NONE.withNodes(2_000_000);
  private static final SolveLimits FOURS = THREATS.withFoursOnly(true);

  /** Three black stones with White far away: won, but only by many quiet threats. */
  private static final Position OPEN_GROUND = Setups.of(Rule.FREESTYLE, BLACK, "h8i8h9", "g7a1o15");

  private static Solution solve(Position position, SolveLimits limits) {
    return Solver.solve(position, limits, () -> false);
  }

  private static Verdict verdict(Position position, SolveLimits limits) {
    return solve(position, limits).verdict();
  }

  @Test
  void proofsAnswerRandomDefencesToTheEnd() {
    Random random = new Random(1);
    int games = 0;
    for (int i = 0; i < 150; i++) {
      Rule rule = Rule.values()[i % Rule.values().length];
      Position start = Setups.random(random, rule, Size.square(10), 45);
      Proof proof = solve(start, THREATS.withNodes(5_000)).proof().orElse(null);
      if (proof != null) {
        playOut(proof.start(), random);
        games++;
      }
    }
    assertTrue(games > 50, "only " + games);
  }

  private static void playOut(ProofStep first, Random random) {
    ProofStep step = first;
    while (!step.isFive()) {
      Position position = step.position();
      List<Point> legal = position.grid().size().points();
      legal.removeIf(
          p ->
              !position.grid().isEmpty(p)
                  || Judge.foul(position.rule(), position.grid(), p, position.toMove())
                      .isPresent());
      List<Point> choice =
          step.defences().isEmpty() || random.nextInt(4) == 0 ? legal : step.defences();
      Point defence = choice.get(random.nextInt(choice.size()));
      assertFalse(Judge.wins(position.rule(), position.grid(), defence, position.toMove()));
      step = step.after(defence);
    }
  }

  @Test
  void aDoubleThreeWinsUnlessItIsAFoul() {
    String black = "f8g8h9h10";
    Point both = Point.parse("h8");
    Position free = Setups.of(Rule.FREESTYLE, BLACK, black, "a1a3o1o3");
    assertEquals(Verdict.NONE, verdict(free, FOURS));
    assertEquals(Verdict.WIN, Solver.solveMove(free, both, THREATS, () -> false).verdict());
    Position renju = Setups.of(Rule.RENJU, BLACK, black, "a1a3o1o3");
    assertThrows(
        IllegalArgumentException.class, () -> Solver.solveMove(renju, both, THREATS, () -> false));
  }

  @Test
  void whiteWinsByForcingAFoul() {
    String black = "f8i8h9h10c3";
    Solution solution = solve(Setups.of(Rule.RENJU, WHITE, black, "d4e5f6"), FOURS);
    assertEquals(Pos.parse("g7"), solution.mainLine());
    assertEquals(Pos.parse("h8"), solution.proof().orElseThrow().start().forbiddenBlocks());
    assertEquals(Verdict.NONE, verdict(Setups.of(Rule.STANDARD, WHITE, black, "d4e5f6"), FOURS));
  }

  @Test
  void aBlockThatMakesAFourBreaksAFourThree() {
    String black = "e8f8g8h9h10";
    assertEquals(Verdict.WIN, verdict(Setups.of(Rule.RENJU, BLACK, black, "d8"), FOURS));
    assertEquals(
        Verdict.NONE, verdict(Setups.of(Rule.RENJU, BLACK, black + "i4", "d8i5i6i7"), FOURS));
  }

  @Test
  void caroDefendsByClosingBothEnds() {
    assertEquals(Verdict.WIN, verdict(Setups.of(Rule.STANDARD, BLACK, "f8g8h8", "d8k8"), FOURS));
    assertEquals(Verdict.NONE, verdict(Setups.of(Rule.CARO5, BLACK, "f8g8h8", "d8k8"), THREATS));
  }

  @Test
  void limitsAndTheHookGiveUnknown() {
    assertEquals(Verdict.UNKNOWN, verdict(OPEN_GROUND, THREATS.withNodes(3)));
    assertEquals(Verdict.UNKNOWN, Solver.solve(OPEN_GROUND, THREATS, () -> true).verdict());
  }

  @Test
  void theSmallestTableStillProvesAndRunsRepeat() {
    Solution first = solve(OPEN_GROUND, THREATS.withTableBytes(1));
    Solution second = solve(OPEN_GROUND, THREATS.withTableBytes(1));
    assertEquals(Verdict.WIN, first.verdict());
    assertEquals(first.nodes(), second.nodes());
    assertEquals(first.mainLine(), second.mainLine());
  }

  @Test
  void aFinishedGameIsRefused() {
    Position five = Setups.of(Rule.FREESTYLE, WHITE, "a1b1c1d1e1", "");
    assertEquals(
        "the game is over: Black has five from a1 to e1",
        assertThrows(IllegalArgumentException.class, () -> solve(five, FOURS)).getMessage());
    Position six = Setups.of(Rule.RENJU, WHITE, "a1b1c1d1e1f1", "");
    assertThrows(IllegalArgumentException.class, () -> solve(six, FOURS));
    assertEquals(Verdict.NONE, verdict(Setups.of(Rule.STANDARD, WHITE, "a1b1c1d1e1f1", ""), FOURS));
  }
}

package tengen.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class ProofCheckerTest {
  private static final String DOUBLE_THREE =
      """
      tengen-proof 1
      rule freestyle
      size 15x15
      black f8g8h9h10
      white a1a3
      blocked
      winner black
      1 h11
      2 i8
      3 h8 e8:1 i8:1 j8:1 *:2
      start 3
      """;

  private static void assertRefused(String text, String cause) {
    String message =
        String.valueOf(
            assertThrows(
                    IllegalArgumentException.class,
                    () -> ProofText.parse(text).forEach(ProofChecker::check))
                .getMessage());
    assertTrue(message.contains(cause), message);
  }

  private static void assertRefused(String part, String damage, String cause) {
    assertRefused(DOUBLE_THREE.replace(part, damage), cause);
  }

  @Test
  void aSoundProofPassesAndSurvivesWriting() {
    Proof proof = ProofText.parse(DOUBLE_THREE).get(0);
    // After h8 there are 218 empty points, and after each of them and the open four, 216.
    assertEquals(218 + 218 * 216, ProofChecker.check(proof));
    assertEquals(DOUBLE_THREE, ProofText.format(proof));
    assertEquals(2, ProofText.parse(DOUBLE_THREE + "\n# next\n" + DOUBLE_THREE).size());
  }

  @Test
  void holesAreRefusedWithTheirMoves() {
    assertRefused(" j8:1", "", "after h8j8i8e8: it gives Black no move");
    assertRefused(" i8:1", "", "after h8i8: Black's i8 is occupied");
    assertRefused(" *:2", "", "after h8b1: it gives Black no move");
    assertRefused("freestyle", "renju", "Black's h8 is a foul (double three)");
    assertRefused("a1a3", "a1a2a3", "White makes five");
    assertRefused("a1a3", "a1a2a3a4a5", "the game is over");
    assertRefused("freestyle", "caro5", "the proof fails");
    assertRefused("winner black", "winner white", "the proof fails");
    assertRefused("blocked", "blocked e8", "the proof fails");
  }

  @Test
  void damagedTextIsRefusedWithItsLine() {
    assertRefused("", "no proof");
    assertRefused("(;GM[4])", "line 1: this is not a Tengen proof");
    assertRefused("proof 1", "proof 2", "a newer one is needed");
    assertRefused("start 3", "", "cut short");
    assertRefused("*:2", "*:3", "line 10: there is no node 3");
    assertRefused("2 i8", "2 p8", "line 9: p8 is off the 15x15 board");
    assertRefused("2 i8\n", "", "line 9: expected node 2");
    assertRefused("e8:1", "i8:2", "i8 is answered twice");
    assertRefused("a1a3", "a1f8", "line 5: f8 is occupied");
  }

  @Test
  void aFoulIsNoDefenceButALegalBlockIs() {
    // White's g7 wins while h8 is a double three. With g8 it is a legal four-three.
    String text =
        DOUBLE_THREE
            .replace("freestyle", "renju")
            .replace("f8g8h9h10", "f8i8h9h10c3")
            .replace("a1a3", "d4e5f6")
            .replace("winner black", "winner white");
    String header = text.substring(0, text.indexOf("1 h11"));
    assertTrue(ProofChecker.check(ProofText.parse(header + "1 g7\nstart 1").get(0)) > 0);
    assertRefused(header.replace("c3", "c3g8") + "1 g7\nstart 1", "after g7h8");
  }

  @Test
  void agreesWithAPlainReplayOnRandomDamage() {
    Random random = new Random(7);
    int refused = 0;
    int passed = 0;
    for (int i = 0; i < 400; i++) {
      Rule rule = Rule.values()[i % Rule.values().length];
      Position position = Setups.random(random, rule, Size.square(7), 26);
      Proof proof =
          Solver.solve(position, SolveLimits.NONE.withNodes(300), () -> false).proof().orElse(null);
      for (int j = 0; proof != null && j < 8; j++) {
        Proof damaged = damage(proof, random);
        if (damaged != null) {
          boolean sound = wins(rule, damaged.position().grid(), position.toMove(), damaged.root);
          assertEquals(sound, passes(damaged), ProofText.format(damaged));
          refused += sound ? 0 : 1;
          passed += sound ? 1 : 0;
        }
      }
    }
    assertTrue(refused > 100 && passed > 100, refused + " refused, " + passed + " passed");
  }

  /** Moves one stone, move or defence elsewhere; null if that is no position to play on. */
  private static @Nullable Proof damage(Proof proof, Random random) {
    String text = ProofText.format(proof);
    List<MatchResult> points = Pattern.compile("[a-g][1-7]").matcher(text).results().toList();
    MatchResult old = points.get(random.nextInt(points.size()));
    Point other = new Point(random.nextInt(7), random.nextInt(7));
    try {
      Proof damaged =
          ProofText.parse(text.substring(0, old.start()) + other + text.substring(old.end()))
              .get(0);
      OpenPositions.require(damaged.position());
      return damaged;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static boolean passes(Proof proof) {
    try {
      return ProofChecker.check(proof) >= 0;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** The checker's slow twin: it asks the judge about every point at every move. */
  private static boolean wins(Rule rule, Grid grid, Stone side, @Nullable ProofNode node) {
    if (node == null) {
      return false;
    }
    List<Point> points = grid.size().points();
    Point move = points.get(node.cell);
    if (!grid.isEmpty(move) || Judge.foul(rule, grid, move, side).isPresent()) {
      return false;
    }
    if (Judge.wins(rule, grid, move, side)) {
      return true;
    }
    grid.place(move, side);
    boolean wins = !grid.isFull() && !hasFive(rule, grid, side.opponent());
    for (int cell = 0; cell < points.size() && wins; cell++) {
      Point defence = points.get(cell);
      if (grid.isEmpty(defence) && Judge.foul(rule, grid, defence, side.opponent()).isEmpty()) {
        grid.place(defence, side.opponent());
        wins = hasFive(rule, grid, side) || wins(rule, grid, side, node.answer(cell));
        grid.remove(defence);
      }
    }
    grid.remove(move);
    return wins;
  }

  private static boolean hasFive(Rule rule, Grid grid, Stone side) {
    return grid.size().points().stream()
        .anyMatch(point -> grid.isEmpty(point) && Judge.wins(rule, grid, point, side));
  }
}

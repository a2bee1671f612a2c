package tengen.play.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.rules.Rule;
import tengen.rules.Stone;
import tengen.solver.Setups;

class ThreatsTest {
  private static void assertThreats(Rule rule, String black, String white, String... expected) {
    List<BoardThreat> threats = Threats.of(Setups.of(rule, Stone.BLACK, black, white));
    assertEquals(List.of(expected), threats.stream().map(BoardThreat::describe).toList());
  }

  @Test
  void namesThreesAndFours() {
    Rule rule = Rule.FREESTYLE;
    assertThreats(rule, "h8i8j8", "", "Black: open three h8 i8 j8, open four at g8 or k8");
    assertThreats(rule, "", "h8h9h11", "White: broken three h8 h9 h11, open four at h10");
    assertThreats(rule, "h8i8j8k8", "g8", "Black: four h8 i8 j8 k8, five at l8");
    assertThreats(rule, "h8i8j8k8", "", "Black: open four h8 i8 j8 k8, five at g8 or l8");
    assertThreats(rule, "h8i8j8", "g8");
  }

  @Test
  void namesDoubleThreatsAndFouls() {
    assertThreats(Rule.RENJU, "e8f8g8h9h10", "d8", "Black: four-three at h8");
    assertThreats(Rule.STANDARD, "f8i8h9h10", "", "Black: double three at h8");
    assertThreats(Rule.RENJU, "f8i8h9h10", "", "Black: foul (double three) at h8");
    assertThreats(Rule.RENJU, "d8f8h8j8", "", "Black: foul (double four) at g8");
    assertThreats(Rule.RENJU, "", "d8f8h8j8", "White: double four at g8");
    assertThreats(Rule.RENJU, "a8b8c8e8f8", "", "Black: foul (overline) at d8");
  }

  @Test
  void followsTheRule() {
    assertThreats(Rule.CARO, "h8i8j8k8", "f8", "Black: four h8 i8 j8 k8, five at g8 or l8");
    assertThreats(Rule.CARO, "h8i8j8k8", "g8m8");
  }
}

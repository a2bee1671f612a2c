package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class ReflexTest {
  private static String move(Rule rule, String moves) {
    return Reflex.move(Position.of(rule, Size.square(15), Pos.parse(moves)), Set.of()).toString();
  }

  @Test
  void winsThenBlocksAndNeverFouls() {
    assertEquals("a5", move(Rule.FREESTYLE, "a1o1a2o2a3o3a4o4"));
    assertEquals("o5", move(Rule.FREESTYLE, "a1o1a2o2a3o3c9o4"));
    assertNotEquals("h8", move(Rule.RENJU, "f8h4g8h5i9h6j10h7h3a1"));
  }

  @Test
  void opensInTheCentreAndSeesOpenThrees() {
    assertEquals("h8", move(Rule.FREESTYLE, ""));
    assertTrue(move(Rule.FREESTYLE, "h8a1i8o1j8").matches("g8|k8"));
    assertTrue(move(Rule.FREESTYLE, "h8c3i8c4j8c5").matches("g8|k8"));
  }
}

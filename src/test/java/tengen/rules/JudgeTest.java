package tengen.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static Grid grid(String moves) {
    return Position.of(Rule.RENJU, Size.square(15), Pos.parse(moves)).grid();
  }

  @ParameterizedTest
  @CsvSource({
    "f8h4g8h5i9h6j10h7h3a1, h8, DOUBLE_THREE",
    "f8g3i8a3h9a5h10a7, h8, DOUBLE_THREE",
    "f8g3i8a3h9a5h10a7g4a9g5a11g6a13g7o1, h8,",
    "e8a1f8a3g8a5i8a7j8a9, h8, OVERLINE",
    "d8a1f8a3h8a5j8a7, g8, DOUBLE_FOUR",
    "e8a1f8a3g8a5h9a7h10a9h11a11, h8, DOUBLE_FOUR",
    "e8a1f8a3g8a5h9a7h10a9, h8,",
    "f8e8g8j8h9a1h10a3, h8,",
    "d8a1e8a3f8a5g8a7h9a9h10a11i9a13j10o1, h8,"
  })
  void namesTheFoul(String moves, String point, Foul expected) {
    assertEquals(expected, Judge.foul(grid(moves), Point.parse(point)).orElse(null));
  }

  @ParameterizedTest
  @CsvSource({
    // Open five, overline, five closed at both ends, closed six, five between edge and stone.
    "d8a1e8a3f8a5g8a7, h8, FREESTYLE STANDARD RENJU CARO CARO5",
    "e8a1f8a3g8a5i8a7j8a9, h8, FREESTYLE CARO",
    "d8c8e8i8f8a5g8a7, h8, FREESTYLE STANDARD RENJU",
    "e8d8f8k8g8a5i8a7j8a9, h8, FREESTYLE CARO",
    "a8f8b8a1c8a3d8a5, e8, FREESTYLE STANDARD RENJU CARO CARO5"
  })
  void blackWinsUnderTheseRulesOnly(String moves, String point, String winning) {
    for (Rule rule : Rule.values()) {
      boolean expected = (" " + winning + " ").contains(" " + rule + " ");
      assertEquals(
          expected, Judge.wins(rule, grid(moves), Point.parse(point), Stone.BLACK), rule.label());
    }
  }

  @Test
  void aFoulLosesAndUndoReopensTheGame() {
    Game game = Game.of(Rule.RENJU, Size.square(15), Pos.parse("f8g3i8a3h9a5h10a7h8"));
    assertEquals(Stone.WHITE, game.outcome().orElseThrow().winner());
    assertThrows(IllegalArgumentException.class, () -> game.play(new Point(0, 0)));
    game.undo();
    game.play(new Point(0, 0));
    assertEquals(9, game.moveCount());
  }

  @Test
  void pointsOfTheLargestBoardSurviveNotation() {
    var points = Size.square(32).points();
    assertEquals(points, Pos.parse(Pos.format(points).toUpperCase(java.util.Locale.ROOT)));
    assertThrows(IllegalArgumentException.class, () -> Pos.parse("h8i"));
  }
}

package tengen.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SymmetryTest {
  private static Grid grid(Size size, String moves) {
    return Position.of(Rule.RENJU, size, Pos.parse(moves)).grid();
  }

  @Test
  void anAxisOffTheCentreKeepsTheStonesButNotThePosition() {
    Grid grid = grid(Size.square(15), "c3c4d3d4");
    assertEquals(Pos.parse("b9e9"), Symmetry.images(Symmetry.ofStones(grid), Point.parse("b9")));
    assertEquals(1, Symmetry.ofPosition(grid).size());
  }

  @Test
  void onlyASquareBoardTurnsByAQuarter() {
    assertEquals(8, Symmetry.ofPosition(grid(Size.square(15), "h8")).size());
    assertEquals(4, Symmetry.ofPosition(grid(new Size(15, 9), "h5")).size());
    assertEquals(8, Symmetry.ofStones(grid(new Size(15, 9), "b2")).size());
    assertEquals(8, Symmetry.ofStones(grid(Size.square(20), "")).size());
  }
}

package tengen.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RowsTest {
  private static final Size SIZE = new Size(20, 15);

  @Test
  void theSamePointHasTwoNames() {
    Point point = new Point(7, 6);
    assertEquals("h7", Rows.TOP.name(point, SIZE));
    assertEquals("h9", Rows.BOTTOM.name(point, SIZE));
    assertEquals(point, Rows.BOTTOM.parse("H9", SIZE));
    assertEquals("h16", Rows.BOTTOM.parse("h16", SIZE).toString());
  }

  @Test
  void rewordingLeavesQuotationsAndSizesAlone() {
    assertEquals(
        "Black's h9, not '$h7', is on the 20x15 board in caro5, as White's t1 is",
        Rows.BOTTOM.reword(
            "Black's h7, not '$h7', is on the 20x15 board in caro5, as White's t15 is", SIZE));
  }
}

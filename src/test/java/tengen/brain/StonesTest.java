package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.protocol.Command.Owner.BLOCKED;
import static tengen.protocol.Command.Owner.OPPONENT;
import static tengen.protocol.Command.Owner.OWN;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.protocol.Command.Owner;
import tengen.protocol.Command.Row;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class StonesTest {
  private static Stones row(Owner... owners) {
    List<Row> rows = new ArrayList<>();
    for (Owner owner : owners) {
      rows.add(new Row(new Point(rows.size(), 0), owner));
    }
    return Stones.of(Size.square(15), rows);
  }

  @Test
  void theCountsGiveTheColourWhateverTheOrder() {
    assertEquals(Stone.BLACK, row(OPPONENT, OWN).own());
    assertEquals(Stone.WHITE, row(OWN, OPPONENT, OPPONENT).own());
    assertEquals(Stone.WHITE, row(BLOCKED, OWN, OPPONENT).own());
  }

  @Test
  void inASetUpPositionTheFirstStoneIsBlack() {
    assertEquals(Stone.BLACK, row(OWN, OWN, OPPONENT).own());
    assertEquals(Stone.WHITE, row(OPPONENT, OPPONENT).own());
  }

  @Test
  void aFiveLeavesAContinuousGameUntilItIsTakenBack() {
    Point first = new Point(0, 0);
    Stones five = row(OWN, OWN, OWN, OWN, OWN);
    assertTrue(five.position(Rule.FREESTYLE, true).grid().isBlocked(first));
    assertFalse(five.position(Rule.FREESTYLE, false).grid().isBlocked(first));
    assertEquals(
        Stone.BLACK, five.without(new Point(4, 0)).position(Rule.FREESTYLE, true).grid().at(first));
  }
}

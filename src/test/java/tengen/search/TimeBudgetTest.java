package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class TimeBudgetTest {
  @Test
  void withNoMatchClockTheWholeTurnIsUsed() {
    assertEquals(TimeBudget.fixed(280), TimeBudget.forClock(280, TimeBudget.UNLIMITED));
  }

  @Test
  void aFullBoardOfWorstCaseMovesFitsTheMatch() {
    long left = 180_000;
    for (int move = 0; move < 512; move++) {
      long hard = TimeBudget.forClock(30_000, left).hardMillis();
      assertTrue(hard <= 30_000 && (move > 10 || hard > 1000));
      left -= hard;
    }
    assertTrue(left >= 0);
  }
}

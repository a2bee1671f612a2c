package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.search.TimeBudget;

class TimeManagerTest {
  private final TimeManager clock = new TimeManager();

  private long hard() {
    return clock.budget(0, 100, false).hardMillis();
  }

  private void warm() {
    for (int i = 0; i < 4; i++) {
      clock.noteSearch(0);
    }
  }

  @Test
  void onlyLinuxIsAskedForTheAgeOfTheProcess() {
    assertEquals(400, ProcessAge.millisUntil(0, "Windows 10"));
  }

  @Test
  void usesMostOfATurnOnceWarm() {
    clock.setTurn(300);
    clock.setMatch(0);
    clock.setLeft(Integer.MAX_VALUE);
    assertEquals(181, hard());
    clock.noteSearch(0);
    assertEquals(181, hard());
    warm();
    assertTrue(hard() >= 275 && hard() <= 285, "" + hard());
    assertEquals(hard() - 100, clock.budget(100, 100, false).hardMillis());
    assertEquals(0, clock.budget(400, 100, false).hardMillis());
  }

  @Test
  void aLateSearchWidensTheMarginForAWhile() {
    clock.setTurn(300);
    warm();
    long usual = hard();
    clock.noteSearch(30);
    assertEquals(usual - 30, hard());
    for (int i = 0; i < 30; i++) {
      clock.noteSearch(-5);
    }
    assertEquals(usual, hard());
  }

  @ParameterizedTest
  @ValueSource(longs = {1_000, 10_000, 180_000})
  void aFullBoardOfLongestMovesFitsTheMatchWithoutTimeLeft(long match) {
    clock.setTurn(30_000);
    clock.setMatch(match);
    long used = 0;
    for (int moves = 200; moves > 0; moves--) {
      long spent = clock.budget(0, moves, false).hardMillis() + 2;
      clock.charge(spent);
      clock.noteSearch(2);
      used += spent;
    }
    assertTrue(used < match && used > match / 2, "" + used);
  }

  /** How much longer the next move aims for than an old process's would, with this much left. */
  private long extraTarget(long left) {
    TimeManager old = new TimeManager();
    old.charge(60_000);
    old.setLeft(left);
    clock.setLeft(left);
    TimeBudget usual = old.budget(0, 100, false);
    TimeBudget budget = clock.budget(0, 100, false);
    assertEquals(usual.hardMillis(), budget.hardMillis());
    return budget.targetMillis() - usual.targetMillis();
  }

  @Test
  void aNewProcessAimsForLongerUntilItHasThoughtThroughItsWarmUp() {
    assertEquals(3_000, extraTarget(120_000));
    clock.charge(2_200);
    assertEquals(800, extraTarget(120_000));
    clock.charge(2_200);
    clock.newGame();
    assertEquals(0, extraTarget(120_000));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 200, 1_000, 10_000})
  void theWarmUpTakesAtMostATenthOfAShortClock(long left) {
    long extra = extraTarget(left);
    assertTrue(extra >= 0 && extra <= left / 10, "" + extra);
  }

  @Test
  void aNewGameWindsTheClockUnlessTimeLeftCameFirst() {
    clock.setMatch(100_000);
    clock.charge(99_000);
    assertTrue(hard() < 1_000);
    clock.newGame();
    assertTrue(hard() > 1_000);
    clock.setLeft(500);
    clock.newGame();
    assertTrue(hard() < 500);
  }

  @Test
  void anOverdrawnClockLeavesNoTime() {
    clock.setMatch(1_000);
    clock.setLeft(-20);
    assertEquals(0, hard());
  }

  @Test
  void theDefaultTurnAppliesOnlyWhenNothingElseEndsTheSearch() {
    assertTrue(hard() > 0 && hard() < TimeManager.DEFAULT_TURN);
    assertEquals(TimeBudget.NONE, clock.budget(0, 100, true));
    clock.setMatch(1_000_000);
    assertTrue(hard() > TimeManager.DEFAULT_TURN);
  }
}

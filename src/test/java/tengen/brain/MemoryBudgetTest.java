package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.brain.MemoryBudget.MEBIBYTE;
import static tengen.brain.Options.UNSET;
import static tengen.search.TimeBudget.UNLIMITED;

import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
  private static final long HEAP = 8192 * MEBIBYTE;
  private static final long LEAN = MemoryBudget.overheadOf(true, "Linux");

  private static long defaultLimit(boolean lean, String system) {
    return new MemoryBudget(UNSET, 0, 1, HEAP, MemoryBudget.overheadOf(lean, system)).limit();
  }

  private static long table(long maxMemory, long requested, long millis) {
    return new MemoryBudget(maxMemory, requested, 1, HEAP, LEAN).tableFor(millis, 0);
  }

  @Test
  void maxMemoryCapsTheTable() {
    assertEquals(256 * MEBIBYTE, table(UNSET, 0, UNLIMITED));
    assertEquals(256 * MEBIBYTE, table(350 * MEBIBYTE, 2048 * MEBIBYTE, UNLIMITED));
    assertTrue(table(100_000_000, 0, UNLIMITED) <= 16 * MEBIBYTE);
    assertEquals(128 * MEBIBYTE, defaultLimit(false, "Linux"));
    assertEquals(128 * MEBIBYTE, defaultLimit(true, "Windows 11"));
    assertEquals(MemoryBudget.SMALLEST_TABLE, table(1, 0, UNLIMITED));
  }

  @Test
  void hashSizeOverridesTheDefaultButNotTheHeap() {
    assertEquals(2048 * MEBIBYTE, table(UNSET, 2048 * MEBIBYTE, UNLIMITED));
    assertEquals(HEAP / 2, table(0, 4 * HEAP, UNLIMITED));
  }

  @Test
  void aShortSearchGetsASmallTable() {
    assertEquals(8 * MEBIBYTE, table(UNSET, 0, 300));
    assertEquals(16 * MEBIBYTE, table(UNSET, 2048 * MEBIBYTE, 100));
    assertEquals(2 * MEBIBYTE, new MemoryBudget(UNSET, 0, 1, HEAP, LEAN).tableFor(UNLIMITED, 1000));
  }
}

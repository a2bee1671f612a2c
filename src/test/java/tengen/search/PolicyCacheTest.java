package tengen.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PolicyCacheTest {
  private record Put(long hash, byte[] surprises) {}

  @Test
  void aNewCacheHoldsNothing() {
    assertFalse(new PolicyCache(0).get(0, new byte[1], 1));
  }

  @Test
  void overManyLapsItGivesWhatWasPutOrNothing() {
    Random random = new Random(1);
    PolicyCache cache = new PolicyCache(0);
    List<Put> puts = new ArrayList<>();
    int found = 0;
    for (int i = 0; i < 20_000; i++) {
      byte[] surprises = new byte[1 + random.nextInt(i % 10 == 0 ? 1024 : 100)];
      random.nextBytes(surprises);
      puts.add(new Put(random.nextLong(), surprises));
      cache.put(puts.get(i).hash(), surprises, surprises.length);
      Put earlier = puts.get(Math.max(0, i - random.nextInt(300)));
      byte[] read = new byte[earlier.surprises().length];
      if (cache.get(earlier.hash(), read, read.length)) {
        assertArrayEquals(earlier.surprises(), read);
        found++;
      }
    }
    assertTrue(found > 5_000 && found < 15_000, found + " found");
  }
}

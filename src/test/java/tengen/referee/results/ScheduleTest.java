package tengen.referee.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tengen.referee.results.Schedule.Fixture;

class ScheduleTest {
  private static List<Fixture> fixtures(Schedule schedule) {
    return IntStream.rangeClosed(1, schedule.games()).mapToObj(schedule::fixture).toList();
  }

  private static Set<List<Integer>> games(List<Fixture> fixtures) {
    return fixtures.stream()
        .map(f -> List.of(f.round(), f.starter(), f.follower()))
        .collect(Collectors.toSet());
  }

  /** Stored results depend on this order. */
  @Test
  void pairingsTakeTurnsAndAnOddCountEndsInSingleGames() {
    assertEquals(
        List.of(
            new Fixture(1, 1, 0, 0, 1),
            new Fixture(2, 1, 0, 1, 0),
            new Fixture(3, 2, 0, 0, 2),
            new Fixture(4, 2, 0, 2, 0),
            new Fixture(5, 3, 1, 0, 1),
            new Fixture(6, 4, 1, 0, 2)),
        fixtures(new Schedule(true).grow(3, 3)));
  }

  @Test
  void howeverARunGrowsItKeepsItsGamesAndPlaysEachOtherOnceInPairs() {
    Random random = new Random(1);
    for (int run = 0; run < 300; run++) {
      boolean gauntlet = random.nextBoolean();
      Schedule schedule = new Schedule(gauntlet);
      List<Fixture> all = List.of();
      for (int engines = 2, games = 1, step = 0; step < 4; step++) {
        engines += random.nextInt(2);
        games += random.nextInt(4);
        List<Fixture> before = all;
        all = fixtures(schedule.grow(engines, games));
        assertEquals(before, all.subList(0, before.size()));
        assertEquals(games * (gauntlet ? engines - 1 : engines * (engines - 1) / 2), all.size());
        assertEquals(all.size(), games(all).size());
        assertEquals(games(fixtures(new Schedule(gauntlet).grow(engines, games))), games(all));
        for (List<Fixture> pair :
            all.stream().collect(Collectors.groupingBy(Fixture::pair)).values()) {
          Fixture first = pair.get(0);
          List<Integer> swapped = List.of(first.round(), first.follower(), first.starter());
          assertEquals(
              first.round() < games / 2 ? Set.of(swapped) : Set.of(),
              games(pair.subList(1, pair.size())));
        }
      }
    }
  }

  @Test
  void shardsThatGrewDifferentlyMergeOnlyIfTheirNumbersAgree() {
    Schedule whole = new Schedule(false).grow(3, 8);
    assertTrue(whole.includes(new Schedule(false).grow(3, 4).grow(3, 6)));
    assertFalse(whole.includes(new Schedule(false).grow(3, 3).grow(3, 8)));
  }
}

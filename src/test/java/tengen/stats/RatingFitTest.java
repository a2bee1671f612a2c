package tengen.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tengen.stats.RatingFit.Meeting;

class RatingFitTest {
  private static Meeting meeting(int first, int second, int games, double points) {
    return new Meeting(first, second, games, points, Pentanomial.EMPTY, 0);
  }

  @Test
  void gapsAddUpAlongAChainAndATieIsLevel() {
    // Odds of 3 to 1 are 190.85 Elo.
    RatingFit fit =
        new RatingFit(
            4, List.of(meeting(0, 1, 40, 20), meeting(0, 2, 40, 30), meeting(2, 3, 8, 6)));
    assertEquals(0, fit.difference(0, 1).estimate(), 1e-6);
    assertEquals(2 * 190.85, fit.difference(1, 3).estimate(), 0.01);
    assertEquals(0.75 * 190.85, fit.rating(0).estimate(), 0.01);
    assertEquals(new Elo(0, 0, 0), fit.difference(2, 2));
    assertFalse(fit.isOneSided(0));
  }

  @Test
  void perfectScoresAreFiniteAndGroupsAreApart() {
    RatingFit fit =
        new RatingFit(
            6, List.of(meeting(0, 1, 10, 10), meeting(1, 2, 40, 30), meeting(3, 4, 4, 3)));
    // With the added draw the odds are 10.5 to 0.5, and the other gap is untouched.
    assertEquals(400 * Math.log10(21), fit.difference(0, 1).estimate(), 1e-6);
    assertEquals(190.85, fit.difference(1, 2).estimate(), 0.01);
    assertTrue(fit.isOneSided(0) && !fit.isOneSided(2));
    assertTrue(fit.difference(0, 1).low() > 0 && Double.isFinite(fit.difference(0, 1).high()));
    assertEquals(fit.group(0), fit.group(2));
    assertNotEquals(fit.group(0), fit.group(3));
    assertEquals(190.85 / 2, fit.rating(3).estimate(), 0.01);
    assertEquals(0, fit.rating(5).estimate());
  }

  @Test
  void repeatsNarrowNoInterval() {
    Pentanomial pairs = new Pentanomial(4, 0, 10, 0, 6);
    Elo once = new RatingFit(2, List.of(new Meeting(0, 1, 40, 22, pairs, 0))).rating(0);
    Elo often = new RatingFit(2, List.of(new Meeting(0, 1, 400, 220, pairs, 20 * 45))).rating(0);
    assertEquals(once.low(), often.low(), 1e-6);
  }

  @Test
  void theIntervalsCoverTheTruthNineteenTimesInTwenty() {
    double[] truth = {0, 40, -30, 20, -30};
    SplittableRandom random = new SplittableRandom(3);
    int covered = 0;
    for (int run = 0; run < 1000; run++) {
      List<Meeting> meetings = new ArrayList<>();
      for (int first = 0; first < truth.length; first++) {
        int second = (first + 1) % truth.length;
        Pentanomial pairs = Pentanomial.EMPTY;
        for (int i = 0; i < 50; i++) {
          pairs = pairs.plus(StatisticsTest.pair(random, truth[first] - truth[second]));
        }
        meetings.add(
            new Meeting(first, second, 100, 100 * Pentanomial.mean(pairs.shares()), pairs, 0));
      }
      RatingFit fit = new RatingFit(truth.length, meetings);
      for (Elo elo : List.of(fit.rating(1), fit.difference(1, 0))) {
        covered += elo.low() < 40 && 40 < elo.high() ? 1 : 0;
      }
    }
    assertEquals(0.95, covered / 2000.0, 0.02);
  }
}

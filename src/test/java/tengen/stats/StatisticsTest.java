package tengen.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The published values are those that fastchess gives for the same counts in its own tests. */
class StatisticsTest {
  @Test
  void eloMatchesPublishedValues() {
    assertElo(55.58, 27.65, new Pentanomial(34, 54, 63, 64, 75));
    assertElo(-8.64, 10.33, new Pentanomial(332, 433, 498, 333, 334));
  }

  private static void assertElo(double estimate, double margin, Pentanomial results) {
    Elo elo = Elo.of(results);
    assertEquals(estimate, elo.estimate(), 0.01);
    assertEquals(margin, (elo.high() - elo.low()) / 2, 0.01);
  }

  @Test
  void llrMatchesPublishedValues() {
    assertEquals(-3.07, new Sprt(0.5, 2.5).llr(new Pentanomial(223, 9863, 21279, 10037, 246)), .01);
    assertEquals(-4.98, new Sprt(0, 2).llr(new Pentanomial(871, 26175, 55983, 26678, 821)), 0.01);
    assertEquals(2.94, Sprt.BOUND, 0.005);
  }

  @Test
  void normalisedEloMatchesPublishedValues() {
    assertEquals(2.25, normalised(0, 2).llr(new Pentanomial(365, 16618, 36229, 16974, 390)), .01);
    assertEquals(
        3.01, normalised(-1.75, .25).llr(new Pentanomial(127, 4883, 10712, 5150, 104)), .01);
    assertEquals(111.82, normalised(0, 5).llr(new Pentanomial(0, 0, 0, 0, 5550)), 0.1);
    Elo elo = Elo.normalised(new Pentanomial(34, 54, 63, 64, 75)).orElseThrow();
    assertEquals(57.94, elo.estimate(), 0.01);
    assertEquals(28.28, elo.high() - elo.estimate(), 0.01);
    assertTrue(normalised(-1000, 1000).llr(new Pentanomial(0, 0, 1, 0, 9)) > 0);
  }

  private static Sprt normalised(double elo0, double elo1) {
    return new Sprt(elo0, elo1, 0.05, 0.05, true);
  }

  @Test
  void pairsThatAllEndAlikeAreNotCertainty() {
    Elo level = Elo.of(new Pentanomial(0, 0, 5, 0, 0));
    assertEquals(0, level.estimate());
    assertTrue(level.low() < -100 && level.high() > 100, level.toString());
    Elo sweep = Elo.of(new Pentanomial(0, 0, 0, 0, 10));
    assertEquals(Double.POSITIVE_INFINITY, sweep.estimate());
    // Clopper and Pearson's lower limit for 10 of 10 is 0.6915.
    assertEquals(0.6915, Elo.toScore(sweep.low()), 1e-4);
    assertEquals(Sprt.Verdict.UNDECIDED, new Sprt(0, 5).verdict(new Pentanomial(0, 0, 0, 0, 10)));
    assertEquals(Sprt.Verdict.H1, new Sprt(0, 5).verdict(new Pentanomial(0, 0, 0, 0, 300)));
    assertEquals(Sprt.Verdict.H0, new Sprt(0, 5).verdict(new Pentanomial(0, 0, 300, 0, 0)));
  }

  @Test
  void theIntervalCoversTheTruthNineteenTimesInTwenty() {
    SplittableRandom random = new SplittableRandom(1);
    int covered = 0;
    for (int run = 0; run < 4000; run++) {
      Pentanomial results = Pentanomial.EMPTY;
      for (int i = 0; i < 200; i++) {
        results = results.plus(pair(random, 40));
      }
      Elo elo = Elo.of(results);
      covered += elo.low() < 40 && 40 < elo.high() ? 1 : 0;
    }
    assertEquals(0.95, covered / 4000.0, 0.012);
  }

  @Test
  void theTestErrsAsOftenAsAlphaAndBetaSay() {
    Sprt sprt = new Sprt(0, 30, 0.05, 0.2, false);
    assertEquals(0.05, shareAccepted(sprt, 0, Sprt.Verdict.H1), 0.02);
    assertEquals(0.2, shareAccepted(sprt, 30, Sprt.Verdict.H0), 0.04);
  }

  private static double shareAccepted(Sprt sprt, double elo, Sprt.Verdict wrong) {
    SplittableRandom random = new SplittableRandom(2);
    int runs = 1000;
    int errors = 0;
    for (int run = 0; run < runs; run++) {
      Pentanomial results = Pentanomial.EMPTY;
      while (sprt.verdict(results) == Sprt.Verdict.UNDECIDED) {
        results = results.plus(pair(random, elo));
      }
      errors += sprt.verdict(results) == wrong ? 1 : 0;
    }
    return errors / (double) runs;
  }

  /** Half points from an opening that favours one colour, so that the two games are linked. */
  static int pair(SplittableRandom random, double elo) {
    double bias = random.nextDouble(0.35);
    return game(random, Elo.toScore(elo) + bias) + game(random, Elo.toScore(elo) - bias);
  }

  private static int game(SplittableRandom random, double score) {
    double draws = 0.1;
    double luck = random.nextDouble();
    return (luck < score - draws / 2 ? 1 : 0) + (luck < score + draws / 2 ? 1 : 0);
  }

  @Test
  void senselessInputIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> new Sprt(5, 0));
    assertThrows(IllegalArgumentException.class, () -> new Sprt(Double.NaN, 1));
    assertThrows(IllegalArgumentException.class, () -> Elo.of(Pentanomial.EMPTY));
  }
}

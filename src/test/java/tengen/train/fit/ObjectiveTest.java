package tengen.train.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ObjectiveTest {
  @Test
  void theSlopeIsThatOfTheLoss() {
    Random random = new Random(1);
    double step = 1e-6;
    for (int i = 0; i < 1000; i++) {
      double logit = random.nextDouble(-12, 12);
      double target = random.nextDouble();
      double rise =
          Objective.valueLoss(logit + step, target) - Objective.valueLoss(logit - step, target);
      assertEquals(rise / (2 * step), Objective.valueSlope(logit, target), 1e-6);
    }
  }

  @Test
  void oneLargeErrorPullsHarderThanTwoOfHalfItsSize() {
    assertEquals(0, Objective.valueSlope(0, 0.5));
    assertTrue(Objective.valueSlope(0, 0.1) > 2.5 * Objective.valueSlope(0, 0.3));
  }

  @Test
  void aValueThatIsSureAndWrongIsStillPulledBack() {
    assertTrue(Objective.valueSlope(1000, 0) > 0.3);
    assertTrue(Objective.valueSlope(-1000, 1) < -0.3);
  }

  @Test
  void aMoveCountsByWhatItGainsOnTheValue() {
    assertEquals(0.15, Objective.policyWeight(0, 0.1), 1e-9);
    assertEquals(0.15, Objective.policyWeight(0, 0.5), 1e-9);
    assertEquals(3.15, Objective.policyWeight(0, 0.75), 1e-9);
  }
}

package tengen.train.fit;

import java.util.Arrays;
import tengen.eval.FollowUps;
import tengen.eval.Layout;
import tengen.rules.Size;

/** The network's look at threats and their {@link FollowUps}, in floats, forward and back. */
final class ThreatLook {
  private static final int LANES = Layout.LANES;
  private static final int FIRST = Layout.FIRST_FOLLOW_UP_ROW;
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;
  private static final float GREATEST_SCALE = Layout.GREATEST_WEIGHT * Layout.INPUT_SCALE;

  final float[] inputs = new float[Layout.THREAT_INPUTS];
  final float[] inputsBack = new float[Layout.THREAT_INPUTS];

  /** By cell: what its threats add to its logit, and that logit's gradient. */
  final float[] logits = new float[MOST_CELLS];

  final float[] logitsBack = new float[MOST_CELLS];

  private final Model model;
  private final float[] lanes = new float[2 * FollowUps.MOST_THREATS * LANES];
  private final float[] back = new float[LANES];
  private int policyRows;

  ThreatLook(Model model) {
    this.model = model;
  }

  void forward(FollowUps threats, int variant) {
    threats.collect();
    Arrays.fill(logits, 0);
    Arrays.fill(inputs, 0);
    policyRows = model.use(Layout.FIRST_THREAT_POLICY_ROW + 2 * variant);
    model.use(Layout.FIRST_THREAT_POLICY_ROW + 2 * variant + 1);
    for (int n = 0; n < threats.starts[threats.count()]; n++) {
      model.use(FIRST + threats.rows[n] / LANES);
    }
    for (int i = 0; i < threats.count(); i++) {
      int side = i < threats.own() ? 0 : 1;
      int at = i * LANES;
      ThreatRows.lanes(model.weights, Model.offset(FIRST), threats, i, lanes);
      ThreatRows.pool(lanes, at, inputs, 2 * side * LANES, GREATEST_SCALE);
      logits[threats.cells[i]] += RowMath.dot(lanes, at, model.weights, policyRows + side * LANES);
      logitsBack[threats.cells[i]] = 0;
    }
  }

  void backward(FollowUps threats) {
    for (int i = 0; i < threats.count(); i++) {
      int side = i < threats.own() ? 0 : 1;
      int at = i * LANES;
      float logitBack = logitsBack[threats.cells[i]];
      RowMath.add(model.gradients, policyRows + side * LANES, lanes, at, logitBack);
      ThreatRows.poolBack(lanes, at, inputs, inputsBack, 2 * side * LANES, GREATEST_SCALE, back);
      RowMath.add(back, 0, model.weights, policyRows + side * LANES, logitBack);
      ThreatRows.lanesBack(model.gradients, Model.offset(FIRST), threats, i, lanes, back);
    }
  }
}

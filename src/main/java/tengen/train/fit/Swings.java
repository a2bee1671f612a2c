package tengen.train.fit;

import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.search.Score;

/** Learns how far the search's score lies below the network's value, and how far above it. */
final class Swings {
  private static final int LANES = Layout.LANES;

  /** Small, so that the hidden units go on serving the value and the policy first. */
  private static final float WEIGHT = 0.05f;

  /** In logits. A proof counts as no more than this. */
  private static final float MOST = 4;

  /** The fall, then the rise, as the engine's evaluator gives them. */
  final float[] outputs = new float[2];

  private final Model model;
  private final float[] back = new float[2];
  private int first;

  Swings(Model model) {
    this.model = model;
  }

  /** Returns the loss: Poisson's, which is least where an output is the logarithm of the mean. */
  double forward(int head, float[] hidden, float[] deep, float value, int score) {
    first = model.use(Heads.swings(head), Layout.SWING_ROWS);
    float drop = value - score / (float) Score.PER_LOGIT;
    double loss = 0;
    for (int way = 0; way < 2; way++) {
      int at = first + 2 * way * LANES;
      outputs[way] =
          RowMath.dot(hidden, 0, model.weights, at)
              + RowMath.dot(deep, 0, model.weights, at + LANES)
              + model.weights[first + 4 * LANES + way];
      double size = Math.max(0, Math.min(MOST, way == 0 ? drop : -drop)) / Layout.USUAL_SWING;
      double expected = Math.exp(Math.min(MOST, outputs[way]));
      back[way] = WEIGHT * (float) (expected - size);
      loss += WEIGHT * (expected - size * outputs[way]);
    }
    return loss;
  }

  /** The value is the target's origin, and takes no gradient from here. */
  void backward(float[] hidden, float[] hiddenBack, float[] deep, float[] deepBack) {
    for (int way = 0; way < 2; way++) {
      int at = first + 2 * way * LANES;
      RowMath.add(model.gradients, at, hidden, 0, back[way]);
      RowMath.add(model.gradients, at + LANES, deep, 0, back[way]);
      model.gradients[first + 4 * LANES + way] += back[way];
      RowMath.add(hiddenBack, 0, model.weights, at, back[way]);
      RowMath.add(deepBack, 0, model.weights, at + LANES, back[way]);
    }
  }
}

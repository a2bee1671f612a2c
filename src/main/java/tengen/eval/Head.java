package tengen.eval;

import java.nio.FloatBuffer;

/** The weights of one of the {@link Heads}, gathered as the kernels read them. */
final class Head {
  private static final int LANES = Layout.LANES;

  /** The first layer, {@link Aligned}: a row for each input, the threats' last, then the bias. */
  final float[] first;

  /** The rows from {@link Layout#POLICY_LAYERS} on, at the offsets that {@link #layer} gives. */
  final float[] layers;

  /** All zero in format 1. */
  final float[] swings = new float[Layout.SWING_ROWS * LANES];

  /** Two aligned rows: for a threat of the side to move, and for one of the enemy's. */
  final short[] threatPolicy = new short[Kernels.row(2)];

  Head(Network network, int head) {
    int layerRows = Layout.HEAD_ROWS - Layout.POLICY_LAYERS;
    layers = new float[layer(Layout.HEAD_ROWS)];
    network.copy(Heads.layers(head) + Layout.POLICY_LAYERS, layerRows, aligned(layers));
    first = new float[Aligned.FLOATS + (network.inputs() + 1) * LANES];
    FloatBuffer out = aligned(first);
    network.copy(Heads.layers(head), Layout.INPUTS, out);
    if (network.hasFollowUps()) {
      network.copy(Heads.threatInputs(head), Layout.THREAT_INPUTS, out);
      network.copy(Heads.swings(head), Layout.SWING_ROWS, FloatBuffer.wrap(swings));
      FloatBuffer policy = FloatBuffer.allocate(2 * LANES);
      network.copy(Heads.threatPolicy(head), 2, policy);
      for (int i = 0; i < policy.capacity(); i++) {
        threatPolicy[Kernels.row(0) + i] = Section.round(policy.get(i));
      }
    }
    network.copy(Heads.layers(head) + Layout.INPUTS, 1, out);
  }

  /** Where one of the {@link Layout#HEAD_ROWS} lies in {@link #layers}. */
  static int layer(int row) {
    return Aligned.FLOATS + (row - Layout.POLICY_LAYERS) * LANES;
  }

  private static FloatBuffer aligned(float[] rows) {
    return FloatBuffer.wrap(rows).position(Aligned.FLOATS);
  }
}

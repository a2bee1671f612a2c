package tengen.train.fit;

import tengen.eval.Layout;

/**
 * The recent moments of a layer's inputs, and the change of coordinates that makes those inputs
 * uncorrelated and of one size. Input 0 is the bias's constant, so the others are centred too.
 */
final class Whitener {
  private static final int LANES = Layout.LANES;

  /** Added to each variance, so that an input which hardly varies gets no huge steps. */
  private static final float DAMPING = 0.003f;

  /** The share of the moments that outlives each {@link #refresh}. */
  private static final float MEMORY = 0.9f;

  private final int size;
  private final float[] inputs;

  /** Sums of products, in the lower triangle. */
  private final float[][] moments;

  /** Their Cholesky factor. */
  private final float[][] factor;

  Whitener(int inputCount) {
    size = 1 + inputCount;
    inputs = new float[size + LANES];
    inputs[0] = 1;
    moments = new float[size][inputs.length];
    factor = new float[size][size];
    moments[0][0] = Float.MIN_NORMAL;
    refresh();
  }

  /** The inputs of one position, in pieces. */
  void observe(float[]... pieces) {
    int at = 1;
    for (float[] piece : pieces) {
      System.arraycopy(piece, 0, inputs, at, piece.length);
      at += piece.length;
    }
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i && inputs[i] != 0; j += LANES) {
        RowMath.add(moments[i], j, inputs, j, inputs[i]);
      }
    }
  }

  /** Brings the coordinates up to date with what was observed. */
  void refresh() {
    double count = moments[0][0];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = moments[i][j] / count;
        moments[i][j] *= MEMORY;
        for (int k = 0; k < j; k++) {
          rest -= factor[i][k] * (double) factor[j][k];
        }
        factor[i][j] =
            (float)
                (j < i ? rest / factor[j][j] : i == 0 ? 1 : Math.sqrt(Math.max(0, rest) + DAMPING));
      }
    }
  }

  /** Turns the gradient, a row for each input at these offsets, into the new coordinates. */
  void whiten(float[] rows, int[] offsets, int shift) {
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < i; j++) {
        RowMath.add(rows, offsets[i] + shift, rows, offsets[j] + shift, -factor[i][j]);
      }
      divide(rows, offsets[i] + shift, factor[i][i]);
    }
  }

  /** Turns a step in the new coordinates into one of the weights. */
  void unwhiten(float[] rows, int[] offsets) {
    for (int i = size - 1; i >= 0; i--) {
      for (int j = i + 1; j < size; j++) {
        RowMath.add(rows, offsets[i], rows, offsets[j], -factor[j][i]);
      }
      divide(rows, offsets[i], factor[i][i]);
    }
  }

  private static void divide(float[] rows, int at, float divisor) {
    for (int lane = 0; lane < LANES; lane++) {
      rows[at + lane] /= divisor;
    }
  }

  /** Sets the bias of a unit's weights and scales them, for a mean of zero and a spread of one. */
  void standardise(float[] weights) {
    weights[0] = 0;
    double variance = 0;
    for (int j = 1; j < size; j++) {
      weights[0] -= weights[j] * factor[j][0];
      double along = 0;
      for (int i = j; i < size; i++) {
        along += factor[i][j] * weights[i];
      }
      variance += along * along;
    }
    for (int i = 0; i < size; i++) {
      weights[i] /= (float) Math.sqrt(variance);
    }
  }
}

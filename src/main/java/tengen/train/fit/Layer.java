package tengen.train.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import tengen.eval.Heads;
import tengen.eval.Layout;

/**
 * One dense layer of all the heads, stepped in {@link Whitener whitened} coordinates. Its inputs
 * are positive and move together, so plain steps would throw units below zero for good, and would
 * be slow to tell the inputs apart. The weights do not decay.
 */
final class Layer {
  private static final int LANES = Layout.LANES;

  /** Of a renewed unit, before its clip. */
  private static final float SPREAD = 0.6f;

  private final Whitener whitener;
  private final float[] state;

  /** A head's layer is a sum of these: parts' offsets, by input. The first is in every head. */
  private final List<int[]> matrices = new ArrayList<>();

  /** By matrix, its weights while the state holds its step. */
  private final float[][] held;

  /** The function gives a head's rows: the bias, then one for each input. */
  Layer(Factors factors, float[] state, Whitener whitener, IntFunction<int[]> rowsOfHead) {
    this.whitener = whitener;
    this.state = state;
    Set<Integer> known = new HashSet<>();
    for (int head = 0; head < Heads.COUNT; head++) {
      int[] rows = rowsOfHead.apply(head);
      for (int i = 0; i < factors.parts[rows[0]].length; i++) {
        int place = i;
        if (known.add(factors.parts[rows[0]][i])) {
          matrices.add(
              Arrays.stream(rows).map(row -> Model.stateOf(factors.parts[row][place])).toArray());
        }
      }
    }
    held = new float[matrices.size()][matrices.get(0).length * LANES];
  }

  /** Leaves whitened gradients, and weights of zero, so that Adam leaves only its step. */
  void beforeStep() {
    for (int m = 0; m < held.length; m++) {
      int[] matrix = matrices.get(m);
      whitener.whiten(state, matrix, LANES);
      for (int i = 0; i < matrix.length; i++) {
        System.arraycopy(state, matrix[i], held[m], i * LANES, LANES);
        Arrays.fill(state, matrix[i], matrix[i] + LANES, 0);
      }
    }
  }

  void afterStep() {
    for (int m = 0; m < held.length; m++) {
      int[] matrix = matrices.get(m);
      whitener.unwhiten(state, matrix);
      for (int i = 0; i < matrix.length; i++) {
        RowMath.add(state, matrix[i], held[m], i * LANES, 1);
      }
    }
  }

  /** Gives a unit random weights under which it is active about half the time. */
  void renew(int unit, Random random) {
    float[] weights = new float[matrices.get(0).length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) random.nextGaussian();
    }
    whitener.standardise(weights);
    for (int m = 0; m < matrices.size(); m++) {
      for (int i = 0; i < weights.length; i++) {
        state[matrices.get(m)[i] + unit] = m == 0 ? SPREAD * weights[i] : 0;
      }
    }
  }

  /** Zeroes the weights of one input. */
  void mute(int input) {
    for (int[] matrix : matrices) {
      Arrays.fill(state, matrix[1 + input], matrix[1 + input] + LANES, 0);
    }
  }
}

package tengen.train.fit;

import tengen.eval.Layout;
import tengen.eval.Network;

/**
 * Splits a network's rows into {@link Factors} again, so that training can go on where there is no
 * checkpoint. The parts sum to exactly the rows, and as much as fits lies in the shared ones, which
 * decay least.
 */
final class Decomposition {
  private static final int LANES = Layout.LANES;
  private static final int SWEEPS = 12;

  private final Factors factors = new Factors();
  private final float[] parts;
  private final float[] remainders;
  private final int rows;

  private Decomposition(Network network) {
    remainders = network.toRows();
    rows = remainders.length / LANES;
    int format = 1;
    while (Layout.rows(format) < rows) {
      format++;
    }
    parts = new float[factors.partsOf(format) * LANES];
  }

  /** The parts, as {@link Model#setParts} takes them. */
  static float[] of(Network network) {
    Decomposition split = new Decomposition(network);
    Factors.Kind[] kinds = Factors.Kind.values();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      // Of the kinds that make up a row, the widest is declared last.
      for (int i = kinds.length - 1; i >= 0; i--) {
        if (!kinds[i].isOneRow()) {
          split.absorb(kinds[i]);
        }
      }
    }
    split.settle(network.toRows());
    return split.parts;
  }

  /** Gives each row's own part all that the others leave. A row that lends it comes first. */
  private void settle(float[] wanted) {
    for (int row = 0; row < rows; row++) {
      int own = 0;
      for (int part : factors.parts[row]) {
        RowMath.add(wanted, row * LANES, parts, part * LANES, -1);
        own = factors.kinds.get(part).isOneRow() ? part : own;
      }
      RowMath.add(parts, own * LANES, wanted, row * LANES, 1);
    }
  }

  /** Moves the mean remainder of each part's rows into it, for the parts of one kind. */
  private void absorb(Factors.Kind kind) {
    float[] sums = new float[parts.length];
    int[] shares = new int[parts.length / LANES];
    for (int row = 0; row < rows; row++) {
      int count = 0;
      for (int part : factors.parts[row]) {
        count += factors.kinds.get(part) == kind ? 1 : 0;
      }
      for (int part : factors.parts[row]) {
        if (factors.kinds.get(part) == kind) {
          shares[part] += count;
          RowMath.add(sums, part * LANES, remainders, row * LANES, 1);
        }
      }
    }
    for (int part = 0; part < shares.length; part++) {
      if (shares[part] > 0) {
        RowMath.add(parts, part * LANES, sums, part * LANES, 1f / shares[part]);
      }
    }
    for (int row = 0; row < rows; row++) {
      for (int part : factors.parts[row]) {
        if (shares[part] > 0) {
          RowMath.add(remainders, row * LANES, sums, part * LANES, -1f / shares[part]);
        }
      }
    }
  }
}

package tengen.train;

import java.util.Arrays;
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
  private final float[] parts = new float[factors.kinds.size() * LANES];
  private final float[] remainders;

  private Decomposition(Network network) {
    remainders = network.toRows();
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
    Arrays.stream(kinds).filter(Factors.Kind::isOneRow).forEach(split::absorb);
    return split.parts;
  }

  /** Moves the mean remainder of each part's rows into it, for the parts of one kind. */
  private void absorb(Factors.Kind kind) {
    float[] sums = new float[parts.length];
    int[] shares = new int[factors.kinds.size()];
    for (int row = 0; row < Factors.ROWS; row++) {
      int[] own = partsOf(row, kind);
      for (int part : own) {
        shares[part] += own.length;
        Rows.add(sums, part * LANES, remainders, row * LANES, 1);
      }
    }
    for (int part = 0; part < shares.length; part++) {
      if (shares[part] > 0) {
        Rows.add(parts, part * LANES, sums, part * LANES, 1f / shares[part]);
      }
    }
    for (int row = 0; row < Factors.ROWS; row++) {
      for (int part : partsOf(row, kind)) {
        Rows.add(remainders, row * LANES, sums, part * LANES, -1f / shares[part]);
      }
    }
  }

  private int[] partsOf(int row, Factors.Kind kind) {
    return Arrays.stream(factors.parts[row])
        .filter(part -> factors.kinds.get(part) == kind)
        .toArray();
  }
}

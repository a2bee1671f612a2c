package tengen.train.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tengen.eval.Heads;
import tengen.eval.Layout;

/** The heads' dense layers, and what the trainer has seen go through them. */
final class Layers {
  private static final int LANES = Layout.LANES;

  /** One position in so many is enough for the moments, and one batch in so many for their use. */
  private static final int OBSERVED = 13;

  private static final int REFRESHED = 20;

  /** A unit is dead if it is active in less than this share of at least so many positions. */
  private static final double DEAD = 0.01;

  static final int LEAST_EVIDENCE = 10_000;

  private final Factors factors;
  private final float[] state;
  private final Whitener inputs = new Whitener(Layout.INPUTS + Layout.THREAT_INPUTS);
  private final Whitener hidden = new Whitener(LANES);
  private final Layer first;
  private final Layer deep;

  /** Those that read the first. */
  private final List<Layer> later;

  /** By unit, the first layer's and then the deep one's: the positions in which it was active. */
  private final long[] active = new long[2 * LANES];

  private long positions;
  private long batches;

  Layers(Factors factors, float[] state) {
    this.factors = factors;
    this.state = state;
    first =
        new Layer(
            factors,
            state,
            inputs,
            head ->
                IntStream.concat(
                        rows(Heads.layers(head) + Layout.HIDDEN_LAYER, Layout.INPUTS),
                        IntStream.range(0, Layout.THREAT_INPUTS)
                            .map(i -> Heads.threatInputs(head) + i))
                    .toArray());
    deep = afterFirst(Layout.DEEP_LAYER);
    later =
        List.of(
            deep, afterFirst(Layout.POLICY_LAYERS), afterFirst(Layout.POLICY_LAYERS + LANES + 1));
  }

  private Layer afterFirst(int layer) {
    return new Layer(
        factors, state, hidden, head -> rows(Heads.layers(head) + layer, LANES).toArray());
  }

  /** The bias, which lies last, and then the weights. */
  private static IntStream rows(int firstRow, int count) {
    return IntStream.concat(
        IntStream.of(firstRow + count), IntStream.range(firstRow, firstRow + count));
  }

  void observe(float[] cellInputs, float[] threatInputs, float[] firstUnits, float[] deepUnits) {
    if (positions++ % OBSERVED == 0) {
      inputs.observe(cellInputs, threatInputs);
      hidden.observe(firstUnits);
    }
    for (int unit = 0; unit < LANES; unit++) {
      active[unit] += firstUnits[unit] > 0 ? 1 : 0;
      active[LANES + unit] += deepUnits[unit] > 0 ? 1 : 0;
    }
  }

  void beforeStep() {
    if (batches++ % REFRESHED == 0) {
      refresh();
    }
    first.beforeStep();
    later.forEach(Layer::beforeStep);
  }

  void afterStep() {
    first.afterStep();
    later.forEach(Layer::afterStep);
  }

  private void refresh() {
    inputs.refresh();
    hidden.refresh();
  }

  /**
   * Between batches, gives the units that were dead since the last call a new start, with no weight
   * on any output. Returns how many there were.
   */
  int revive(Random random) {
    refresh();
    int dead = 0;
    // The deep units first, since a renewed one would read the first layer's that are muted.
    for (int unit = active.length - 1; unit >= 0 && positions >= LEAST_EVIDENCE; unit--) {
      if (active[unit] < DEAD * positions) {
        dead++;
        renew(unit / LANES, unit % LANES, random);
      }
    }
    Arrays.fill(active, 0);
    positions = 0;
    return dead;
  }

  private void renew(int depth, int unit, Random random) {
    (depth == 0 ? first : deep).renew(unit, random);
    if (depth == 0) {
      later.forEach(layer -> layer.mute(unit));
    }
    for (int head = 0; head < Heads.COUNT; head++) {
      int swings = Heads.swings(head);
      for (int row : new int[] {Heads.layers(head) + Layout.VALUE_LAYER, swings, swings + 2}) {
        for (int part : factors.parts[row + depth]) {
          state[Model.stateOf(part) + unit] = 0;
        }
      }
    }
  }
}

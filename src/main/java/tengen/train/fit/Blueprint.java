package tengen.train.fit;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.eval.Network;

/**
 * A network as another trainer needs it, to go on from it and write a {@link Checkpoint}.
 *
 * @param parts their weights, as a checkpoint has them
 * @param rates by part, its share of the learning rate
 * @param decays by part
 * @param rows by row of the {@link Layout}, the parts that it is the sum of
 * @param heads by the name of a layer, then by head: its rows, any bias last
 */
public record Blueprint(
    int format,
    float[] parts,
    List<Float> rates,
    List<Float> decays,
    int[][] rows,
    Map<String, List<int[]>> heads,
    int firstFollowUpRow,
    int firstNeighbourRow) {
  /** Of this record and of the batches that go with it. */
  private static final int FORMAT = 1;

  private static final int LAYER = Layout.LANES + 1;

  public static Blueprint of(Network network) throws IOException {
    Fit.requireVectors();
    Model model = new Model(0);
    model.setParts(Decomposition.of(network));
    Factors factors = new Factors();
    return new Blueprint(
        FORMAT,
        model.parts(),
        factors.kinds.stream().map(kind -> kind.rate).toList(),
        factors.kinds.stream().map(kind -> kind.decay).toList(),
        factors.parts,
        Map.of(
            "first", eachHead().map(Blueprint::firstLayer).toList(),
            "own", layer(Layout.POLICY_LAYERS, LAYER),
            "enemy", layer(Layout.POLICY_LAYERS + LAYER, LAYER),
            "deep", layer(Layout.DEEP_LAYER, LAYER),
            "value", layer(Layout.VALUE_LAYER, Layout.HEAD_ROWS - Layout.VALUE_LAYER),
            "swings", eachHead().map(head -> run(Heads.swings(head), Layout.SWING_ROWS)).toList(),
            "threats", eachHead().map(head -> run(Heads.threatPolicy(head), 2)).toList()),
        Layout.FIRST_FOLLOW_UP_ROW,
        Layout.FIRST_NEIGHBOUR_ROW);
  }

  private static Stream<Integer> eachHead() {
    return IntStream.range(0, Heads.COUNT).boxed();
  }

  private static int[] firstLayer(int head) {
    int first = Heads.layers(head) + Layout.HIDDEN_LAYER;
    return Stream.of(
            run(first, Layout.INPUTS),
            run(Heads.threatInputs(head), Layout.THREAT_INPUTS),
            run(first + Layout.INPUTS, 1))
        .flatMapToInt(Arrays::stream)
        .toArray();
  }

  private static List<int[]> layer(int layer, int count) {
    return eachHead().map(head -> run(Heads.layers(head) + layer, count)).toList();
  }

  private static int[] run(int first, int count) {
    return IntStream.range(first, first + count).toArray();
  }
}

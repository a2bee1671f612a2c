package tengen.train.fit;

import java.util.Arrays;
import tengen.board.Board;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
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
  private final float[] cellLanes;
  private final int[] indexOfCell;

  /** By row of the follow-ups: its cell's lanes, negative for a far cell, and their weights. */
  private final int[] sources = new int[FollowUps.MOST_ROWS];

  private final int[] neighbourRows = new int[FollowUps.MOST_ROWS];
  private int policyRows;

  /** Reads the lanes of the pass that owns it, which holds only candidate cells. */
  ThreatLook(Model model, float[] cellLanes, int[] indexOfCell) {
    this.model = model;
    this.cellLanes = cellLanes;
    this.indexOfCell = indexOfCell;
  }

  void forward(Board board, FollowUps threats, int head) {
    threats.collect();
    Arrays.fill(logits, 0);
    Arrays.fill(inputs, 0);
    Arrays.fill(lanes, 0, threats.count() * LANES, 0);
    policyRows = model.use(Heads.threatPolicy(head), 2);
    for (int i = 0; i < threats.count(); i++) {
      int side = i < threats.own() ? 0 : 1;
      int at = i * LANES;
      for (int n = threats.starts[i]; n < threats.starts[i + 1]; n++) {
        model.use(FIRST + FollowUps.rowOf(threats.entries[n]) / LANES);
        int cell = FollowUps.cellOf(threats.entries[n]);
        boolean near = (board.candidates(cell >> 6) >>> cell & 1) != 0;
        sources[n] = near ? indexOfCell[cell] * Layout.CELL_LANES : -1;
        if (near) {
          int row = FollowUps.neighbourRows(threats.entries[n], side) / LANES;
          neighbourRows[n] = model.use(Layout.FIRST_NEIGHBOUR_ROW + row, 2);
          for (int view = 0; view < 2; view++) {
            int source = sources[n] + (side ^ view) * LANES;
            int weight = neighbourRows[n] + view * LANES;
            ThreatRows.addProduct(lanes, at, model.weights, weight, cellLanes, source);
          }
        }
      }
      ThreatRows.lanes(model.weights, Model.offset(FIRST), threats, i, lanes);
      ThreatRows.pool(lanes, at, inputs, 2 * side * LANES, GREATEST_SCALE);
      logits[threats.cells[i]] += RowMath.dot(lanes, at, model.weights, policyRows + side * LANES);
      logitsBack[threats.cells[i]] = 0;
    }
  }

  void backward(FollowUps threats, float[] cellsBack) {
    for (int i = 0; i < threats.count(); i++) {
      int side = i < threats.own() ? 0 : 1;
      int at = i * LANES;
      float logitBack = logitsBack[threats.cells[i]];
      RowMath.add(model.gradients, policyRows + side * LANES, lanes, at, logitBack);
      ThreatRows.poolBack(lanes, at, inputs, inputsBack, 2 * side * LANES, GREATEST_SCALE, back);
      RowMath.add(back, 0, model.weights, policyRows + side * LANES, logitBack);
      ThreatRows.lanesBack(model.gradients, Model.offset(FIRST), threats, i, lanes, back);
      for (int n = threats.starts[i]; n < threats.starts[i + 1]; n++) {
        for (int view = 0; view < 2 && sources[n] >= 0; view++) {
          int source = sources[n] + (side ^ view) * LANES;
          int weight = neighbourRows[n] + view * LANES;
          ThreatRows.addProduct(model.gradients, weight, back, 0, cellLanes, source);
          ThreatRows.addProduct(cellsBack, source, back, 0, model.weights, weight);
        }
      }
    }
  }
}

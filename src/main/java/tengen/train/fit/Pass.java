package tengen.train.fit;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.eval.Blocks;
import tengen.eval.FollowUps;
import tengen.eval.Heads;
import tengen.eval.Layout;
import tengen.rules.Size;

/** One position through the float network and back: the twin of the engine's evaluator. */
final class Pass {
  private static final int LANES = Layout.LANES;
  private static final int CELL_LANES = Layout.CELL_LANES;
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;
  private static final Blocks MOST_BLOCKS =
      Blocks.of(Size.square(Size.MAX_SIDE), Layout.BLOCK_SIDE, Layout.BLOCK_SIDE);

  /** The engine's logits have a limited range, so the loss holds their log-sum near this. */
  private static final float LOGIT_LEVEL = 6;

  private static final float LEVEL_WEIGHT = 0.005f;

  /** The logit of the last position's value, and of each of its moves. */
  float value;

  final int[] moves = new int[MOST_CELLS];
  final float[] logits = new float[MOST_CELLS];
  int moveCount;

  /** Plain cross-entropies, for the reports: the {@link Objective} is what is trained. */
  double valueLoss;

  double policyLoss;
  boolean policyAgrees;
  final float[] hidden = new float[LANES];
  final SecondLook secondLook;
  final Swings swings;

  private final ThreatLook threatLook;
  private final Model model;
  private final float[] weights;
  private final float[] gradients;
  private final Boards boards = new Boards();
  private final int[] cells = new int[MOST_CELLS];
  private final int[] indexOfCell = new int[MOST_CELLS];
  private final int[] viewBlocks = new int[2 * MOST_CELLS];
  private final int[] packedRows = new int[Layout.CELL_ROWS];

  /** By view: two to a cell, the side to move's first. */
  private final int[] rows = new int[2 * MOST_CELLS * Layout.CELL_ROWS];

  private final float[] lanes = new float[MOST_CELLS * CELL_LANES];
  private final float[] lanesBack = new float[MOST_CELLS * CELL_LANES];
  private final float[] pools = new float[MOST_BLOCKS.length() + MOST_BLOCKS.row()];
  private final float[] regions = new float[MOST_BLOCKS.length()];
  private final float[] inputs = new float[Layout.INPUTS];
  private final float[] inputsBack = new float[Layout.INPUTS];
  private final float[] hiddenBack = new float[LANES];
  private final float[] deep = new float[LANES];
  private final float[] deepBack = new float[LANES];
  private final float[] policy = new float[CELL_LANES];
  private final float[] policyBack = new float[CELL_LANES];
  private final float[] logitsBack = new float[MOST_CELLS];
  private int cellCount;
  private Blocks blocks = MOST_BLOCKS;
  private @Nullable FollowUps threats;
  private int head;
  private int threatHead;
  private float valueBack;

  Pass(Model model) {
    this.model = model;
    weights = model.weights;
    gradients = model.gradients;
    swings = new Swings(model);
    threatLook = new ThreatLook(model, lanes, indexOfCell);
    secondLook = new SecondLook(model, lanes, indexOfCell);
  }

  /**
   * Returns the loss. The blocks are moved by the shifts, from 0 to 2, which makes one position
   * many; the engine's own are at 0.
   */
  double forward(Sample sample, int shiftX, int shiftY) {
    Boards.Table table = boards.replay(sample.game(), sample.ply());
    Board board = table.board();
    cellCount = table.forced().candidates(cells, 0);
    int number = Heads.of(board);
    head = model.use(Heads.layers(number), Layout.HEAD_ROWS);
    threatHead = model.use(Heads.threatInputs(number), Layout.THREAT_INPUTS);
    trunk(board, shiftX, shiftY);
    threats = table.threats();
    threatLook.forward(board, threats, number);
    layer(Layout.HIDDEN_LAYER, inputs, hidden, 0);
    RowMath.weigh(weights, threatHead, threatLook.inputs, hidden, 0);
    keepActive(hidden, hidden);
    layer(Layout.DEEP_LAYER, hidden, deep, 0);
    keepActive(deep, deep);
    model.layers.observe(inputs, threatLook.inputs, hidden, deep);
    int valueRow = head + Layout.VALUE_LAYER * LANES;
    value =
        RowMath.dot(hidden, 0, weights, valueRow)
            + RowMath.dot(deep, 0, weights, valueRow + LANES)
            + weights[valueRow + 2 * LANES];
    valueLoss = Objective.crossEntropy(value, sample.value());
    valueBack = (float) Objective.valueSlope(value, sample.value());
    moveCount = table.moves(moves);
    double swingLoss = swings.forward(number, hidden, deep, value, sample.score());
    return Objective.valueLoss(value, sample.value()) + swingLoss + policy(sample, board);
  }

  private void trunk(Board board, int shiftX, int shiftY) {
    int width = board.geometry().size().width();
    int combinationRows = Layout.combinationRows(board.rule());
    blocks = Blocks.of(board.geometry().size(), shiftX, shiftY);
    Arrays.fill(pools, 0, blocks.length() + blocks.row(), 0);
    for (int i = 0; i < cellCount; i++) {
      int cell = cells[i];
      int block = blocks.offset(cell % width + shiftX, cell / width + shiftY);
      indexOfCell[cell] = i;
      Layout.cellRows(board, cell, packedRows, 0, combinationRows);
      for (int view = 0; view < 2; view++) {
        viewBlocks[2 * i + view] = block + view * LANES;
        int first = (2 * i + view) * Layout.CELL_ROWS;
        for (int row = 0; row < Layout.CELL_ROWS; row++) {
          rows[first + row] = model.use(packedRows[row] >>> 16 * (view ^ board.toMove()) & 0xFFFF);
        }
      }
    }
    RowMath.views(weights, rows, 2 * cellCount, lanes, viewBlocks, pools);
    RowMath.pool(pools, blocks, regions, inputs);
  }

  private double policy(Sample sample, Board board) {
    layer(Layout.POLICY_LAYERS, hidden, policy, 0);
    layer(Layout.POLICY_LAYERS + LANES + 1, hidden, policy, LANES);
    int listed = moveCount;
    moveCount = 0;
    int target = -1;
    for (int i = 0; i < listed; i++) {
      if ((board.candidates(moves[i] >> 6) >>> moves[i] & 1) != 0) {
        int at = indexOfCell[moves[i]] * CELL_LANES;
        target = moves[i] == sample.bestMove() ? moveCount : target;
        moves[moveCount] = moves[i];
        logits[moveCount] =
            RowMath.dot(lanes, at, policy, 0)
                + RowMath.dot(lanes, at + LANES, policy, LANES)
                + threatLook.logits[moves[i]];
        moveCount++;
      }
    }
    secondLook.forward(board, moves, moveCount, logits);
    return policyLoss(sample, target);
  }

  private double policyLoss(Sample sample, int target) {
    int likeliest = 0;
    for (int i = 0; i < moveCount; i++) {
      likeliest = logits[i] > logits[likeliest] ? i : likeliest;
    }
    policyAgrees = likeliest == target;
    if (target < 0 || !sample.teachesPolicy()) {
      policyLoss = Double.NaN;
      return 0;
    }
    float sum = 0;
    for (int i = 0; i < moveCount; i++) {
      logitsBack[i] = (float) Math.exp(logits[i] - logits[likeliest]);
      sum += logitsBack[i];
    }
    double logSum = logits[likeliest] + Math.log(sum);
    float weight = (float) Objective.policyWeight(value, sample.value());
    double drift = logSum - LOGIT_LEVEL;
    for (int i = 0; i < moveCount; i++) {
      logitsBack[i] *= (float) (weight + 2 * LEVEL_WEIGHT * drift) / sum;
    }
    logitsBack[target] -= weight;
    policyLoss = logSum - logits[target];
    return weight * policyLoss + LEVEL_WEIGHT * drift * drift;
  }

  /** Adds the gradient of the last {@link #forward} to the model's. */
  void backward() {
    Arrays.fill(lanesBack, 0, cellCount * CELL_LANES, 0);
    Arrays.fill(hiddenBack, 0);
    if (!Double.isNaN(policyLoss)) {
      policyBackward();
    }
    int valueRow = head + Layout.VALUE_LAYER * LANES;
    RowMath.add(gradients, valueRow, hidden, 0, valueBack);
    RowMath.add(gradients, valueRow + LANES, deep, 0, valueBack);
    gradients[valueRow + 2 * LANES] += valueBack;
    Arrays.fill(deepBack, 0);
    RowMath.add(deepBack, 0, weights, valueRow + LANES, valueBack);
    swings.backward(hidden, hiddenBack, deep, deepBack);
    keepActive(deep, deepBack);
    layerBack(Layout.DEEP_LAYER, hidden, hiddenBack, deepBack, 0);
    RowMath.add(hiddenBack, 0, weights, valueRow, valueBack);
    keepActive(hidden, hiddenBack);
    Arrays.fill(inputsBack, 0);
    layerBack(Layout.HIDDEN_LAYER, inputs, inputsBack, hiddenBack, 0);
    Arrays.fill(threatLook.inputsBack, 0);
    RowMath.weighBack(model, threatHead, threatLook.inputs, threatLook.inputsBack, hiddenBack, 0);
    threatLook.backward(Objects.requireNonNull(threats), lanesBack);
    RowMath.regionsBack(regions, blocks, inputsBack);
    RowMath.blocksBack(pools, blocks, regions);
    RowMath.viewsBack(gradients, rows, 2 * cellCount, lanes, lanesBack, viewBlocks, pools);
  }

  /** Zeroes the values of the units that are not above zero. */
  private static void keepActive(float[] units, float[] values) {
    for (int i = 0; i < LANES; i++) {
      values[i] = units[i] > 0 ? values[i] : 0;
    }
  }

  private void policyBackward() {
    secondLook.backward(logitsBack, lanesBack);
    Arrays.fill(policyBack, 0);
    for (int i = 0; i < moveCount; i++) {
      int at = indexOfCell[moves[i]] * CELL_LANES;
      threatLook.logitsBack[moves[i]] = logitsBack[i];
      for (int half = 0; half < CELL_LANES; half += LANES) {
        RowMath.add(lanesBack, at + half, policy, half, logitsBack[i]);
        RowMath.add(policyBack, half, lanes, at + half, logitsBack[i]);
      }
    }
    layerBack(Layout.POLICY_LAYERS, hidden, hiddenBack, policyBack, 0);
    layerBack(Layout.POLICY_LAYERS + LANES + 1, hidden, hiddenBack, policyBack, LANES);
  }

  private void layer(int layer, float[] in, float[] out, int at) {
    System.arraycopy(weights, head + (layer + in.length) * LANES, out, at, LANES);
    RowMath.weigh(weights, head + layer * LANES, in, out, at);
  }

  private void layerBack(int layer, float[] in, float[] inBack, float[] outBack, int at) {
    RowMath.add(gradients, head + (layer + in.length) * LANES, outBack, at, 1);
    RowMath.weighBack(model, head + layer * LANES, in, inBack, outBack, at);
  }
}

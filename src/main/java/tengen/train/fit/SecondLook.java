package tengen.train.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import tengen.board.Board;
import tengen.eval.Layout;
import tengen.eval.Neighbours;
import tengen.rules.Size;

/** The policy's second look at its likely moves, in floats, forward and back. */
final class SecondLook {
  private static final int LANES = Layout.LANES;
  private static final int CELL_LANES = Layout.CELL_LANES;
  private static final int MOST_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

  /** By move: how far its first logit lay above the least that gets a second look. */
  final float[] leads = new float[MOST_CELLS];

  private final Model model;
  private final float[] lanes;
  private final int[] indexOfCell;
  private final Map<Size, short[]> neighbourTables = new HashMap<>();

  /** By line, four to each move that was looked at. */
  private final int[] owners = new int[4 * MOST_CELLS];

  private final int[] gates = new int[4 * MOST_CELLS];
  private final int[] ends = new int[4 * MOST_CELLS];
  private final float[] sums = new float[4 * MOST_CELLS * CELL_LANES];

  /** The offsets of the lanes that each line summed; a line's stop at its place in ends. */
  private final int[] sources = new int[MOST_CELLS * Neighbours.PER_CELL];

  private int lines;

  /** Reads the lanes of the pass that owns it, which holds only candidate cells. */
  SecondLook(Model model, float[] lanes, int[] indexOfCell) {
    this.model = model;
    this.lanes = lanes;
    this.indexOfCell = indexOfCell;
  }

  /** Adds to the logits of the likely moves. */
  void forward(Board board, int[] moves, int count, float[] logits) {
    float best = -Float.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, logits[i]);
    }
    short[] neighbours = neighbourTables.computeIfAbsent(board.geometry().size(), Neighbours::of);
    lines = 0;
    for (int i = 0; i < count; i++) {
      leads[i] = logits[i] - (best - Layout.SECOND_LOOK_MARGIN);
      for (int direction = 0; direction < 4 && leads[i] > 0; direction++) {
        owners[lines] = i;
        logits[i] += line(board, neighbours, moves[i], direction);
      }
    }
  }

  private float line(Board board, short[] neighbours, int cell, int direction) {
    int area = neighbours.length / Neighbours.PER_CELL;
    int at = lines * CELL_LANES;
    int end = lines == 0 ? 0 : ends[lines - 1];
    Arrays.fill(sums, at, at + CELL_LANES, 0);
    for (int i = 0; i < Neighbours.PER_LINE; i++) {
      int other = neighbours[cell * Neighbours.PER_CELL + direction * Neighbours.PER_LINE + i];
      if (other < area && (board.candidates(other >> 6) >>> other & 1) != 0) {
        int source = indexOfCell[other] * CELL_LANES;
        sources[end++] = source;
        RowMath.add(sums, at, lanes, source, Layout.LINE_SCALE);
        RowMath.add(sums, at + LANES, lanes, source + LANES, Layout.LINE_SCALE);
      }
    }
    int row = Layout.gateRow(board, Layout.variant(board.rule(), board.toMove()), cell, direction);
    gates[lines] = Model.offset(row);
    ends[lines++] = end;
    return RowMath.dot(sums, at, model.weights, model.use(row))
        + RowMath.dot(sums, at + LANES, model.weights, model.use(row + 1));
  }

  /** Passes the logits' gradients on to the gates and the lanes. */
  void backward(float[] logitsBack, float[] lanesBack) {
    for (int line = 0; line < lines; line++) {
      float back = logitsBack[owners[line]];
      for (int view = 0; view < CELL_LANES; view += LANES) {
        int gate = gates[line] + view;
        RowMath.add(model.gradients, gate, sums, line * CELL_LANES + view, back);
        for (int i = line == 0 ? 0 : ends[line - 1]; i < ends[line]; i++) {
          RowMath.add(lanesBack, sources[i] + view, model.weights, gate, back * Layout.LINE_SCALE);
        }
      }
    }
  }
}

package tengen.eval;

import tengen.board.Board;
import tengen.board.Combination;
import tengen.board.LineClass;
import tengen.board.Shape;
import tengen.rules.Internal;
import tengen.rules.Rule;

/**
 * Where each weight of the network lives; the engine and the trainer both read cells through it.
 * All weights are rows of {@link #LANES}. A cell is seen once by each colour, and each view is the
 * clipped sum of six trunk rows: four line shapes, and its own and the enemy's combination.
 */
public final class Layout {
  public static final int LANES = 32;

  /** The lanes of a cell: Black's view, then White's. */
  public static final int CELL_LANES = 2 * LANES;

  /** The trunk rows that make one view of a cell. */
  public static final int CELL_ROWS = 6;

  /** Freestyle, standard, renju as Black, renju as White, and both caros. */
  public static final int VARIANTS = 5;

  public static final int RENJU_BLACK = 2;

  /** Shapes, less mirror images. Straight lines come first, then diagonals. */
  public static final int SHAPE_ROWS = Shape.HALVES * (Shape.HALVES + 1) / 2;

  public static final int FIRST_COMBINATION_ROW = 2 * SHAPE_ROWS;
  public static final int FIRST_GATE_ROW = FIRST_COMBINATION_ROW + VARIANTS * 2 * Combination.COUNT;
  public static final int TRUNK_ROWS =
      FIRST_GATE_ROW + VARIANTS * 2 * LineClass.COUNT * LineClass.COUNT * 2;

  /** A view's lane is clipped to between zero and this. */
  public static final float CELL_LIMIT = 4;

  /** Cells are summed over square blocks of this side, and every two by two blocks are a region. */
  public static final int BLOCK_SIDE = 3;

  /** What a region's sum has over this shows that a lane's cells lie close together. */
  public static final float REGION_THRESHOLD = 3;

  /**
   * For the side to move and then the other: the sum of all cells, and a quarter of the regions'
   * excess, as each cell lies in four.
   */
  public static final int INPUTS = 4 * LANES;

  public static final float INPUT_SCALE = 1f / 8;

  /** Each variant has a head for its turn to move. A layer is its weight rows and then a bias. */
  public static final int HIDDEN_LAYER = 0;

  /** Two layers from the hidden units: the weights that a move's own and enemy views get. */
  public static final int POLICY_LAYERS = HIDDEN_LAYER + INPUTS + 1;

  /** A second hidden layer, for the value alone. */
  public static final int DEEP_LAYER = POLICY_LAYERS + 2 * (LANES + 1);

  /** A row of weights for each hidden layer, then a row whose first lane is the bias. */
  public static final int VALUE_LAYER = DEEP_LAYER + LANES + 1;

  public static final int HEAD_ROWS = VALUE_LAYER + 3;

  /** A move whose logit is within this of the best gets a second look, along its lines. */
  public static final float SECOND_LOOK_MARGIN = 3;

  /** That look weighs the sum of a line's cells, times this, by the line's gate. */
  public static final float LINE_SCALE = 0.25f;

  /** The rows of format 1: the trunk, then each variant's head. */
  @Internal public static final int FIRST_FOLLOW_UP_ROW = TRUNK_ROWS + VARIANTS * HEAD_ROWS;

  /**
   * Format 2 goes on with the rows of the {@link FollowUps}, then for each variant the weights that
   * a threat's lanes get in the policy: the mover's own threat's, and the enemy's.
   */
  @Internal
  public static final int FIRST_THREAT_POLICY_ROW =
      FIRST_FOLLOW_UP_ROW + VARIANTS * FollowUps.VARIANT_ROWS;

  /** For the side to move and then the other: the sum of its threats' lanes, and their greatest. */
  @Internal public static final int THREAT_INPUTS = 4 * LANES;

  /** The greatest of a lane counts this many times as an input, to be of a sum's size. */
  @Internal public static final int GREATEST_WEIGHT = 4;

  /** Then come each variant's weights from the threat inputs to the hidden units. */
  @Internal public static final int FIRST_THREAT_HEAD_ROW = FIRST_THREAT_POLICY_ROW + VARIANTS * 2;

  /**
   * Then each variant's rows for how far a search may fall below the value, and rise above it: for
   * each of the two a row of weights on each hidden layer, then a row whose first lanes are biases.
   */
  @Internal
  public static final int FIRST_SWING_ROW = FIRST_THREAT_HEAD_ROW + VARIANTS * THREAT_INPUTS;

  @Internal public static final int SWING_ROWS = 5;

  /** A swing's output is the logarithm of its expected size in these logits. */
  @Internal public static final float USUAL_SWING = 0.3f;

  /** Format 3 goes on with the weights that a threat gives to the lanes of its linked cells. */
  @Internal public static final int FIRST_NEIGHBOUR_ROW = FIRST_SWING_ROW + VARIANTS * SWING_ROWS;

  /** Those weights count this many times, so that their products have room in 16 bits. */
  @Internal public static final int NEIGHBOUR_WEIGHT = 2;

  /** Last, a second set of {@link Heads}. */
  @Internal
  public static final int FIRST_UNDER_THREE_ROW =
      FIRST_NEIGHBOUR_ROW + VARIANTS * FollowUps.VARIANT_NEIGHBOUR_ROWS;

  @Internal public static final int ROWS = FIRST_UNDER_THREE_ROW + VARIANTS * Heads.ROWS;

  /** By shape: its row as Black sees it, and in the high half as White does. */
  private static final int[] SHAPE_PAIRS = shapePairs();

  private static final int BOTH_HALVES = 0x10001;

  private Layout() {}

  /** How many rows a network of this format has. */
  @Internal
  public static int rows(int format) {
    return format == 1 ? FIRST_FOLLOW_UP_ROW : format == 2 ? FIRST_NEIGHBOUR_ROW : ROWS;
  }

  public static int variant(Rule rule, int colour) {
    return switch (rule) {
      case FREESTYLE -> 0;
      case STANDARD -> 1;
      case RENJU -> RENJU_BLACK + colour;
      case CARO, CARO5 -> 4;
    };
  }

  /** The row of a straight line between two halves, in which black stones are the viewer's own. */
  public static int shapeRow(int half, int otherHalf) {
    int high = Math.max(half, otherHalf);
    return high * (high + 1) / 2 + Math.min(half, otherHalf);
  }

  /** The first row of a variant's own combinations; those of the enemy follow them. */
  public static int combinationRow(int variant) {
    return FIRST_COMBINATION_ROW + variant * 2 * Combination.COUNT;
  }

  /** The gate of a line of these classes: a row for the mover's view, then one for the enemy's. */
  public static int gateRow(int variant, int diagonal, int ownClass, int enemyClass) {
    int line = ((variant * 2 + diagonal) * LineClass.COUNT + ownClass) * LineClass.COUNT;
    return FIRST_GATE_ROW + (line + enemyClass) * 2;
  }

  /** The gate of one line of a move by the side to move. */
  public static int gateRow(Board board, int variant, int cell, int direction) {
    int us = board.toMove();
    return gateRow(
        variant,
        direction / 2,
        board.lineClass(cell, direction, us),
        board.lineClass(cell, direction, us ^ 1));
  }

  /** The last argument of {@link #cellRows} under this rule. */
  public static int combinationRows(Rule rule) {
    return combinationRow(variant(rule, Board.BLACK))
        | combinationRow(variant(rule, Board.WHITE)) << 16;
  }

  /** Writes the {@link #CELL_ROWS} of an empty cell: Black's in the low halves, White's above. */
  public static void cellRows(Board board, int cell, int[] out, int at, int combinationRows) {
    out[at] = SHAPE_PAIRS[board.shape(cell, 0)];
    out[at + 1] = SHAPE_PAIRS[board.shape(cell, 1)];
    out[at + 2] = SHAPE_PAIRS[board.shape(cell, 2)] + SHAPE_ROWS * BOTH_HALVES;
    out[at + 3] = SHAPE_PAIRS[board.shape(cell, 3)] + SHAPE_ROWS * BOTH_HALVES;
    int both = board.combination(cell, Board.BLACK) | board.combination(cell, Board.WHITE) << 16;
    out[at + 4] = combinationRows + both;
    out[at + 5] = combinationRows + Integer.rotateLeft(both, 16) + Combination.COUNT * BOTH_HALVES;
  }

  private static int[] shapePairs() {
    int[] swapped = new int[Shape.HALVES];
    for (int half = 0; half < Shape.HALVES; half++) {
      swapped[half] = Shape.swapColours(half);
    }
    int[] pairs = new int[Shape.COUNT];
    for (int before = 0; before < Shape.HALVES; before++) {
      for (int after = 0; after <= before; after++) {
        int pair = shapeRow(before, after) | shapeRow(swapped[before], swapped[after]) << 16;
        pairs[before * Shape.HALVES + after] = pair;
        pairs[after * Shape.HALVES + before] = pair;
      }
    }
    return pairs;
  }
}

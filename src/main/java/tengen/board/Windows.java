package tengen.board;

import tengen.rules.Rule;

/**
 * One number for all that a rule can see along a line from an empty cell: its {@link Shape} in the
 * low bits, and above them the same code for the rule's own reach. Each cell is a digit of both, so
 * a stone changes a window by a sum that depends only on its colour and distance.
 */
final class Windows {
  private static final int SHAPE_BITS = 14;

  /** How many cells each way decide a line's class. */
  final int reach;

  private final int halves;

  /** By the code at full reach: Black's {@link LineClass}, and White's above four bits. */
  private final byte[] classes;

  /** By five black bits and five white bits, nearest first: that half's part of a window. */
  private final int[] before = new int[1024];

  private final int[] after = new int[1024];

  Windows(Rule rule, LineTable black, LineTable white) {
    reach = rule == Rule.FREESTYLE ? Shape.REACH : HalfLine.REACH;
    halves = reach == Shape.REACH ? Shape.HALVES : 3 * Shape.HALVES + 1;
    int[] blackStates = new int[halves];
    int[] whiteStates = new int[halves];
    for (int bits = 0; bits < after.length; bits++) {
      int half = Shape.half(bits & 31, bits >> 5, reach);
      int shape = Shape.half(bits & 31, bits >> 5, Shape.REACH);
      before[bits] = half * halves << SHAPE_BITS | shape * Shape.HALVES;
      after[bits] = half << SHAPE_BITS | shape;
      blackStates[half] = HalfLine.of(bits & 31, bits >> 5);
      whiteStates[half] = HalfLine.of(bits >> 5, bits & 31);
    }
    classes = new byte[halves * halves];
    for (int half = 0; half < halves; half++) {
      addClasses(half, black, blackStates, 0);
      addClasses(half, white, whiteStates, 4);
    }
  }

  private void addClasses(int first, LineTable table, int[] states, int shift) {
    int row = LineTable.line(states[first], 0);
    for (int second = 0; second < halves; second++) {
      classes[first * halves + second] |= (byte) (table.classes[row + states[second]] << shift);
    }
  }

  /** Of the eleven cells whose lowest bits these are. A cell set in both is the edge. */
  int of(int black, int white) {
    return before[HalfLine.mirror(black) | HalfLine.mirror(white) << 5]
        + after[black >>> 6 & 31 | white >>> 1 & 0x3E0];
  }

  /** What a stone adds to the window of a cell this many steps after it, or before it. */
  int change(int colour, int steps) {
    int digit = colour + 1;
    for (int i = 1; i < Math.abs(steps); i++) {
      digit *= 3;
    }
    int shape = Math.abs(steps) <= Shape.REACH ? digit : 0;
    return steps > 0
        ? digit * halves << SHAPE_BITS | shape * Shape.HALVES
        : digit << SHAPE_BITS | shape;
  }

  /** Black's line class, and White's above 16 bits. */
  int classes(int window) {
    return (classes[window >>> SHAPE_BITS] & 0xFF) * 0x1001 & 0x000F000F;
  }

  static int shape(int window) {
    return window & (1 << SHAPE_BITS) - 1;
  }
}

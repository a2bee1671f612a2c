package tengen.board;

import tengen.rules.Internal;
import tengen.rules.Rule;

/**
 * The exact contents of the four cells on each side of an empty cell, whatever the rule. A half is
 * its cells up to the edge, nearest first, as a bijective base-3 number; a shape is two halves.
 */
public final class Shape {
  public static final int REACH = 4;
  public static final int HALVES = 121;
  public static final int COUNT = HALVES * HALVES;

  private static final int EMPTY = 1;
  private static final int BLACK = 2;
  private static final int WHITE = 3;

  private Shape() {}

  private static int half(int black, int white) {
    return half(black, white, REACH);
  }

  /** Bit 0 of each mask is the nearest cell; a cell set in both is the edge. */
  static int half(int black, int white, int reach) {
    int half = 0;
    for (int i = Integer.numberOfTrailingZeros(black & white | 1 << reach) - 1; i >= 0; i--) {
      half = half * 3 + ((black >> i & 1) != 0 ? BLACK : (white >> i & 1) != 0 ? WHITE : EMPTY);
    }
    return half;
  }

  /** The same half with the colours exchanged. */
  public static int swapColours(int half) {
    return half(mask(half, WHITE), mask(half, BLACK));
  }

  /** The half as if the edge came after this many cells. */
  public static int nearest(int half, int cells) {
    return half(mask(half, BLACK) | 1 << cells, mask(half, WHITE) | 1 << cells);
  }

  /** The freestyle {@link LineClass} that this colour has between two halves. */
  public static int freestyleClass(int before, int after, int colour) {
    int own = colour == Board.BLACK ? BLACK : WHITE;
    int enemy = BLACK + WHITE - own;
    int line =
        LineTable.line(
            HalfLine.of(mask(before, own), mask(before, enemy)),
            HalfLine.of(mask(after, own), mask(after, enemy)));
    return Patterns.of(Rule.FREESTYLE).lines[colour].classes[line];
  }

  /** The cells of a half that hold this colour or lie off the board; bit 0 is the nearest. */
  @Internal
  public static int stonesOrEdge(int half, int colour) {
    return mask(half, colour == Board.BLACK ? BLACK : WHITE);
  }

  /** The cells that hold this digit, and those from the edge on. */
  private static int mask(int half, int digit) {
    int mask = 0;
    int i = 0;
    for (int rest = half; rest > 0; rest = (rest - 1) / 3) {
      mask |= (rest - 1) % 3 + 1 == digit ? 1 << i : 0;
      i++;
    }
    return (mask | -1 << i) & (1 << HalfLine.REACH) - 1;
  }
}

package tengen.eval;

import tengen.board.Geometry;
import tengen.board.Shape;
import tengen.rules.Direction;
import tengen.rules.Size;

/**
 * The 32 cells in line with a threat, each as a bit of a long. Two directions take the lowest bit
 * of every four, and the other two the next, so that a place's bit also finds its {@link Links
 * link}.
 */
final class Places {
  static final int PER_LINE = 2 * Shape.REACH;

  /** Those of the first two directions. */
  private static final long FIRST = 0x1111111111111111L;

  private static final long ALL = 3 * FIRST;
  private static final int NEAR_STEPS = 3;

  /** A spot is a cell of a board so wide that the difference of two tells their direction. */
  private static final int SPOT_ROW = 2 * Size.MAX_SIDE;

  private static final int SPOTS = SPOT_ROW * SPOT_ROW;

  /**
   * By the difference of two spots: the place's bit less two if they are near and in line. Zero
   * thus stands for a bit that no place has.
   */
  private static final byte[] NEAR = new byte[SPOTS];

  static {
    for (Direction direction : Direction.values()) {
      for (int place = 1; place <= 2 * NEAR_STEPS; place++) {
        int spots = steps(place) * (direction.dy() * SPOT_ROW + direction.dx());
        NEAR[spots & SPOTS - 1] = (byte) (bit(direction.ordinal(), place) - 2);
      }
    }
  }

  private Places() {}

  /** Those whose link is {@link Links#strong}, given the links of each two directions. */
  static long strong(long firstLinks, long lastLinks, long closedThrees) {
    return Links.strong(firstLinks, closedThrees) & FIRST
        | (Links.strong(lastLinks, closedThrees) & FIRST) << 1;
  }

  /** The link of the place with this bit, chosen without a branch. */
  static int link(long firstLinks, long lastLinks, int bit) {
    long links = firstLinks ^ (firstLinks ^ lastLinks << 1) & -(bit & 1);
    return (int) (links >>> bit) & Links.COUNT - 1;
  }

  /** The distance of one of a line's cells, from -4 to 4. */
  static int steps(int place) {
    return place - Shape.REACH + place / Shape.REACH;
  }

  private static int bit(int direction, int place) {
    return 4 * (direction % 2 * PER_LINE + place) + direction / 2;
  }

  /** By bit: the difference in cells, and in the high half its {@link Strengths#linesBefore}. */
  static long[] offsets(Geometry geometry) {
    long[] offsets = new long[Long.SIZE];
    for (int direction = 0; direction < 4; direction++) {
      for (int place = 0; place < PER_LINE; place++) {
        offsets[bit(direction, place)] =
            (long) Strengths.linesBefore(direction) << 32
                | Integer.toUnsignedLong(steps(place) * geometry.step(direction));
      }
    }
    return offsets;
  }

  /** By cell. */
  static int[] spots(Size size) {
    int[] spots = new int[size.area()];
    for (int cell = 0; cell < spots.length; cell++) {
      spots[cell] = cell / size.width() * SPOT_ROW + cell % size.width();
    }
    return spots;
  }

  /** Those within three steps of a spot, out of a list that a negative number ends. */
  static long near(int spot, int[] spots) {
    long near = 0;
    for (int i = 0; spots[i] >= 0; i++) {
      near |= 1L << NEAR[spots[i] - spot & SPOTS - 1];
    }
    return near << 2 & ALL;
  }
}

package tengen.board;

import java.util.Arrays;

/**
 * The stones along every line, and for each empty cell its four {@link Windows windows} and their
 * classes. A cell's record is left as it was when a stone lands on it.
 *
 * <p>A star is a set of cells round a move: 16 bits for each direction, of which bit 5 is the move.
 */
final class CellLines {
  private static final int CENTRE = LineTable.CENTRE;

  /** A cell's record: four windows, then the classes of both colours, four bits a line. */
  private static final int RECORD = 8;

  private static final int CLASSES = 4;
  private static final int ONE_LINE = 0x000F000F;

  /**
   * The bit of both colours' class that is set from a broken three up; the rest threaten nothing.
   */
  private static final int THREE_OR_MORE = LineClass.BROKEN_THREE << 16 | LineClass.BROKEN_THREE;

  private final Geometry geometry;
  private final Windows windows;
  private final int reachMask;

  /** By line and colour, one bit a cell from bit 5 up. The edge is set for both colours. */
  private final long[] planes;

  private final int[] records;

  /**
   * By colour and bit of a star: how far its window lies from the move's record, and in the high
   * half what the move adds to it.
   */
  private final long[] changes = new long[2 * Long.SIZE];

  /** By ply: the cells that its move changed, and by bit of that star their classes before. */
  private final long[] stars;

  private final int[] oldClasses;

  CellLines(Geometry geometry, Windows windows) {
    this.geometry = geometry;
    this.windows = windows;
    reachMask = (1 << 2 * windows.reach + 1) - 1 << CENTRE - windows.reach;
    int area = geometry.size().area();
    planes = new long[2 * geometry.lineCount];
    records = new int[area * RECORD];
    stars = new long[area];
    oldClasses = new int[area * Long.SIZE];
    for (int i = 0; i < changes.length; i++) {
      int direction = i / 16 % 4;
      int steps = i % 16 - CENTRE;
      int offset = steps * geometry.steps[direction] * RECORD + direction;
      changes[i] = (long) windows.change(i / Long.SIZE, steps) << 32 | offset & 0xFFFFFFFFL;
    }
  }

  /** Makes every cell an edge, until {@link #flip} opens it. */
  void clear() {
    Arrays.fill(planes, -1L);
    Arrays.fill(records, 0);
  }

  /** Changes the planes alone. */
  void flip(int cell, int colour) {
    for (int direction = 0; direction < 4; direction++) {
      int place = geometry.places[cell * 4 + direction];
      planes[(place >> 8) + colour] ^= 1L << (place & 0xFF) + CENTRE;
    }
  }

  /** Fills a cleared record from the planes. */
  void read(int cell) {
    for (int direction = 0; direction < 4; direction++) {
      int window = windows.of(bits(cell, direction, 0), bits(cell, direction, 1));
      records[cell * RECORD + direction] = window;
      records[cell * RECORD + CLASSES] |= windows.classes(window) << 4 * direction;
    }
  }

  /** Puts a stone on, and returns the star of the cells whose threats it may have changed. */
  long place(int cell, int colour, int ply) {
    long star = 0;
    for (int direction = 0; direction < 4; direction++) {
      int place = geometry.places[cell * 4 + direction];
      int line = place >> 8;
      planes[line + colour] |= 1L << CENTRE << place;
      star |=
          seeing((int) (planes[line] >>> place), (int) (planes[line + 1] >>> place))
              << 16 * direction;
    }
    stars[ply] = star;
    long threatened = 0;
    for (; star != 0; star &= star - 1) {
      int bit = Long.numberOfTrailingZeros(star);
      long change = changes[colour * Long.SIZE + bit];
      int at = cell * RECORD + (int) change;
      int window = records[at] + (int) (change >>> 32);
      int before = records[at & -RECORD | CLASSES];
      int shift = (at & 3) * 4;
      int old = before >>> shift & ONE_LINE;
      int now = windows.classes(window);
      oldClasses[ply * Long.SIZE + bit] = before;
      records[at] = window;
      records[at & -RECORD | CLASSES] = before ^ (old ^ now) << shift;
      // In sign bits: a branch here would be mispredicted several times a move.
      threatened |= (long) ((-(old ^ now) & -((old | now) & THREE_OR_MORE)) >>> 31) << bit;
    }
    return threatened;
  }

  /** The empty cells within reach of the centre, with no edge between. */
  private long seeing(int black, int white) {
    int edge = black & white;
    int beyond = edge & -2 << CENTRE;
    int between = (beyond & -beyond) - 1 & -1 << -Integer.numberOfLeadingZeros(edge & 31);
    return ~(black | white) & between & reachMask;
  }

  /** Takes back the last {@link #place}. */
  void lift(int cell, int colour, int ply) {
    for (long star = stars[ply]; star != 0; star &= star - 1) {
      int bit = Long.numberOfTrailingZeros(star);
      long change = changes[colour * Long.SIZE + bit];
      int at = cell * RECORD + (int) change;
      records[at] -= (int) (change >>> 32);
      records[at & -RECORD | CLASSES] = oldClasses[ply * Long.SIZE + bit];
    }
    flip(cell, colour);
  }

  /** The cell that a bit of a move's star stands for. */
  int cellAt(int move, int bit) {
    return move + ((int) changes[bit] >> 3);
  }

  /** Its {@link #classes} before the move of this ply. */
  int oldClasses(int ply, int bit) {
    return oldClasses[ply * Long.SIZE + bit];
  }

  int classes(int cell) {
    return records[cell * RECORD + CLASSES];
  }

  int shape(int cell, int direction) {
    return Windows.shape(records[cell * RECORD + direction]);
  }

  /** The cell's line as this colour's {@link LineTable} numbers it. */
  int line(int cell, int direction, int colour) {
    int own = bits(cell, direction, colour);
    int enemy = bits(cell, direction, colour ^ 1);
    return LineTable.line(
        HalfLine.of(HalfLine.mirror(own), HalfLine.mirror(enemy)),
        HalfLine.of(own >>> CENTRE + 1, enemy >>> CENTRE + 1));
  }

  /** A colour's plane from five cells before this one. */
  private int bits(int cell, int direction, int colour) {
    int place = geometry.places[cell * 4 + direction];
    return (int) (planes[(place >> 8) + colour] >>> place);
  }
}

package tengen.eval;

import java.util.Arrays;
import tengen.board.Board;
import tengen.board.Geometry;
import tengen.board.Shape;
import tengen.board.Threat;
import tengen.rules.Internal;

/**
 * The threats that either side could make now, and what could follow each: the network's look at
 * neighbouring cells. A threat is a cell that makes a three or a four. Its rows are one for the
 * cell itself, and one for each cell in line with it that would make a three or more with it, or is
 * a threat too and at most three steps away. Such a row stands for their {@link Links link} and
 * what that cell's other lines make. The engine and the trainer both read positions through this
 * class.
 */
@Internal
public final class FollowUps {
  /** For each side. So many clipped lanes still sum within 16 bits. */
  public static final int MOST_THREATS = 63;

  public static final int MOST_ROWS = 2 * MOST_THREATS * (1 + 4 * 8);

  /**
   * The rows of one variant: by link, then the first side's two best lines, then the other's best.
   */
  public static final int VARIANT_ROWS = Links.COUNT * Strengths.PAIRS * Strengths.COUNT;

  /**
   * By link, pair and side: the weights for the linked cell as the threat's owner sees it, and not.
   */
  public static final int VARIANT_NEIGHBOUR_ROWS = Links.COUNT * Strengths.PAIRS * 4;

  private static final int LINK_ROWS = Strengths.PAIRS * Strengths.COUNT;
  private static final int PAIR_SHIFT =
      Integer.numberOfTrailingZeros(Strengths.COUNT * Layout.LANES);

  /** The threats' cells, those of the side to move first. */
  public final int[] cells = new int[2 * MOST_THREATS];

  /** The rows of threat i, as offsets in lanes, run from {@code starts[i]} to the next start. */
  public final int[] starts = new int[2 * MOST_THREATS + 1];

  public final int[] rows = new int[MOST_ROWS];

  /** The cell that each of the {@link #rows} stands for. */
  public final int[] linked = new int[MOST_ROWS];

  private final Board board;
  private final Geometry geometry;
  private final int[] firstRows = new int[2];
  private final int[] links = new int[4];

  /** By direction, then each of the eight other cells of its line: the difference in cells. */
  private final int[] offsets = new int[4 * 8];

  /** By line and colour: a bit for each threat on it. */
  private final long[] onLine;

  private int own;
  private int count;

  public FollowUps(Board board) {
    this.board = board;
    geometry = board.geometry();
    onLine = new long[2 * geometry.lines()];
    for (int colour = Board.BLACK; colour <= Board.WHITE; colour++) {
      firstRows[colour] = Layout.variant(board.rule(), colour) * VARIANT_ROWS;
    }
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = Links.steps(i % 8) * geometry.step(i / 8);
    }
  }

  /** A row, counted from the first of the follow-ups. */
  public static int row(int variant, int link, int pair, int other) {
    return variant * VARIANT_ROWS + (link * Strengths.PAIRS + pair) * Strengths.COUNT + other;
  }

  /**
   * From one of the {@link #rows} to the two that weigh its cell's lanes, as an offset in lanes
   * from the first neighbour row. The side is 0 for a threat of the side to move.
   */
  public static int neighbourRows(int row, int side) {
    return (row >> PAIR_SHIFT << 2 | side << 1) * Layout.LANES;
  }

  /** How many of the threats belong to the side to move. */
  public int own() {
    return own;
  }

  public int count() {
    return count;
  }

  /** Reads the board as it is now. */
  public void collect() {
    Arrays.fill(onLine, 0);
    own = find(board.toMove(), 0);
    count = find(board.toMove() ^ 1, own);
    for (int i = 0; i < count; i++) {
      starts[i + 1] = list(cells[i], board.toMove() ^ (i < own ? 0 : 1), starts[i]);
    }
  }

  private int find(int colour, int from) {
    int end = from;
    for (int word = 0; word < geometry.words(); word++) {
      long threats =
          board.threatCells(colour, Threat.THREE, word)
              | board.threatCells(colour, Threat.DOUBLE_THREE, word)
              | board.threatCells(colour, Threat.FOUR, word)
              | board.threatCells(colour, Threat.FOUR_THREE, word)
              | board.threatCells(colour, Threat.OPEN_FOUR, word);
      for (; threats != 0 && end < from + MOST_THREATS; threats &= threats - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(threats);
        cells[end++] = cell;
        for (int direction = 0; direction < 4; direction++) {
          int place = geometry.place(cell, direction);
          onLine[(place >> 8) + colour] |= 1L << Shape.REACH << place;
        }
      }
    }
    return end;
  }

  private int list(int cell, int colour, int from) {
    int places = 0;
    for (int direction = 0; direction < 4; direction++) {
      int place = geometry.place(cell, direction);
      int near = (int) (onLine[(place >> 8) + colour] >>> place);
      links[direction] = Links.of(board.shape(cell, direction), colour);
      places |= (links[direction] & 0xFF | near & 0x0E | near >>> 1 & 0x70) << 8 * direction;
    }
    int first = firstRows[colour];
    int end = from;
    int here = Integer.rotateRight(board.classes(cell), 16 * colour);
    linked[end] = cell;
    rows[end++] = (first + Links.SELF * LINK_ROWS + Strengths.ofAll(here)) * Layout.LANES;
    for (; places != 0; places &= places - 1) {
      int bit = Integer.numberOfTrailingZeros(places);
      int link = Links.at(links[bit >> 3], bit & 7);
      int side = colour ^ Links.reply(link);
      int other = cell + offsets[bit];
      int classes = Integer.rotateRight(board.classes(other), 16 * side);
      linked[end] = other;
      rows[end++] = (first + link * LINK_ROWS + Strengths.across(classes, bit >> 3)) * Layout.LANES;
    }
    return end;
  }
}

package tengen.eval;

import tengen.board.Board;
import tengen.board.Threat;
import tengen.rules.Internal;

/**
 * The threats that either side could make now, and what could follow each: the network's look at
 * neighbouring cells. A threat is a cell that makes a three or a four. Its rows are one for the
 * cell itself, and one for each cell in line with it that would make an open three or more with it,
 * or is a threat too and at most three steps away. Such a row stands for their {@link Links link}
 * and what that cell's other lines make. The engine and the trainer both read positions through
 * this class.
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
  private static final int CELL_SHIFT = 20;
  private static final int ROW_BITS = (1 << CELL_SHIFT) - 1;

  /** The threats' cells, those of the side to move first. */
  public final int[] cells = new int[2 * MOST_THREATS];

  /** The entries of threat i run from {@code starts[i]} to the next start. */
  public final int[] starts = new int[2 * MOST_THREATS + 1];

  /** Each is a {@link #rowOf row} and the {@link #cellOf cell} that it stands for. */
  public final int[] entries = new int[MOST_ROWS];

  private final Board board;
  private final int[] firstRows = new int[2];
  private final long closedThrees;
  private final long[] offsets;
  private final int[] spotOfCell;

  /** Of one side's threats. */
  private final int[] spots = new int[MOST_THREATS + 1];

  private int own;
  private int count;

  /** As the latest format reads them. */
  public FollowUps(Board board) {
    this(board, false);
  }

  /** Formats 2 and 3 also link each cell that would make only a closed three with a threat. */
  FollowUps(Board board, boolean linksClosedThrees) {
    this.board = board;
    closedThrees = linksClosedThrees ? -1 : 0;
    offsets = Places.offsets(board.geometry());
    spotOfCell = Places.spots(board.geometry().size());
    for (int colour = Board.BLACK; colour <= Board.WHITE; colour++) {
      firstRows[colour] = Layout.variant(board.rule(), colour) * VARIANT_ROWS;
    }
  }

  /** A row, counted from the first of the follow-ups. */
  public static int row(int variant, int link, int pair, int other) {
    return variant * VARIANT_ROWS + (link * Strengths.PAIRS + pair) * Strengths.COUNT + other;
  }

  /** An entry's row, as an offset in lanes. */
  public static int rowOf(int entry) {
    return entry & ROW_BITS;
  }

  public static int cellOf(int entry) {
    return entry >>> CELL_SHIFT;
  }

  /**
   * The two rows that weigh the lanes of an entry's cell, as an offset in lanes from the first
   * neighbour row. The side is 0 for a threat of the side to move.
   */
  public static int neighbourRows(int entry, int side) {
    // A pair has eight follow-up rows, and four of these.
    return ((entry & ROW_BITS & -Strengths.COUNT * Layout.LANES) >> 1) + 2 * side * Layout.LANES;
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
    count = 0;
    add(board.toMove());
    own = count;
    add(board.toMove() ^ 1);
  }

  private void add(int colour) {
    int first = count;
    int found = find(colour);
    for (int i = first; i < first + found; i++) {
      starts[i + 1] = list(cells[i], Places.near(spots[i - first], spots), colour, starts[i]);
    }
    count += found;
  }

  private int find(int colour) {
    int found = 0;
    for (int word = 0; word < board.geometry().words(); word++) {
      long threats =
          board.threatCells(colour, Threat.THREE, word)
              | board.threatCells(colour, Threat.DOUBLE_THREE, word)
              | board.threatCells(colour, Threat.FOUR, word)
              | board.threatCells(colour, Threat.FOUR_THREE, word)
              | board.threatCells(colour, Threat.OPEN_FOUR, word);
      for (; threats != 0 && found < MOST_THREATS; threats &= threats - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(threats);
        cells[count + found] = cell;
        spots[found++] = spotOfCell[cell];
      }
    }
    spots[found] = -1;
    return found;
  }

  private int list(int cell, long near, int colour, int from) {
    long low = links(cell, 0, colour);
    long high = links(cell, 2, colour);
    int first = (cell << CELL_SHIFT) + firstRows[colour] * Layout.LANES;
    int turn = 16 * colour;
    int end = from;
    int here = Strengths.ofAll(Integer.rotateRight(board.classes(cell), turn));
    entries[end++] = first + (Links.SELF * LINK_ROWS + here) * Layout.LANES;
    long places = near | Places.strong(low, high, closedThrees);
    for (; places != 0; places &= places - 1) {
      int bit = Long.numberOfTrailingZeros(places);
      int link = Places.link(low, high, bit);
      long offset = offsets[bit];
      int entry = first + ((int) offset << CELL_SHIFT);
      int classes =
          Integer.rotateRight(board.classes(cellOf(entry)), turn ^ 16 * Links.reply(link));
      int strengths = Strengths.across(classes, (int) (offset >> 32));
      entries[end++] = entry + (link * LINK_ROWS + strengths) * Layout.LANES;
    }
    return end;
  }

  /** Of this direction and the next. */
  private long links(int cell, int direction, int colour) {
    return Links.of(board.shape(cell, direction), colour)
        | Links.of(board.shape(cell, direction + 1), colour) << 32;
  }
}

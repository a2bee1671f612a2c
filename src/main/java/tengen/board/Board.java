package tengen.board;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * A position that knows, for every empty cell, what a stone of either colour would make there.
 * Moves are unchecked and allocate nothing; the board does not notice that a game has ended.
 * Answers about a cell hold only while it is empty.
 */
public final class Board {
  public static final int BLACK = 0;
  public static final int WHITE = 1;
  public static final int NO_CELL = -1;

  private static final int CENTRE = LineTable.CENTRE;
  private static final int MOST_CHANGES = 8 * HalfLine.REACH;
  private static final long WHITE_TO_MOVE = 0x5851F42D4C957F2DL;

  /** A cell's record: four shapes, then the classes of both colours, four bits a line. */
  private static final int RECORD = 8;

  private static final int CLASSES = 4;

  /**
   * The bit of both colours' class that is set from a broken three up; the rest threaten nothing.
   */
  private static final int THREE_OR_MORE = LineClass.BROKEN_THREE << 16 | LineClass.BROKEN_THREE;

  /** A frame holds all that a move changes besides cells: hash, counts, then sets of cells. */
  private static final int COUNTS = 1;

  private static final int LOG_SIZE = 3;
  private static final int EMPTY_SET = 4;

  /** Counts are packed ten bits a level, from {@link Threat#THREE} up. */
  private static final int COUNT_BITS = 10;

  private static final long[] COUNT_UNIT = countUnits();

  private final Rule rule;
  private final Geometry geometry;
  private final LineTable[] tables;
  private final byte[] blackLines;
  private final byte[] whiteLines;
  private final byte[] blackThreats;
  private final byte[] whiteThreats;
  private final int reachMask;
  private final int words;
  private final int nearSet;
  private final int threatSets;
  private final int frameSize;

  /** By line and colour, one bit a cell from bit 5 up. The edge is set for both colours. */
  private final long[] planes;

  private final int[] records;
  private final long[] frames;
  private final long[] log;

  /** By ply: the cell, then one bit of colour. */
  private final int[] moves;

  private int ply;
  private int frame;
  private int toMove;
  private int empties;

  /** An empty board with Black to move. */
  public Board(Rule rule, Size size) {
    this.rule = rule;
    int reach = rule == Rule.FREESTYLE ? Shape.REACH : HalfLine.REACH;
    geometry = new Geometry(size, reach);
    Patterns patterns = Patterns.of(rule);
    tables = patterns.lines;
    blackLines = tables[BLACK].classes;
    whiteLines = tables[WHITE].classes;
    blackThreats = patterns.threats[BLACK];
    whiteThreats = patterns.threats[WHITE];
    reachMask = (1 << 2 * reach + 1) - 1 << CENTRE - reach;
    words = geometry.words;
    nearSet = EMPTY_SET + words;
    threatSets = nearSet + words;
    frameSize = threatSets + 2 * Threat.COUNT * words;
    planes = new long[2 * geometry.lineCount];
    records = new int[size.area() * RECORD];
    frames = new long[(size.area() + 1) * frameSize];
    log = new long[size.area() * MOST_CHANGES];
    moves = new int[size.area()];
    load(Position.of(rule, size, List.of()));
  }

  public static Board of(Position position) {
    Board board = new Board(position.rule(), position.grid().size());
    board.load(position);
    return board;
  }

  public static int colour(Stone stone) {
    return stone == Stone.BLACK ? BLACK : WHITE;
  }

  /** Replaces everything with a position of this board's rule and size, which becomes ply 0. */
  public void load(Position position) {
    Size size = geometry.size();
    if (position.rule() != rule || !position.grid().size().equals(size)) {
      throw new IllegalArgumentException("the position is for another rule or size");
    }
    ply = 0;
    frame = 0;
    empties = size.area() - position.grid().filled();
    toMove = colour(position.toMove());
    Arrays.fill(planes, -1L);
    Arrays.fill(records, 0);
    Arrays.fill(frames, 0, frameSize, 0);
    frames[0] = key(-1 - (rule.code() << 12 | size.width() << 6 | size.height()));
    for (int cell = 0; cell < size.area(); cell++) {
      Point point = geometry.point(cell);
      if (!position.grid().isBlocked(point)) {
        loadCell(cell, position.grid().at(point));
      }
    }
    for (int cell = 0; cell < size.area(); cell++) {
      for (int direction = 0; direction < 4 && isEmpty(cell); direction++) {
        update(cell, direction, window(cell, direction));
      }
    }
  }

  /** Planes start as all edge. Each bit cleared toggles its key, as each bit set by a move does. */
  private void loadCell(int cell, @Nullable Stone stone) {
    for (int colour = BLACK; colour <= WHITE; colour++) {
      if (stone == null || colour(stone) != colour) {
        flip(cell, colour);
        frames[0] ^= key(cell * 2 + colour);
      }
    }
    if (stone == null) {
      frames[EMPTY_SET + (cell >> 6)] |= 1L << cell;
    } else {
      addNear(cell);
    }
  }

  /** Plays for the side to move. */
  public void play(int cell) {
    place(cell, toMove);
    toMove ^= 1;
  }

  /** Takes back the last {@link #play}. */
  public void undo() {
    lift();
    toMove ^= 1;
  }

  /** Gives the move to the other side; a second call takes the pass back. */
  public void pass() {
    toMove ^= 1;
  }

  private void place(int cell, int colour) {
    System.arraycopy(frames, frame, frames, frame + frameSize, frameSize);
    frame += frameSize;
    moves[ply++] = cell * 2 + colour;
    empties--;
    frames[frame] ^= key(cell * 2 + colour);
    frames[frame + EMPTY_SET + (cell >> 6)] ^= 1L << cell;
    addNear(cell);
    reclassify(cell, records[cell * RECORD + CLASSES], 0);
    int logged = (int) frames[frame + LOG_SIZE];
    for (int direction = 0; direction < 4; direction++) {
      logged = placeOnLine(cell, colour, direction, logged);
    }
    frames[frame + LOG_SIZE] = logged;
  }

  private int placeOnLine(int cell, int colour, int direction, int firstLogged) {
    int place = geometry.places[cell * 4 + direction];
    int line = place >> 8;
    int along = place & 0xFF;
    planes[line + colour] |= 1L << along + CENTRE;
    // Shifted so that the window of the cell five steps back starts at bit 0.
    int black = (int) (planes[line] << CENTRE >>> along);
    int white = (int) (planes[line + 1] << CENTRE >>> along);
    int step = geometry.steps[direction];
    int first = cell - CENTRE * step;
    int logged = firstLogged;
    for (int open = ~(black | white) >> CENTRE & reachMask; open != 0; open &= open - 1) {
      int i = Integer.numberOfTrailingZeros(open);
      int other = first + i * step;
      int at = other * RECORD + direction;
      log[logged++] = (long) records[other * RECORD + CLASSES] << 32 | records[at] << 16 | at;
      update(other, direction, Patterns.window(black >>> i, white >>> i));
    }
    return logged;
  }

  private void update(int cell, int direction, long window) {
    int shift = direction * 4;
    int before = records[cell * RECORD + CLASSES];
    int both = blackLines[(int) window & 0xFFFF] | whiteLines[(int) window >>> 16] << 16;
    int after = before & ~(0x000F000F << shift) | both << shift;
    records[cell * RECORD + direction] = (int) (window >>> 32);
    records[cell * RECORD + CLASSES] = after;
    if (((before | after) >> shift & THREE_OR_MORE) != 0) {
      reclassify(cell, before, after);
    }
  }

  private void reclassify(int cell, int before, int after) {
    int blackBefore = blackThreats[before & 0xFFFF];
    int blackAfter = blackThreats[after & 0xFFFF];
    int whiteBefore = whiteThreats[before >>> 16];
    int whiteAfter = whiteThreats[after >>> 16];
    if ((blackBefore ^ blackAfter | whiteBefore ^ whiteAfter) != 0) {
      relevel(cell, BLACK, blackBefore & Threat.LEVEL, blackAfter & Threat.LEVEL);
      relevel(cell, WHITE, whiteBefore & Threat.LEVEL, whiteAfter & Threat.LEVEL);
    }
  }

  private void relevel(int cell, int colour, int before, int after) {
    int sets = frame + threatSets + colour * Threat.COUNT * words + (cell >> 6);
    frames[sets + before * words] ^= 1L << cell;
    frames[sets + after * words] ^= 1L << cell;
    frames[frame + COUNTS + colour] += COUNT_UNIT[after] - COUNT_UNIT[before];
  }

  private void lift() {
    int logged = (int) frames[frame + LOG_SIZE];
    frame -= frameSize;
    for (int i = (int) frames[frame + LOG_SIZE]; i < logged; i++) {
      long entry = log[i];
      int at = (int) entry & 0xFFFF;
      records[at] = (int) entry >>> 16;
      records[at & -RECORD | CLASSES] = (int) (entry >>> 32);
    }
    int move = moves[--ply];
    flip(move >> 1, move & 1);
    empties++;
  }

  private void flip(int cell, int colour) {
    for (int direction = 0; direction < 4; direction++) {
      int place = geometry.places[cell * 4 + direction];
      planes[(place >> 8) + colour] ^= 1L << (place & 0xFF) + CENTRE;
    }
  }

  private void addNear(int cell) {
    for (int word = 0; word < words; word++) {
      frames[frame + nearSet + word] |= geometry.near[cell * words + word];
    }
  }

  private long window(int cell, int direction) {
    int place = geometry.places[cell * 4 + direction];
    int line = place >> 8;
    int along = place & 0xFF;
    return Patterns.window((int) (planes[line] >>> along), (int) (planes[line + 1] >>> along));
  }

  /** Whether renju forbids Black this cell. Exact: threes are followed to any depth. */
  public boolean isFoul(int cell) {
    return mayBeFoul(cell) && (threat(cell, BLACK) == Threat.FOUL || hasTwoRealThrees(cell));
  }

  /** False means legal, whatever White adds. True may depend on stones far from the cell. */
  public boolean mayBeFoul(int cell) {
    return (blackThreats[records[cell * RECORD + CLASSES] & 0xFFFF] & Threat.SUSPECT) != 0;
  }

  /** Whether the side to move may play on this empty cell. */
  public boolean isLegal(int cell) {
    return toMove == WHITE || !isFoul(cell);
  }

  private boolean hasTwoRealThrees(int cell) {
    place(cell, BLACK);
    int threes = 0;
    // A cell's record is left as it was when a stone lands on it.
    for (int direction = 0; direction < 4 && threes < 2; direction++) {
      if (LineClass.isThree(lineClass(cell, direction, BLACK))) {
        threes += isRealThree(cell, direction) ? 1 : 0;
      }
    }
    lift();
    return threes >= 2;
  }

  private boolean isRealThree(int cell, int direction) {
    for (int mask = keyCells(cell, direction, BLACK); mask != 0; mask &= mask - 1) {
      int four = along(cell, direction, Integer.numberOfTrailingZeros(mask));
      if (threat(four, BLACK) != Threat.FIVE && !isFoul(four)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A mask for {@link #along}. Where a stone here makes a four or a five in this direction: the
   * other cells on which an enemy stone weakens it. Where it makes a three: the cells that then
   * make an open four.
   */
  public int keyCells(int cell, int direction, int colour) {
    return tables[colour].keyCells[(int) (window(cell, direction) >>> 16 * colour) & 0xFFFF];
  }

  /** The cell that a bit of a line mask stands for; bit 5 is the cell itself. */
  public int along(int cell, int direction, int bit) {
    return cell + (bit - CENTRE) * geometry.steps[direction];
  }

  /** The {@link Threat} that this colour would make here. */
  public int threat(int cell, int colour) {
    return (colour == BLACK ? blackThreats : whiteThreats)[classes(cell, colour)] & Threat.LEVEL;
  }

  /** The {@link LineClass} that this colour would make here in one direction. */
  public int lineClass(int cell, int direction, int colour) {
    return classes(cell, colour) >> direction * 4 & 15;
  }

  /** The {@link Combination} that this colour would make here. */
  public int combination(int cell, int colour) {
    return Combination.INDEX[classes(cell, colour)];
  }

  /** The {@link Shape} round this cell in one direction. */
  public int shape(int cell, int direction) {
    return records[cell * RECORD + direction];
  }

  /** Every {@link #lineClass} of a cell, four bits each by direction: Black's, then White's. */
  @Internal
  public int classes(int cell) {
    return records[cell * RECORD + CLASSES];
  }

  private int classes(int cell, int colour) {
    return records[cell * RECORD + CLASSES] >>> 16 * colour & 0xFFFF;
  }

  /** Whether this colour has a cell of exactly this level, from {@link Threat#THREE} up. */
  public boolean has(int colour, int threat) {
    return (frames[frame + COUNTS + colour] & COUNT_UNIT[threat] * ((1 << COUNT_BITS) - 1)) != 0;
  }

  /** Whether this colour has a cell of this level or a higher one. */
  public boolean hasAtLeast(int colour, int threat) {
    return frames[frame + COUNTS + colour] >= COUNT_UNIT[threat];
  }

  /** Whether Black has a cell that is an overline or a double four. */
  public boolean hasFoulCells() {
    long any = 0;
    for (int word = 0; word < words; word++) {
      any |= threatCells(BLACK, Threat.FOUL, word);
    }
    return any != 0;
  }

  /** One word of the set of cells of exactly this level, which is not {@link Threat#NONE}. */
  public long threatCells(int colour, int threat, int word) {
    return frames[frame + threatSets + (colour * Threat.COUNT + threat) * words + word];
  }

  public long emptyCells(int word) {
    return frames[frame + EMPTY_SET + word];
  }

  /** One word of the set of empty cells near a stone: two steps any way, or three along a line. */
  public long candidates(int word) {
    return candidatesAt(ply, word);
  }

  /** The same at an earlier ply. */
  public long candidatesAt(int earlierPly, int word) {
    int at = earlierPly * frameSize + word;
    return frames[at + nearSet] & frames[at + EMPTY_SET];
  }

  public boolean isEmpty(int cell) {
    return (emptyCells(cell >> 6) >>> cell & 1) != 0;
  }

  public int emptyCount() {
    return empties;
  }

  public int toMove() {
    return toMove;
  }

  /** The number of moves played since {@link #load}. */
  public int ply() {
    return ply;
  }

  /** The cell played at an earlier ply. */
  public int moveAt(int earlierPly) {
    return moves[earlierPly] >> 1;
  }

  /** Covers the rule, the size, the stones and the side to move. */
  public long hash() {
    return frames[frame] ^ -toMove & WHITE_TO_MOVE;
  }

  /** The {@link #hash} after the side to move plays here. */
  public long hashAfter(int cell) {
    return hash() ^ key(cell * 2 + toMove) ^ WHITE_TO_MOVE;
  }

  /** The hash, less the side to move, at this or an earlier ply. */
  public long stonesHashAt(int earlierPly) {
    return frames[earlierPly * frameSize];
  }

  public Rule rule() {
    return rule;
  }

  public Geometry geometry() {
    return geometry;
  }

  /** SplitMix64's finaliser: a few cycles, and no table to fill at start-up. */
  private static long key(int index) {
    long z = (index + 0x10000L) * 0x9E3779B97F4A7C15L;
    z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
    z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
    return z ^ z >>> 31;
  }

  private static long[] countUnits() {
    long[] units = new long[Threat.COUNT];
    for (int threat = Threat.THREE; threat < Threat.COUNT; threat++) {
      units[threat] = 1L << (threat - Threat.THREE) * COUNT_BITS;
    }
    return units;
  }
}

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
  private static final long WHITE_TO_MOVE = 0x5851F42D4C957F2DL;

  /** A frame holds all that a move changes besides cells: hash, counts, then sets of cells. */
  private static final int COUNTS = 1;

  private static final int EMPTY_SET = 3;

  /** Counts are packed ten bits a level, from {@link Threat#THREE} up. */
  private static final int COUNT_BITS = 10;

  private static final long[] COUNT_UNIT = countUnits();

  private final Rule rule;
  private final Geometry geometry;
  private final LineTable[] tables;
  private final CellLines lines;
  private final byte[] blackThreats;
  private final byte[] whiteThreats;
  private final int words;
  private final int nearSet;
  private final int threatSets;
  private final int frameSize;
  private final long[] frames;

  /** By ply: the cell, then one bit of colour. */
  private final int[] moves;

  private int ply;
  private int frame;
  private int toMove;
  private int empties;

  /** An empty board with Black to move. */
  public Board(Rule rule, Size size) {
    this.rule = rule;
    Patterns patterns = Patterns.of(rule);
    geometry = new Geometry(size, patterns.windows.reach);
    lines = new CellLines(geometry, patterns.windows);
    tables = patterns.lines;
    blackThreats = patterns.threats[BLACK];
    whiteThreats = patterns.threats[WHITE];
    words = geometry.words;
    nearSet = EMPTY_SET + words;
    threatSets = nearSet + words;
    frameSize = threatSets + 2 * Threat.COUNT * words;
    frames = new long[(size.area() + 1) * frameSize];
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
    lines.clear();
    Arrays.fill(frames, 0, frameSize, 0);
    frames[0] = key(-1 - (rule.code() << 12 | size.width() << 6 | size.height()));
    for (int cell = 0; cell < size.area(); cell++) {
      Point point = geometry.point(cell);
      if (!position.grid().isBlocked(point)) {
        loadCell(cell, position.grid().at(point));
      }
    }
    for (int cell = 0; cell < size.area(); cell++) {
      if (isEmpty(cell)) {
        lines.read(cell);
        reclassify(cell, 0, lines.classes(cell));
      }
    }
  }

  /** Planes start as all edge. Each bit cleared toggles its key, as each bit set by a move does. */
  private void loadCell(int cell, @Nullable Stone stone) {
    for (int colour = BLACK; colour <= WHITE; colour++) {
      if (stone == null || colour(stone) != colour) {
        lines.flip(cell, colour);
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

  /** Straight after {@link #undo}, puts the same stone back. */
  @Internal
  public void redo() {
    place(moves[ply] >> 1, moves[ply] & 1);
    toMove ^= 1;
  }

  /** Gives the move to the other side; a second call takes the pass back. */
  public void pass() {
    toMove ^= 1;
  }

  private void place(int cell, int colour) {
    System.arraycopy(frames, frame, frames, frame + frameSize, frameSize);
    frame += frameSize;
    moves[ply] = cell * 2 + colour;
    empties--;
    frames[frame] ^= key(cell * 2 + colour);
    frames[frame + EMPTY_SET + (cell >> 6)] ^= 1L << cell;
    addNear(cell);
    reclassify(cell, lines.classes(cell), 0);
    for (long star = lines.place(cell, colour, ply); star != 0; star &= star - 1) {
      int bit = Long.numberOfTrailingZeros(star);
      int other = lines.cellAt(cell, bit);
      reclassify(other, lines.oldClasses(ply, bit), lines.classes(other));
    }
    ply++;
  }

  private void reclassify(int cell, int before, int after) {
    relevel(cell, BLACK, blackThreats[before & 0xFFFF], blackThreats[after & 0xFFFF]);
    relevel(cell, WHITE, whiteThreats[before >>> 16], whiteThreats[after >>> 16]);
  }

  private void relevel(int cell, int colour, int oldThreat, int newThreat) {
    int before = oldThreat & Threat.LEVEL;
    int after = newThreat & Threat.LEVEL;
    int sets = frame + threatSets + colour * Threat.COUNT * words + (cell >> 6);
    frames[sets + before * words] ^= 1L << cell;
    frames[sets + after * words] ^= 1L << cell;
    frames[frame + COUNTS + colour] += COUNT_UNIT[after] - COUNT_UNIT[before];
  }

  private void lift() {
    frame -= frameSize;
    int move = moves[--ply];
    lines.lift(move >> 1, move & 1, ply);
    empties++;
  }

  private void addNear(int cell) {
    for (int word = 0; word < words; word++) {
      frames[frame + nearSet + word] |= geometry.near[cell * words + word];
    }
  }

  /** Whether renju forbids Black this cell. Exact: threes are followed to any depth. */
  public boolean isFoul(int cell) {
    return mayBeFoul(cell) && (threat(cell, BLACK) == Threat.FOUL || hasTwoRealThrees(cell));
  }

  /** False means legal, whatever White adds. True may depend on stones far from the cell. */
  public boolean mayBeFoul(int cell) {
    return (blackThreats[lines.classes(cell) & 0xFFFF] & Threat.SUSPECT) != 0;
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
    return tables[colour].keyCells[lines.line(cell, direction, colour)];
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
    return lines.shape(cell, direction);
  }

  /** Every {@link #lineClass} of a cell, four bits each by direction: Black's, then White's. */
  @Internal
  public int classes(int cell) {
    return lines.classes(cell);
  }

  private int classes(int cell, int colour) {
    return lines.classes(cell) >>> 16 * colour & 0xFFFF;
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

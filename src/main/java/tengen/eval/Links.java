package tengen.eval;

import tengen.board.Board;
import tengen.board.Shape;
import tengen.rules.Internal;

/**
 * What stones on two empty cells of one line would make together, by freestyle's count: 1 an open
 * two, 2 and 3 a closed and an open three, 4 and 5 the fours, 6 a five. Open means that more than
 * one run of five cells holds them. Anything less is 0.
 */
@Internal
public final class Links {
  /** Stands for a cell's link to itself. */
  public static final int SELF = 7;

  public static final int COUNT = 8;

  private static final int OPEN_FOUR = 5;
  private static final int FIVE = 6;
  private static final int CENTRE = Shape.REACH;
  private static final int RUN = 0b11111;

  /** By shape, then colour. */
  private static final int[] LINKS = links();

  private Links() {}

  /** Four bits for each of the eight other cells, in the line's order. */
  static long of(int shape, int colour) {
    return Integer.toUnsignedLong(LINKS[shape * 2 + colour]);
  }

  /**
   * Of links that lie four bits apart, sets the lowest bit of those from an open three up. The
   * other bits mean nothing.
   *
   * @param closedThrees all ones to take those too, else zero
   */
  static long strong(long links, long closedThrees) {
    return links >>> 2 | links >>> 1 & (links | closedThrees);
  }

  /** 1 if the other cell is where the enemy answers, so that it is seen from the enemy's side. */
  static int reply(int link) {
    return link + 8 - OPEN_FOUR >> 3;
  }

  private static int[] links() {
    int[] own = new int[2 * Shape.HALVES];
    for (int half = 0; half < Shape.HALVES; half++) {
      own[half * 2] = Shape.stonesOrEdge(half, Board.BLACK) & 15;
      own[half * 2 + 1] = Shape.stonesOrEdge(half, Board.WHITE) & 15;
    }
    // A line matters only up to the first enemy stone each way, which leaves few distinct ones.
    int[] known = new int[1 << 16];
    int[] links = new int[2 * Shape.COUNT];
    for (int i = 0; i < links.length; i++) {
      int before = i / 2 / Shape.HALVES * 2 + i % 2;
      int after = i / 2 % Shape.HALVES * 2 + i % 2;
      int roomBefore = room(own[before ^ 1]);
      int roomAfter = room(own[after ^ 1]);
      int stonesBefore = own[before] & roomBefore;
      int stonesAfter = own[after] & roomAfter;
      int key = roomBefore << 12 | roomAfter << 8 | stonesBefore << 4 | stonesAfter;
      if (known[key] == 0) {
        known[key] = ~along(line(stonesBefore, stonesAfter), line(roomBefore, roomAfter));
      }
      links[i] = ~known[key];
    }
    return links;
  }

  /** The cells of a half that come before the first blocked one. */
  private static int room(int blocked) {
    return Integer.lowestOneBit(blocked | 1 << CENTRE) - 1;
  }

  private static int line(int before, int after) {
    return Integer.reverse(before) >>> 32 - CENTRE | 1 << CENTRE | after << CENTRE + 1;
  }

  private static int along(int stones, int room) {
    int links = 0;
    for (int place = 0; place < Places.PER_LINE; place++) {
      int cell = 1 << CENTRE + Places.steps(place);
      int most = 0;
      int runs = 0;
      for (int run = RUN; run <= RUN << CENTRE && (stones & cell) == 0; run <<= 1) {
        int held = (run & cell) != 0 && (run & room) == run ? Integer.bitCount(run & stones) : 0;
        runs = held > most ? 1 : held == most ? runs + 1 : runs;
        most = Math.max(most, held);
      }
      int best = most == 0 ? 0 : 2 * most - (runs > 1 ? 1 : 2);
      links |= Math.min(best, FIVE) << 4 * place;
    }
    return links;
  }
}

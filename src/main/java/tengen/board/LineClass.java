package tengen.board;

/**
 * What a stone on an empty cell would make along one line, weakest first. In the diagrams the new
 * stone is any of the X.
 */
public final class LineClass {
  /** No five fits. */
  public static final int DEAD = 0;

  public static final int CLOSED_ONE = 1;
  public static final int OPEN_ONE = 2;

  /** {@code OXX___} */
  public static final int CLOSED_TWO = 3;

  /** {@code _X__X_}: one or two cells make an open three of it. */
  public static final int OPEN_TWO = 4;

  /** {@code __XX___}: three cells or more do. */
  public static final int WIDE_TWO = 5;

  /** {@code OXXX__}: two cells make a four of it. */
  public static final int CLOSED_THREE = 6;

  /** {@code _X_X_X_X} and the like: more than two do. */
  public static final int WIDE_CLOSED_THREE = 7;

  /** {@code _XX_X_}: one cell makes an open four of it. */
  public static final int BROKEN_THREE = 8;

  /** {@code __XXX__}: two cells or more do. */
  public static final int OPEN_THREE = 9;

  /** {@code OXXXX_}: threatens five, and one stone stops it. */
  public static final int FOUR = 10;

  /** {@code _XXXX_}: no single stone stops it. */
  public static final int OPEN_FOUR = 11;

  public static final int FIVE = 12;

  /** Black in renju only: an overline, or two fours on this one line. */
  public static final int FOUL = 13;

  public static final int COUNT = 14;

  private LineClass() {}

  /** Whether one more stone makes an open four. */
  public static boolean isThree(int lineClass) {
    return lineClass == BROKEN_THREE || lineClass == OPEN_THREE;
  }
}

package tengen.board;

/** What a stone on an empty cell would make over all four lines. */
public final class Threat {
  public static final int NONE = 0;

  /** Black in renju only: an overline or a double four. For threes see {@link Board#isFoul}. */
  public static final int FOUL = 1;

  /** An open or broken three. */
  public static final int THREE = 2;

  public static final int DOUBLE_THREE = 3;
  public static final int FOUR = 4;
  public static final int FOUR_THREE = 5;

  /** An open four or a double four: no single stone stops it. */
  public static final int OPEN_FOUR = 6;

  public static final int FIVE = 7;

  public static final int COUNT = 8;

  /** Masks a level out of a table entry. */
  static final int LEVEL = COUNT - 1;

  /** Set beside the level where the cell is a foul, or holds two threes that may prove real. */
  static final int SUSPECT = COUNT;

  private Threat() {}

  /** The level of four {@link LineClass} values, with the {@link #SUSPECT} flag. */
  static int of(int[] classes, boolean hasFouls) {
    int fours = 0;
    int threes = 0;
    boolean open = false;
    boolean foul = false;
    for (int lineClass : classes) {
      if (lineClass == LineClass.FIVE) {
        return FIVE;
      }
      open |= lineClass == LineClass.OPEN_FOUR;
      foul |= lineClass == LineClass.FOUL;
      fours += lineClass == LineClass.FOUR || lineClass == LineClass.OPEN_FOUR ? 1 : 0;
      threes += LineClass.isThree(lineClass) ? 1 : 0;
    }
    if (hasFouls && (foul || fours > 1)) {
      return FOUL | SUSPECT;
    }
    int suspect = hasFouls && threes > 1 ? SUSPECT : 0;
    if (open || fours > 1) {
      return OPEN_FOUR | suspect;
    }
    if (fours == 1) {
      return (threes > 0 ? FOUR_THREE : FOUR) | suspect;
    }
    return (threes > 1 ? DOUBLE_THREE : threes == 1 ? THREE : NONE) | suspect;
  }
}

package tengen.board;

/** The four line classes of a cell, without their order, numbered from zero. */
public final class Combination {
  public static final int COUNT = 2380;

  /** By four classes packed four bits each. */
  static final char[] INDEX = new char[1 << 16];

  private static final char[] SORTED = new char[COUNT];

  static {
    int next = 0;
    for (int a = 0; a < LineClass.COUNT; a++) {
      for (int b = 0; b <= a; b++) {
        for (int c = 0; c <= b; c++) {
          for (int d = 0; d <= c; d++) {
            SORTED[next] = (char) (a << 12 | b << 8 | c << 4 | d);
            numberEveryOrder(SORTED[next], next);
            next++;
          }
        }
      }
    }
  }

  private Combination() {}

  /** The classes of a combination, strongest first. */
  public static int[] classes(int combination) {
    int packed = SORTED[combination];
    return new int[] {packed >> 12, packed >> 8 & 15, packed >> 4 & 15, packed & 15};
  }

  /** The {@link Threat} level of a combination. */
  public static int threat(int combination, boolean hasFouls) {
    return Threat.of(classes(combination), hasFouls) & Threat.LEVEL;
  }

  /** The 24 orders are six of the low three classes, each turned four ways. */
  private static void numberEveryOrder(int packed, int number) {
    int order = packed;
    for (int i = 0; i < 6; i++) {
      for (int turn = 0; turn < 16; turn += 4) {
        INDEX[(order << turn | order >> 16 - turn) & 0xFFFF] = (char) number;
      }
      int shift = i % 2 * 4;
      int difference = (order >> shift ^ order >> shift + 4) & 15;
      order ^= difference * 0x11 << shift;
    }
  }
}

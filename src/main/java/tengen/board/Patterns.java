package tengen.board;

import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import tengen.rules.Rule;

/** Every lookup table of one rule, built on first use and then shared. */
final class Patterns {
  /**
   * By five black bits and five white bits, the halves before and after a centre. Their sum holds
   * Black's line in bits 0-15, White's in bits 16-31 and the {@link Shape} above.
   */
  static final long[] BEFORE = new long[1024];

  static final long[] AFTER = new long[1024];

  private static final ConcurrentMap<Rule, Patterns> BUILT = new ConcurrentHashMap<>();

  static {
    for (int bits = 0; bits < AFTER.length; bits++) {
      long states = states(bits & 31, bits >> 5);
      long shape = Shape.half(bits & 31, bits >> 5);
      AFTER[bits] = states | shape << 32;
      BEFORE[HalfLine.mirror(bits & 31) | HalfLine.mirror(bits >> 5) << 5] =
          states * HalfLine.STATES | shape * Shape.HALVES << 32;
    }
  }

  /** By colour. */
  final LineTable[] lines;

  /** By colour, then by four packed classes: a {@link Threat} level and its flag. */
  final byte[][] threats;

  private Patterns(Rule rule) {
    LineTable white = new LineTable(rule, Board.WHITE);
    byte[] plain = threatTable(false);
    boolean renju = rule == Rule.RENJU;
    lines = new LineTable[] {renju ? new LineTable(rule, Board.BLACK) : white, white};
    threats = new byte[][] {renju ? threatTable(true) : plain, plain};
  }

  static Patterns of(Rule rule) {
    if (!BUILT.containsKey(rule)) {
      BUILT.putIfAbsent(rule, new Patterns(rule));
    }
    return Objects.requireNonNull(BUILT.get(rule));
  }

  /** Looks up the eleven cells whose lowest bits these are. */
  static long window(int black, int white) {
    return BEFORE[black & 31 | (white & 31) << 5] + AFTER[black >>> 6 & 31 | white >>> 1 & 0x3E0];
  }

  private static long states(int black, int white) {
    return HalfLine.of(black, white) | HalfLine.of(white, black) << 16;
  }

  private static byte[] threatTable(boolean hasFouls) {
    byte[] byCombination = new byte[Combination.COUNT];
    for (int i = 0; i < byCombination.length; i++) {
      byCombination[i] = (byte) Threat.of(Combination.classes(i), hasFouls);
    }
    char[] index = Combination.INDEX;
    byte[] table = new byte[index.length];
    for (int i = 0; i < table.length; i++) {
      table[i] = byCombination[index[i]];
    }
    return table;
  }
}

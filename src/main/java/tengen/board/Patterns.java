package tengen.board;

import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import tengen.rules.Rule;

/** Every lookup table of one rule, built on first use and then shared. */
final class Patterns {
  private static final ConcurrentMap<Rule, Patterns> BUILT = new ConcurrentHashMap<>();

  final Windows windows;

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
    windows = new Windows(rule, lines[Board.BLACK], white);
  }

  static Patterns of(Rule rule) {
    if (!BUILT.containsKey(rule)) {
      BUILT.putIfAbsent(rule, new Patterns(rule));
    }
    return Objects.requireNonNull(BUILT.get(rule));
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

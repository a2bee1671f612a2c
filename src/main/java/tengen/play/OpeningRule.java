package tengen.play;

import java.util.Locale;
import tengen.rules.Point;
import tengen.rules.Size;

/** How the first moves are made fair. {@link State} follows the choices that each one brings. */
enum OpeningRule {
  FREE,
  CENTRE,
  RIF,
  SWAP2;

  /** The stones that the first player lays out, or that must stay near the centre. */
  static final int FIRST_STONES = 3;

  static OpeningRule parse(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "free" -> FREE;
      case "centre", "center" -> CENTRE;
      case "rif" -> RIF;
      case "swap2" -> SWAP2;
      default -> throw new Refusal("error.opening", text);
    };
  }

  boolean hasSwap() {
    return this == RIF || this == SWAP2;
  }

  /** How many moves the rule may have a say in. */
  int ruledMoves() {
    return hasSwap() ? State.FIFTH : this == CENTRE ? FIRST_STONES : 0;
  }

  /** Whether the move after this many stones must stay near the centre. */
  boolean confines(int stones) {
    return (this == CENTRE || this == RIF) && stones < FIRST_STONES;
  }

  /** Each of the first stones may lie one step further from the centre than the last. */
  boolean allows(Size size, int stones, Point point) {
    return !confines(stones) || distance(size.centre(), point) <= stones;
  }

  static int distance(Point a, Point b) {
    return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
  }
}

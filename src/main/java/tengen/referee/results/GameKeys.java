package tengen.referee.results;

import java.util.List;
import tengen.records.match.MatchGame;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.rules.Symmetry;

/**
 * Gives equal games equal numbers, and others, all but surely, different ones. Games are equal if
 * the same players made the same moves from the same stones with the same result, however the board
 * is turned.
 */
final class GameKeys {
  /** Any large odd number with mixed bits will do. */
  private static final long MIXER = 0xA3B1_95C7_4D2E_6F89L;

  private final List<Symmetry> symmetries;
  private final long conditions;

  GameKeys(String rule, Size size) {
    this.symmetries = Symmetry.ofPosition(new Grid(size));
    this.conditions = chain(rule.hashCode(), size.hashCode());
  }

  long of(MatchGame game) {
    List<Point> moves = Pos.parse(game.moves());
    long least = Long.MAX_VALUE;
    for (Symmetry symmetry : symmetries) {
      long key = 0;
      for (int i = 0; i < moves.size(); i++) {
        int stone = 2 * symmetry.apply(moves.get(i)).hashCode() + i % 2;
        // A sum forgets the order in which the opening's stones were listed.
        key = i < game.opening() ? key + chain(1, stone) : chain(key, stone);
      }
      least = Math.min(least, key);
    }
    long key = chain(chain(least, conditions), game.result().hashCode());
    for (Stone side : Stone.values()) {
      key = chain(chain(key, game.name(side).hashCode()), game.info(side).hashCode());
    }
    return key;
  }

  static long ofPair(long first, long second) {
    return chain(Math.min(first, second), Math.max(first, second));
  }

  /** A number that depends on both, and on their order. */
  static long chain(long key, long next) {
    long mixed = ((key ^ key >>> 29) * MIXER + next) * MIXER;
    return (mixed ^ mixed >>> 32) * MIXER;
  }
}

package tengen.records.formats;

import java.util.Map;
import java.util.function.Consumer;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;

/**
 * A game that a reader has found. Its moves are read only if it is wanted, so a collection can be
 * searched quickly, and one bad game spoils no other.
 *
 * @param number the game's own, where the format gives games numbers; else {@link #IN_ORDER}
 * @param info what a list of games shows; it need not be in the tree as well
 */
public record Draft(int number, Map<Info, String> info, Moves body) {
  /** The number of a game that is known by its place in the file. */
  public static final int IN_ORDER = 0;

  /** The moves of a game. */
  @FunctionalInterface
  public interface Moves {
    /** A new tree. The notes take a sentence for each liberty that was taken with the file. */
    GameTree read(Consumer<String> notes);
  }

  public Draft(Map<Info, String> info, Moves body) {
    this(IN_ORDER, info, body);
  }
}

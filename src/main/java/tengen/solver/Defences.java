package tengen.solver;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;

/**
 * Every legal move of the side to move, each with the solver's verdict for the other side after it.
 *
 * @param threat the attacker's verdict if the side to move were to pass
 * @param all row by row
 * @param forbidden the empty points that are fouls, and so no defences
 */
@Internal
public record Defences(
    Position position,
    Verdict threat,
    List<Defence> all,
    List<Point> forbidden,
    long nodes,
    long millis) {

  /**
   * Decides the easy moves first, and comes back to the others with ever more nodes. The time limit
   * is for all of it, checks included; the node limit is for each move. With neither it runs until
   * every move is decided. The hook is polled, and the listener told of each decided move, on the
   * calling thread. When cancelled it returns what it has. A finished game is refused.
   */
  public static Defences of(
      Position position,
      SolveLimits limits,
      BooleanSupplier cancelled,
      Consumer<Defence> listener) {
    OpenPositions.require(position);
    return new DefenceSearch(position, limits, cancelled, listener).run();
  }

  public List<Defence> with(Verdict verdict) {
    return all.stream().filter(defence -> defence.verdict() == verdict).toList();
  }
}

package tengen.solver;

import java.util.List;
import java.util.Optional;
import tengen.rules.Point;

/**
 * The solver's answer for the side to move.
 *
 * @param proof present exactly when the verdict is a win
 */
public record Solution(
    Verdict verdict, Optional<Proof> proof, long nodes, long searchMillis, long checkMillis) {

  /** See {@link Proof#mainLine}; empty unless the verdict is a win. */
  public List<Point> mainLine() {
    return proof.map(Proof::mainLine).orElse(List.of());
  }
}

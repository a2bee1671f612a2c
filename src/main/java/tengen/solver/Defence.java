package tengen.solver;

import java.util.Optional;
import tengen.rules.Internal;
import tengen.rules.Point;

/**
 * One legal move, and what the other side can force after it.
 *
 * @param verdict the attacker's, so a win means that the move loses
 * @param proof present exactly then; its position is the one after the move
 * @param lostIn the attacker's moves along the proof's main line; zero if there is none
 */
@Internal
public record Defence(Point move, Verdict verdict, Optional<Proof> proof, int lostIn) {

  static Defence of(Point move, Verdict verdict, Optional<Proof> proof) {
    return new Defence(move, verdict, proof, proof.map(p -> p.mainLine().size() / 2 + 1).orElse(0));
  }
}

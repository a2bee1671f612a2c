package tengen.solver;

import java.util.Locale;

/** What the solver can say about the side to move. */
public enum Verdict {
  /** It wins, and the proof has passed {@link ProofChecker}. */
  WIN,
  /** It has no win by threats. That is neither a draw nor a loss. */
  NONE,
  /** A limit ended the search first. */
  UNKNOWN;

  /** The word that commands print. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}

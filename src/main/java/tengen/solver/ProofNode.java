package tengen.solver;

import org.jspecify.annotations.Nullable;

/**
 * One move of the winner, and the next node for each defence. A defence that leaves a five to be
 * made needs no node, so a run of fours is a chain through {@link #otherwise}. Nodes never change
 * and are shared. A cell is {@code y * width + x}.
 */
final class ProofNode {
  private static final int[] NO_DEFENCES = {};
  private static final ProofNode[] NO_ANSWERS = {};

  final int cell;

  /** The main defence comes first. */
  final int[] defences;

  final ProofNode[] answers;

  /** The answer to every defence that is not listed. */
  final @Nullable ProofNode otherwise;

  /** The number of nodes along the main line. */
  final int length;

  ProofNode(int cell, int[] defences, ProofNode[] answers, @Nullable ProofNode otherwise) {
    this.cell = cell;
    this.defences = defences;
    this.answers = answers;
    this.otherwise = otherwise;
    length =
        1 + (answers.length > 0 ? answers[0].length : otherwise == null ? 0 : otherwise.length);
  }

  ProofNode(int cell, @Nullable ProofNode next) {
    this(cell, NO_DEFENCES, NO_ANSWERS, next);
  }

  ProofNode withCell(int other) {
    return new ProofNode(other, defences, answers, otherwise);
  }

  @Nullable ProofNode answer(int defence) {
    for (int i = 0; i < defences.length; i++) {
      if (defences[i] == defence) {
        return answers[i];
      }
    }
    return otherwise;
  }
}

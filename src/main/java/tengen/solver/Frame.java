package tengen.solver;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;

/**
 * A position on df-pn's path, with its moves. A proof number estimates the work left to prove the
 * win and a disproof number the work to refute it; zero means done.
 */
final class Frame {
  static final int INFINITE = 1 << 29;

  private static final int FIELD_BITS = 10;
  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int SIDE_FOUR = 1 << 3 * FIELD_BITS;

  /** Each packs a cell, its first proof and disproof numbers, and whether it is a side four. */
  final int[] moves;

  final int[] proofs;
  final int[] disproofs;
  final @Nullable ProofNode[] wins;
  int count;
  int proof;
  int disproof;
  int best;
  int secondBest;

  /**
   * The win, once there is one; where the defender moves, it lacks its cell. Until then, there, the
   * win by fours that the attacker threatens.
   */
  @Nullable ProofNode node;

  Frame(int area) {
    moves = new int[area];
    proofs = new int[area];
    disproofs = new int[area];
    wins = new ProofNode[area];
  }

  void clear() {
    count = 0;
    node = null;
    proof = 1;
    disproof = 1;
  }

  void add(int cell, int firstProof, int firstDisproof, boolean sideFour) {
    moves[count] =
        cell
            | Math.min(FIELD, firstProof) << FIELD_BITS
            | Math.min(FIELD, firstDisproof) << 2 * FIELD_BITS
            | (sideFour ? SIDE_FOUR : 0);
    reset(count++);
  }

  /** Gives a move the numbers that it had before any search. */
  void reset(int index) {
    set(index, moves[index] >> FIELD_BITS & FIELD, moves[index] >> 2 * FIELD_BITS & FIELD, null);
  }

  void set(int index, int newProof, int newDisproof, @Nullable ProofNode win) {
    proofs[index] = newProof;
    disproofs[index] = newDisproof;
    wins[index] = win;
  }

  int cell(int index) {
    return moves[index] & FIELD;
  }

  boolean isSolved() {
    return proof == 0 || disproof == 0;
  }

  void prove(ProofNode win) {
    node = win;
    proof = 0;
    disproof = INFINITE;
  }

  void disprove() {
    node = null;
    proof = INFINITE;
    disproof = 0;
  }

  /** Where the attacker moves, one win is enough. Refuted moves leave the list. */
  void sumAttacks() {
    int least = INFINITE;
    long sum = 0;
    secondBest = INFINITE;
    for (int i = 0; i < count; i++) {
      if (disproofs[i] == 0) {
        count--;
        moves[i] = moves[count];
        set(i--, proofs[count], disproofs[count], wins[count]);
        continue;
      }
      sum += disproofs[i];
      int weighed = Math.min(INFINITE - 1, proofs[i] * weight(i));
      secondBest = Math.min(secondBest, Math.max(least, weighed));
      if (weighed < least) {
        least = weighed;
        best = i;
      }
    }
    if (count == 0) {
      disprove();
    } else if (least == 0) {
      prove(Objects.requireNonNull(wins[best]).withCell(cell(best)));
    } else {
      proof = Math.min(INFINITE - 1, least + Estimates.MOVE_COST);
      disproof = (int) Math.min(INFINITE - 1, sum);
    }
  }

  /**
   * Where the defender moves, every move must lose. Counter-fours mostly put off the same problem
   * and transpose into each other, so only the hardest counts in full.
   */
  void sumDefences() {
    int least = INFINITE;
    long sum = 0;
    int hardestFour = 0;
    secondBest = INFINITE;
    for (int i = 0; i < count; i++) {
      if (proofs[i] == 0) {
        continue;
      }
      if (isSideFour(i)) {
        hardestFour = Math.max(hardestFour, proofs[i]);
        sum += Estimates.COUNTER_FOUR_COST;
      } else {
        sum += proofs[i];
      }
      secondBest = Math.min(secondBest, Math.max(least, disproofs[i]));
      if (disproofs[i] < least) {
        least = disproofs[i];
        best = i;
      }
    }
    if (least == 0) {
      disprove();
    } else {
      proof = (int) Math.min(INFINITE - 1, sum + hardestFour);
      disproof = least;
    }
  }

  /** Joins the answers to all defences. The main one lasts longest without merely delaying. */
  void proveDefences() {
    int[] cells = new int[count];
    ProofNode[] answers = new ProofNode[count];
    long[] order = new long[count];
    for (int i = 0; i < count; i++) {
      long rank = (isSideFour(i) ? 0 : FIELD) + Objects.requireNonNull(wins[i]).length;
      order[i] = -rank << FIELD_BITS | i;
    }
    Arrays.sort(order);
    for (int i = 0; i < count; i++) {
      cells[i] = cell((int) order[i] & FIELD);
      answers[i] = Objects.requireNonNull(wins[(int) order[i] & FIELD]);
    }
    prove(new ProofNode(Board.NO_CELL, cells, answers, node));
  }

  /** By what an attack's proof number is multiplied. */
  int weight(int index) {
    return isSideFour(index) ? Estimates.BARE_FOUR_WEIGHT : 1;
  }

  /** Whether a move is a counter-four, or an attacker's unforced four that makes no three. */
  boolean isSideFour(int index) {
    return (moves[index] & SIDE_FOUR) != 0;
  }
}

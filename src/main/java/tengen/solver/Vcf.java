package tengen.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.LineClass;
import tengen.board.Threat;
import tengen.rules.Rule;

/**
 * Wins by continuous fours for the side to move, depth first. Fours that have nothing to do with
 * each other can be played in every order and subset, so a search is limited by its jumps: fours
 * that are not in line with the four before them.
 */
final class Vcf {
  /** As a number of jumps, no limit. */
  static final int ANY = 255;

  private static final int FIRST_CACHE = 1 << 15;
  private static final int LARGE_CACHE = 1 << 20;
  private static final long SALT_STEP = 0x9E3779B97F4A7C15L;

  /** Fours are sorted as one number: whether they need no jump, their promise, their cell. */
  private static final int CELL_BITS = 10;

  private static final int FREE = 1 << 2 * CELL_BITS;
  private static final int TRAP_PROMISE = 4 * LineClass.COUNT;

  private final Board board;
  private final ForcedMoves forced;
  private final Budget budget;
  private final int words;
  private final int[][] lists;

  /** Failures: a position's hash, with the jumps that were allowed in its low byte. */
  private long[] cache = new long[FIRST_CACHE];

  private @Nullable CellSet helpers;

  /** Whether a stone outside the helpers might also have changed the search. */
  private boolean doubtful;

  private long salt;
  private long lastNode;
  private long cuts;

  Vcf(Board board, Budget budget) {
    this.board = board;
    this.budget = budget;
    forced = new ForcedMoves(board);
    words = board.geometry().words();
    lists = new int[board.geometry().size().area() + 2][];
  }

  /** How often a limit has left something out. A failure that adds none is final. */
  long cuts() {
    return cuts;
  }

  /** A win, or null. Fours in line with the last cell, if there is one, need no jump. */
  @Nullable ProofNode find(int last, int jumps, long nodes) {
    if (board.has(board.toMove(), Threat.FIVE) && forced.quickWin() == 1) {
      return new ProofNode(forced.winningCell(), null);
    }
    if (cache.length < LARGE_CACHE && budget.nodes() > FIRST_CACHE) {
      cache = new long[LARGE_CACHE];
    }
    lastNode = budget.nodes() + nodes;
    return search(last, jumps);
  }

  /** A short look for a win, whose failure means nothing and so counts no cuts. */
  @Nullable ProofNode findQuickly(long nodes) {
    long before = cuts;
    ProofNode win = find(Board.NO_CELL, 1, nodes);
    cuts = before;
    return win;
  }

  /**
   * Like {@link #find}, and after a failure the set also holds each cell where one more stone could
   * have changed the search: only those can be quiet threats.
   */
  @Nullable ProofNode findOrListHelpers(int jumps, long nodes, CellSet set) {
    helpers = set;
    // Failures from earlier searches would hide their cells.
    salt = (budget.nodes() + 1) * SALT_STEP;
    doubtful = false;
    ProofNode win = find(Board.NO_CELL, jumps, nodes);
    if (doubtful && jumps == ANY) {
      set.addAll();
    } else if (doubtful) {
      cuts++;
    }
    helpers = null;
    salt = 0;
    return win;
  }

  private @Nullable ProofNode search(int last, int jumps) {
    int us = board.toMove();
    if (forced.facesFour()) {
      return blockWithFour(jumps);
    }
    if (board.has(us, Threat.OPEN_FOUR) && forced.quickWin() == 3) {
      return new ProofNode(forced.winningCell(), null);
    }
    if (helpers != null) {
      noteFouls(helpers);
    }
    if (!board.hasAtLeast(us, Threat.FOUR)) {
      return null;
    }
    long hash = board.hash() ^ salt;
    long known = cache[(int) (hash >>> 32) & cache.length - 1];
    if ((known ^ hash) >>> 8 == 0 && (known & ANY) >= jumps) {
      cuts += (known & ANY) == ANY ? 0 : 1;
      return null;
    }
    long cutsBefore = cuts;
    ProofNode win = tryFours(last, jumps);
    if (win == null && !mustStop()) {
      cache[(int) (hash >>> 32) & cache.length - 1] =
          hash & ~ANY | (cuts == cutsBefore ? ANY : Math.min(jumps, ANY - 1));
    }
    return win;
  }

  private @Nullable ProofNode tryFours(int last, int jumps) {
    int us = board.toMove();
    int[] list = list();
    int count = 0;
    for (int word = 0; word < words; word++) {
      long related = last == Board.NO_CELL ? 0 : board.geometry().star(last, word);
      for (long rest = forced.fours(word); rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        boolean traps = aimsAtFoul(cell);
        boolean free = traps || (related >>> cell & 1) != 0;
        if (free || jumps > 0) {
          int promise = (traps ? TRAP_PROMISE : 0) + promise(cell, us);
          list[count++] = (free ? FREE : 0) | promise << CELL_BITS | cell;
        } else {
          cuts++;
        }
      }
    }
    Arrays.sort(list, 0, count);
    for (int i = count - 1; i >= 0; i--) {
      boolean free = list[i] >= FREE || jumps == ANY;
      ProofNode win = tryFour(list[i] & (1 << CELL_BITS) - 1, free ? jumps : jumps - 1);
      if (win != null) {
        return win;
      }
    }
    return null;
  }

  private int promise(int cell, int us) {
    int sum = 0;
    for (int direction = 0; direction < 4; direction++) {
      sum += board.lineClass(cell, direction, us);
    }
    return sum;
  }

  /** Whether White's four here would have to be blocked on a point that looks like a foul. */
  private boolean aimsAtFoul(int cell) {
    if (board.rule() != Rule.RENJU || board.toMove() != Board.WHITE) {
      return false;
    }
    for (int direction = 0; direction < 4; direction++) {
      if (board.lineClass(cell, direction, Board.WHITE) == LineClass.FOUR) {
        int bit = Integer.numberOfTrailingZeros(board.keyCells(cell, direction, Board.WHITE));
        return board.mayBeFoul(board.along(cell, direction, bit));
      }
    }
    return false;
  }

  private @Nullable ProofNode blockWithFour(int jumps) {
    int[] list = list();
    int count = forced.fourReplies(list, 0);
    if (helpers != null) {
      helpers.addThreats(board.toMove() ^ 1, Threat.FIVE, Threat.FIVE);
      // In caro the enemy's four could be closed beforehand; in renju a foul block made legal.
      doubtful |= board.rule().isCaro() || (count == 0 && board.rule() == Rule.RENJU);
    }
    for (int i = 0; i < count; i++) {
      if (board.threat(list[i], board.toMove()) >= Threat.FOUR) {
        ProofNode win = tryFour(list[i], jumps);
        if (win != null) {
          return win;
        }
      } else if (helpers != null) {
        noteBlock(helpers, list[i]);
      }
    }
    return null;
  }

  private @Nullable ProofNode tryFour(int cell, int jumps) {
    if (mustStop()) {
      cuts++;
      return null;
    }
    noteIfSuspect(cell);
    if (!board.isLegal(cell)) {
      return null;
    }
    budget.countNode();
    board.play(cell);
    if (helpers != null) {
      noteFour(helpers, cell);
    }
    int[] replies = list();
    ProofNode win = answerReplies(cell, jumps, replies, forced.fourReplies(replies, 0));
    board.undo();
    return win;
  }

  /** Only caro has several replies. */
  private @Nullable ProofNode answerReplies(int cell, int jumps, int[] replies, int count) {
    ProofNode[] answers = null;
    ProofNode next = null;
    for (int i = 0; i < count; i++) {
      noteIfSuspect(replies[i]);
      board.play(replies[i]);
      next = search(cell, jumps);
      board.undo();
      if (next == null) {
        return null;
      }
      if (count > 1) {
        answers = answers == null ? new ProofNode[count] : answers;
        answers[i] = next;
      }
    }
    return answers == null
        ? new ProofNode(cell, next)
        : new ProofNode(cell, Arrays.copyOf(replies, count), answers, null);
  }

  /** Whether two threes are a foul can hang on any stone, but mostly on those in line. */
  private void noteIfSuspect(int cell) {
    if (helpers != null && board.toMove() == Board.BLACK && board.mayBeFoul(cell)) {
      helpers.addStar(cell);
      doubtful = true;
    }
  }

  /** A stone that would make three in a line with this four's stone gives a new four. */
  private void noteFour(CellSet set, int cell) {
    int us = board.toMove() ^ 1;
    for (int direction = 0; direction < 4; direction++) {
      if (board.lineClass(cell, direction, us) >= LineClass.CLOSED_TWO) {
        set.addAlong(cell, direction, us, LineClass.CLOSED_THREE);
      }
    }
  }

  /** One more stone could make a four of a forced block. */
  private void noteBlock(CellSet set, int cell) {
    board.play(cell);
    int us = board.toMove() ^ 1;
    for (int direction = 0; direction < 4; direction++) {
      set.addAlong(cell, direction, us, LineClass.FOUR);
    }
    board.undo();
  }

  /** One more stone could spoil one of the fours of a double four, and so make it legal. */
  private void noteFouls(CellSet set) {
    for (int word = 0; word < words; word++) {
      long fouls = board.threatCells(board.toMove(), Threat.FOUL, word);
      for (long rest = fouls; rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        for (int direction = 0; direction < 4; direction++) {
          if (board.lineClass(cell, direction, Board.BLACK) >= LineClass.FOUR) {
            set.addLine(cell, direction);
          }
        }
      }
    }
  }

  private boolean mustStop() {
    return budget.nodes() >= lastNode || budget.isSpent();
  }

  private int[] list() {
    if (lists[board.ply()] == null) {
      lists[board.ply()] = new int[lists.length];
    }
    return lists[board.ply()];
  }
}

package tengen.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.board.LineClass;
import tengen.board.Threat;

/**
 * The moves of a search by threats. A threat is a four, or any move after which the attacker would
 * win by fours if the defender passed; a defence is any move after which those fours no longer win.
 */
final class ThreatMoves {
  /** Most defences lose at once to a few other fours, and should not count as work. */
  private static final int GLANCE_NODES = 10;

  private final Board board;
  private final ForcedMoves forced;
  private final Vcf vcf;
  private final FourLines lines;
  private final CellSet set;
  private final int[] cells;

  /** By defence: the attack that last won against it, which often wins again nearby. */
  private final int[] lastAnswers;

  private int jumps;
  private long vcfNodes;

  ThreatMoves(Board board, Vcf vcf) {
    this.board = board;
    this.vcf = vcf;
    forced = new ForcedMoves(board);
    lines = new FourLines(board);
    set = new CellSet(board);
    cells = new int[board.geometry().size().area()];
    lastAnswers = new int[cells.length];
    Arrays.fill(lastAnswers, Board.NO_CELL);
  }

  /** Limits each of the searches by fours that find the threats. */
  void limit(int newJumps, long newNodes) {
    jumps = newJumps;
    vcfNodes = newNodes;
  }

  void noteWin(int defence, int answer) {
    lastAnswers[defence] = answer;
  }

  /** Lists the moves that may be threats, or finds a win by fours. */
  void expandAttacker(Frame frame, int defence) {
    set.clear();
    ProofNode win = vcf.findOrListHelpers(jumps, vcfNodes, set);
    if (win != null) {
      frame.prove(lines.shorten(win));
      return;
    }
    int count;
    if (forced.facesFour()) {
      count = forced.fourReplies(cells, 0);
    } else if (forced.facesThree()) {
      count = forced.threeReplies(cells, 0);
    } else {
      addThreeMakers();
      count = set.listEmpty(cells);
    }
    int proof = Estimates.positionProof(Estimates.resources(board, board.toMove()));
    int tried = defence == Board.NO_CELL ? Board.NO_CELL : lastAnswers[defence];
    for (int i = 0; i < count; i++) {
      int cell = cells[i];
      if (board.isLegal(cell)) {
        int first = cell == tried ? 1 : Estimates.attackProof(board, cell, proof);
        boolean bare = !forced.facesFour() && board.threat(cell, board.toMove()) == Threat.FOUR;
        frame.add(cell, first, Estimates.attackDisproof(board, cell), bare);
      }
    }
  }

  private void addThreeMakers() {
    int us = board.toMove();
    for (int word = 0; word < board.geometry().words(); word++) {
      for (long rest = board.candidates(word); rest != 0; rest &= rest - 1) {
        int cell = word * 64 + Long.numberOfTrailingZeros(rest);
        for (int direction = 0; direction < 4; direction++) {
          if (board.lineClass(cell, direction, us) >= LineClass.CLOSED_THREE) {
            set.add(cell);
          }
        }
      }
    }
  }

  /**
   * Lists the defences, or finds that the last move was no threat.
   *
   * @param standing a threat from before the defender's four, which may still stand
   */
  void expandDefender(Frame frame, int attack, @Nullable ProofNode standing) {
    if (board.has(board.toMove(), Threat.FIVE) || board.emptyCount() == 0) {
      frame.disprove();
    } else if (forced.facesFour()) {
      addDefences(frame, forced.fourReplies(cells, 0));
    } else {
      board.pass();
      ProofNode threat = lines.wins(standing) ? standing : findThreat(attack, standing != null);
      set.clear();
      if (threat != null) {
        lines.addBreakers(threat, set);
      }
      board.pass();
      if (threat == null || vcf.findQuickly(vcfNodes) != null) {
        frame.disprove();
        return;
      }
      frame.node = threat;
      set.addThreats(board.toMove(), Threat.FOUR, Threat.OPEN_FOUR);
      addDefences(frame, set.listEmpty(cells));
    }
  }

  private @Nullable ProofNode findThreat(int attack, boolean afterBlock) {
    ProofNode threat = vcf.find(attack, afterBlock ? Math.max(jumps, 2) : jumps, vcfNodes);
    return threat == null ? null : lines.shorten(threat);
  }

  /** Once the listed defences have lost, adds any that the list missed; true if there were some. */
  boolean addRemoteDefences(Frame frame) {
    if (frame.node == null) {
      return false;
    }
    board.pass();
    boolean complete = lines.addBreakers(frame.node, set);
    board.pass();
    if (complete) {
      return false;
    }
    set.addAll();
    int before = frame.count;
    for (int i = 0; i < before; i++) {
      set.remove(frame.cell(i));
    }
    addDefences(frame, set.listEmpty(cells));
    return frame.count > before;
  }

  private void addDefences(Frame frame, int count) {
    int attacker = board.toMove() ^ 1;
    for (int i = 0; i < count; i++) {
      int cell = cells[i];
      if (!board.isLegal(cell)) {
        continue;
      }
      boolean four = frame.node != null && board.threat(cell, attacker ^ 1) >= Threat.FOUR;
      board.play(cell);
      if (!lines.wins(frame.node)) {
        addPlayedDefence(frame, cell, four);
      }
      board.undo();
    }
  }

  private void addPlayedDefence(Frame frame, int cell, boolean four) {
    ProofNode win = frame.node == null ? null : vcf.findQuickly(GLANCE_NODES);
    if (win == null) {
      int resources = Estimates.resources(board, board.toMove());
      frame.add(
          cell, Estimates.positionProof(resources), Estimates.positionDisproof(resources), four);
    } else {
      // The table does not hold this win, so a later visit finds it again, last of all.
      frame.add(cell, 1, Frame.INFINITE, four);
      frame.set(frame.count - 1, 0, Frame.INFINITE, lines.shorten(win));
    }
  }
}

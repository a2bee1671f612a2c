package tengen.train.selfplay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import tengen.board.Board;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.search.Score;
import tengen.search.SearchResult;
import tengen.train.data.Branch;

/**
 * Draws some of the positions that a game's searches ask the network about, and plays on from them.
 * A network that has met only the positions of games underrates the side to move in these.
 */
final class Branches {
  /** About one node in so many is new to the network. */
  private static final int NODES_PER_APPRAISAL = 4;

  /** A search that scores a position beyond this decides little. */
  private static final int DECIDED = 4 * Score.PER_LOGIT;

  /** The second search gives the first position a look ahead, and is a position to learn too. */
  private static final int SEARCHES = 2;

  /** A forced move is played at this depth, so a branch does not end on its score. */
  private static final int FORCED_DEPTH = 2;

  private final NetworkPlayer player;
  private final SplittableRandom random;
  private final double share;
  private final List<short[]> paths = new ArrayList<>();
  private final List<Branch> played = new ArrayList<>();

  /** Takes about {@code count} positions from a search of so many nodes. */
  Branches(NetworkPlayer player, int count, long nodes, SplittableRandom random) {
    this.player = player;
    this.random = random;
    share = (double) count * NODES_PER_APPRAISAL / nodes;
  }

  /** The board's ply 0 is the search's root. The replies to that are met in games anyway. */
  void offer(Board board) {
    if (board.ply() >= 2 && board.ply() <= Branch.LONGEST_PATH && random.nextDouble() < share) {
      short[] path = new short[board.ply()];
      for (int ply = 0; ply < path.length; ply++) {
        path[ply] = (short) board.moveAt(ply);
      }
      paths.add(path);
    }
  }

  /** Plays on from what was drawn in the search of this position, which gave this score. */
  void playOn(Position root, int ply, int score) {
    for (short[] path : paths) {
      if (Math.abs(score) < DECIDED && played.size() < Branch.MOST_IN_A_GAME) {
        played.add(play(root, ply, path));
      }
    }
    paths.clear();
  }

  private Branch play(Position root, int ply, short[] path) {
    int side = root.grid().size().width();
    Position position = root;
    for (short cell : path) {
      position = position.after(new Point(cell % side, cell / side));
    }
    short[] moves = new short[Branch.MOST_MOVES];
    short[] scores = new short[moves.length];
    int count = 0;
    for (int left = SEARCHES; left > 0 && count < moves.length && !position.grid().isFull(); ) {
      SearchResult found = player.search(position);
      moves[count] = (short) (found.move().y() * side + found.move().x());
      scores[count++] = (short) found.score();
      left = Score.isProven(found.score()) ? 0 : found.depth() > FORCED_DEPTH ? left - 1 : left;
      position = position.after(found.move());
    }
    return new Branch(ply, path, Arrays.copyOf(moves, count), Arrays.copyOf(scores, count));
  }

  List<Branch> played() {
    return List.copyOf(played);
  }
}

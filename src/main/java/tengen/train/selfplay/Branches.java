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

  /** The replies to a search's root are met in games anyway. */
  private static final int SHORTEST_PATH = 2;

  /** The second search gives the first position a look ahead, and is a position to learn too. */
  private static final int SEARCHES = 2;

  /** A forced move is played at this depth, so a branch does not end on its score. */
  private static final int FORCED_DEPTH = 2;

  private final NetworkPlayer player;
  private final Drawn drawn;
  private final List<Branch> played = new ArrayList<>();

  /** Takes about {@code count} positions from a search of so many nodes. */
  Branches(NetworkPlayer player, int count, long nodes, SplittableRandom random) {
    this.player = player;
    drawn = new Drawn(SHORTEST_PATH, (double) count * NODES_PER_APPRAISAL / nodes, random);
  }

  void offer(Board board) {
    drawn.offer(board);
  }

  /** Plays on from what was drawn in the search of this position, which gave this score. */
  void playOn(Position root, int ply, int score) {
    for (short[] path : drawn.take(score)) {
      if (played.size() < Branch.MOST_IN_A_GAME) {
        played.add(play(root, ply, path));
      }
    }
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

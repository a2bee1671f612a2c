package tengen.train.selfplay;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tengen.board.Board;
import tengen.search.Score;
import tengen.train.data.Branch;

/** Some of the positions that one search asks the network about, as paths from its root. */
final class Drawn {
  /** A search that scores a position beyond this decides little. */
  private static final int DECIDED = 4 * Score.PER_LOGIT;

  private final List<short[]> paths = new ArrayList<>();
  private final int shortest;
  private final double share;
  private final SplittableRandom random;

  Drawn(int shortest, double share, SplittableRandom random) {
    this.shortest = shortest;
    this.share = share;
    this.random = random;
  }

  /** The board's ply 0 is the search's root. */
  void offer(Board board) {
    int length = board.ply();
    if (length >= shortest && length <= Branch.LONGEST_PATH && random.nextDouble() < share) {
      short[] path = new short[length];
      for (int ply = 0; ply < length; ply++) {
        path[ply] = (short) board.moveAt(ply);
      }
      paths.add(path);
    }
  }

  /** Ends a search, which gave this score. */
  List<short[]> take(int score) {
    List<short[]> taken = Math.abs(score) < DECIDED ? List.copyOf(paths) : List.of();
    paths.clear();
    return taken;
  }
}

package tengen.train.fit;

import java.util.HashMap;
import java.util.Map;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.eval.FollowUps;
import tengen.train.data.PlayedGame;

/** One reusable board for each league. */
public final class Boards {
  /** A board with what reads it. */
  public record Table(Board board, ForcedMoves forced, FollowUps threats) {
    /** Lists the moves that the policy chooses from, and returns how many. */
    public int moves(int[] out) {
      return forced.facesThree() ? forced.threeReplies(out, 0) : forced.candidates(out, 0);
    }
  }

  private final Map<Integer, Table> tables = new HashMap<>();

  /** The board of this game's league, holding its first plies. Only the difference is played. */
  public Table replay(PlayedGame game, int plies) {
    Table table =
        tables.computeIfAbsent(
            game.side() * 16 + game.rule().code(),
            key -> {
              Board board = new Board(game.rule(), game.size());
              return new Table(board, new ForcedMoves(board), new FollowUps(board));
            });
    Board board = table.board();
    int same = 0;
    while (same < Math.min(plies, board.ply()) && board.moveAt(same) == game.moves()[same]) {
      same++;
    }
    while (board.ply() > same) {
      board.undo();
    }
    for (int ply = same; ply < plies; ply++) {
      board.play(game.moves()[ply]);
    }
    return table;
  }
}

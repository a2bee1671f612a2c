package tengen.train;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import tengen.rules.Game;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchResult;

/** Plays one game out from an opening, as far as there is anything left to learn from it. */
final class GamePlayer {
  /** A proof this short is one that the search sees without the network. */
  private static final int OBVIOUS_PLIES = 5;

  /** Games this long are nearly all dead draws. */
  private static final int MOST_PLIES = 140;

  /** A search meets mostly positions after second-rate moves, so the games need some too. */
  private static final SearchLimits ALTERNATIVES = SearchLimits.NONE.withDepth(1).withLines(6);

  private GamePlayer() {}

  /** With the given chance, each move is one of the next best instead of the best. */
  static PlayedGame play(
      int number,
      Game opening,
      Player black,
      Player white,
      double explore,
      SplittableRandom random) {
    int side = opening.size().width();
    short[] moves = new short[MOST_PLIES];
    short[] best = new short[MOST_PLIES];
    short[] scores = new short[MOST_PLIES];
    int ply = 0;
    for (Point stone : opening.moves()) {
      moves[ply++] = cell(stone, side);
    }
    int result = 1;
    Position position = opening.position();
    while (ply < MOST_PLIES && !position.grid().isFull() && result == 1) {
      Player player = position.toMove() == Stone.BLACK ? black : white;
      SearchResult found = player.search(position);
      Point move = found.move();
      if (!Score.isProven(found.score()) && random.nextDouble() < explore) {
        List<Line> lines = player.search(position, ALTERNATIVES).lines();
        move = lines.get(random.nextInt(lines.size())).move();
      }
      best[ply] = cell(found.move(), side);
      scores[ply] = (short) found.score();
      moves[ply++] = cell(move, side);
      if (Score.isProven(found.score()) && Score.plies(found.score()) <= OBVIOUS_PLIES) {
        result = Score.isWin(found.score()) == (position.toMove() == Stone.BLACK) ? 2 : 0;
      }
      position = position.after(move);
    }
    return new PlayedGame(
        number,
        opening.rule(),
        side,
        opening.moveCount(),
        result,
        Arrays.copyOf(moves, ply),
        Arrays.copyOf(best, ply),
        Arrays.copyOf(scores, ply));
  }

  private static short cell(Point point, int side) {
    return (short) (point.y() * side + point.x());
  }
}

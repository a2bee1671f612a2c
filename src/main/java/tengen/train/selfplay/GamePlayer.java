package tengen.train.selfplay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import tengen.board.Board;
import tengen.rules.Game;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchResult;
import tengen.train.data.Branch;
import tengen.train.data.PlayedGame;

/** Plays one game out from an opening, as far as there is anything left to learn from it. */
public final class GamePlayer {
  /** A proof this short is one that the search sees without the network. */
  private static final int OBVIOUS_PLIES = 5;

  /** Games this long are nearly all dead draws. */
  private static final int MOST_PLIES = 140;

  /** So is one that has stayed within this score for so many plies, from this ply on. */
  private static final int LEVEL_SCORE = 40;

  private static final int LEVEL_PLIES = 8;
  private static final int FIRST_DRAWN_PLY = 50;

  /** This share of games ignores that, so that the network goes on meeting full boards. */
  private static final double PLAYED_OUT = 0.15;

  /** Second-rate moves make the games varied, and show how they are punished. */
  private static final double EXPLORE = 0.18;

  private static final SearchLimits ALTERNATIVES = SearchLimits.NONE.withDepth(1).withLines(6);
  private static final int DRAW = 1;

  private final Game opening;
  private final short[] moves = new short[MOST_PLIES];
  private final short[] best = new short[MOST_PLIES];
  private final short[] scores = new short[MOST_PLIES];
  private Position position;
  private int ply;
  private int levelPlies;
  private int result = DRAW;

  private GamePlayer(Game opening) {
    this.opening = opening;
    position = opening.position();
    for (Point stone : opening.moves()) {
      moves[ply++] = cell(stone);
    }
  }

  /**
   * A game against itself, in which some moves are one of the next best instead of the best. The
   * helper plays on from about {@code branchCount} of the positions that each search meets.
   */
  public static PlayedGame toLearnFrom(
      int number,
      Game opening,
      NetworkPlayer player,
      NetworkPlayer helper,
      int branchCount,
      SplittableRandom random) {
    GamePlayer game = new GamePlayer(opening);
    helper.forget(opening.rule(), opening.size());
    Branches branches = new Branches(helper, branchCount, player.nodes(), random.split());
    game.wander(
        player, random, branches::offer, score -> branches.playOn(game.position, game.ply, score));
    return game.toPlayed(number, branches.played());
  }

  /**
   * Plays such a game for a share of the positions that its searches ask the network about. Each is
   * the opening of a line whose one move and score mean nothing.
   */
  public static List<PlayedGame> toDrawFrom(
      Game opening, NetworkPlayer player, double share, SplittableRandom random) {
    GamePlayer game = new GamePlayer(opening);
    Drawn drawn = new Drawn(0, share, random.split());
    List<Branch> branches = new ArrayList<>();
    IntConsumer keep =
        score -> {
          for (short[] path : drawn.take(score)) {
            branches.add(new Branch(game.ply, path, new short[1], new short[1]));
          }
        };
    game.wander(player, random, drawn::offer, keep);
    return game.toPlayed(0, branches).lines().subList(1, 1 + branches.size());
  }

  /** Plays to the end, and tells each search's score before its move is made. */
  private void wander(
      NetworkPlayer player,
      SplittableRandom random,
      Consumer<Board> appraised,
      IntConsumer scored) {
    boolean playedOut = random.nextDouble() < PLAYED_OUT;
    while (goesOn() && (playedOut || !isDead())) {
      SearchResult found = player.search(position, appraised);
      scored.accept(found.score());
      play(explore(found, player, random), found);
    }
  }

  private Point explore(SearchResult found, NetworkPlayer player, SplittableRandom random) {
    if (Score.isProven(found.score()) || random.nextDouble() >= EXPLORE) {
      return found.move();
    }
    List<Line> lines = player.search(position, ALTERNATIVES).lines();
    return lines.get(random.nextInt(lines.size())).move();
  }

  /** Of a game in earnest: 0 a loss, 1 a draw, 2 a win. */
  public static int blackResult(Game opening, NetworkPlayer black, NetworkPlayer white) {
    black.forget(opening.rule(), opening.size());
    white.forget(opening.rule(), opening.size());
    GamePlayer game = new GamePlayer(opening);
    while (game.goesOn()) {
      NetworkPlayer player = game.position.toMove() == Stone.BLACK ? black : white;
      SearchResult found = player.search(game.position);
      game.play(found.move(), found);
    }
    return game.result;
  }

  private boolean goesOn() {
    return ply < MOST_PLIES && !position.grid().isFull() && result == DRAW;
  }

  private boolean isDead() {
    return ply >= FIRST_DRAWN_PLY && levelPlies >= LEVEL_PLIES;
  }

  private void play(Point move, SearchResult found) {
    int score = found.score();
    best[ply] = cell(found.move());
    scores[ply] = (short) score;
    moves[ply++] = cell(move);
    levelPlies = Math.abs(score) <= LEVEL_SCORE ? levelPlies + 1 : 0;
    if (Score.isProven(score) && Score.plies(score) <= OBVIOUS_PLIES) {
      result = Score.isWin(score) == (position.toMove() == Stone.BLACK) ? 2 : 0;
    }
    position = position.after(move);
  }

  private PlayedGame toPlayed(int number, List<Branch> branches) {
    return new PlayedGame(
        number,
        opening.rule(),
        opening.size().width(),
        opening.moveCount(),
        result,
        Arrays.copyOf(moves, ply),
        Arrays.copyOf(best, ply),
        Arrays.copyOf(scores, ply),
        branches);
  }

  private short cell(Point point) {
    return (short) (point.y() * opening.size().width() + point.x());
  }
}

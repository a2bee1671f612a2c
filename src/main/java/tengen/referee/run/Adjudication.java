package tengen.referee.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tengen.game.Ending;
import tengen.game.Ending.Reason;
import tengen.rules.Stone;

/**
 * Ends a game early when both engines' scores agree on it. A move without a score starts the count
 * again, so a brain that gives none always plays to the end.
 *
 * @param winMoves for how many moves each the winner must score the win score or more, and the
 *     loser its negative or less; 0 for never
 * @param drawMoves for how many moves each both must stay within the draw score; 0 for never
 * @param drawAfter how many stones a draw needs
 */
record Adjudication(int winScore, int winMoves, int drawScore, int drawMoves, int drawAfter) {
  /** What an announced forced win counts as: more than any number that is read as a score. */
  private static final int FORCED = Integer.MAX_VALUE;

  private static final String FORCED_WORD = "mate";
  private static final int MAX_SCORE = 999_999_999;
  private static final int MAX_MOVES = 1024;
  private static final int USUAL_WIN_MOVES = 2;
  private static final int USUAL_DRAW_MOVES = 10;
  private static final int USUAL_DRAW_AFTER = 80;

  static Adjudication of(Settings settings) {
    settings.requireFor("win-score", "win-moves");
    settings.requireFor("draw-score", "draw-moves", "draw-after");
    boolean forcedOnly =
        settings.text("win-score").filter(FORCED_WORD::equalsIgnoreCase).isPresent();
    int winScore = forcedOnly ? FORCED : settings.integer("win-score", FORCED, 1, MAX_SCORE);
    int drawScore = settings.integer("draw-score", 0, 0, MAX_SCORE);
    if (drawScore >= winScore) {
      throw new IllegalArgumentException("draw-score must be below win-score");
    }
    return new Adjudication(
        winScore,
        settings.has("win-score")
            ? settings.integer("win-moves", USUAL_WIN_MOVES, 1, MAX_MOVES)
            : 0,
        drawScore,
        settings.has("draw-score")
            ? settings.integer("draw-moves", USUAL_DRAW_MOVES, 1, MAX_MOVES)
            : 0,
        settings.integer("draw-after", USUAL_DRAW_AFTER, 0, MAX_MOVES));
  }

  void describe(Map<String, String> settings) {
    if (winMoves > 0) {
      settings.put("win-score", winScore == FORCED ? FORCED_WORD : Integer.toString(winScore));
      settings.put("win-moves", Integer.toString(winMoves));
    }
    if (drawMoves > 0) {
      settings.put("draw-score", Integer.toString(drawScore));
      settings.put("draw-moves", Integer.toString(drawMoves));
      settings.put("draw-after", Integer.toString(drawAfter));
    }
  }

  /** The end that these scores call for. There is one for each stone, from its player's side. */
  Optional<Ending> judge(List<String> scores) {
    if (winMoves == 0 && drawMoves == 0) {
      return Optional.empty();
    }
    if (hold(scores, winMoves, forBlack -> forBlack >= winScore)) {
      return Optional.of(Ending.win(Stone.BLACK, Reason.ADJUDICATED));
    }
    if (hold(scores, winMoves, forBlack -> forBlack <= -winScore)) {
      return Optional.of(Ending.win(Stone.WHITE, Reason.ADJUDICATED));
    }
    return scores.size() >= drawAfter && hold(scores, drawMoves, s -> Math.abs(s) <= drawScore)
        ? Optional.of(Ending.draw(Reason.ADJUDICATED))
        : Optional.empty();
  }

  /** The grounds of an ending that {@link #judge} gave. */
  String grounds(Ending ending) {
    String agreement =
        ending.winner() == null
            ? "scores within " + drawScore
            : winScore == FORCED ? "a forced win" : "a lead of " + winScore + " or more";
    int moves = ending.winner() == null ? drawMoves : winMoves;
    return "both engines saw " + agreement + " for " + moves + (moves == 1 ? " move" : " moves");
  }

  private static boolean hold(List<String> scores, int moves, IntPredicate forBlack) {
    int from = scores.size() - 2 * moves;
    return moves > 0
        && from >= 0
        && IntStream.range(from, scores.size())
            .allMatch(
                i ->
                    !scores.get(i).isEmpty()
                        && forBlack.test((i % 2 == 0 ? 1 : -1) * value(scores.get(i))));
  }

  private static int value(String score) {
    if (score.contains("M")) {
      return score.startsWith("-") ? -FORCED : FORCED;
    }
    return Integer.parseInt(score);
  }
}

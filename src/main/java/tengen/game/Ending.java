package tengen.game;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Foul;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * How a game ended.
 *
 * @param winner null for a draw
 * @param line the winning row; empty unless the reason is a five
 * @param foul null unless that is the reason
 */
public record Ending(@Nullable Stone winner, Reason reason, List<Point> line, @Nullable Foul foul) {

  /** Why a game ended. */
  public enum Reason {
    FIVE(""),
    FOUL("F"),
    FULL(""),
    /** Two passes running. */
    PASSES(""),
    AGREED(""),
    RESIGNATION("R"),
    /** The referee's limit on the length of a game. */
    MOVE_CAP(""),
    /** The referee ended the game because both engines agreed on its result. */
    ADJUDICATED(""),
    TIME("T"),
    ILLEGAL("F"),
    CRASH("F"),
    MEMORY("F"),
    /** A record says that the game was forfeited, and not why. */
    FORFEIT("F"),
    /** A record gives the result and no reason. */
    UNSTATED("");

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final String sgf;

    Reason(String sgf) {
      this.sgf = sgf;
    }

    /** The name in results and saved games, such as {@code move-cap}. */
    public String label() {
      return label;
    }

    /** Whether the loser's clock or program ended the game, and not the play. */
    public boolean isForfeit() {
      return this == TIME || (this != FOUL && sgf.equals("F"));
    }

    public static Reason parse(String label) {
      return Arrays.stream(values())
          .filter(reason -> reason.label().equals(label))
          .findFirst()
          .orElseThrow(
              () -> new IllegalArgumentException("'" + label + "' is no reason for a game to end"));
    }
  }

  public static Ending win(Stone winner, Reason reason) {
    return new Ending(winner, reason, List.of(), null);
  }

  public static Ending loss(Stone loser, Reason reason) {
    return win(loser.opponent(), reason);
  }

  public static Ending draw(Reason reason) {
    return new Ending(null, reason, List.of(), null);
  }

  public static Ending of(Outcome outcome) {
    Reason reason =
        switch (outcome.reason()) {
          case FIVE -> Reason.FIVE;
          case FOUL -> Reason.FOUL;
          case FULL -> Reason.FULL;
        };
    return new Ending(outcome.winner(), reason, outcome.line(), outcome.foul());
  }

  /** Reads SGF's RE property; empty if it names no result. */
  public static Optional<Ending> ofSgf(String result) {
    String value = result.strip().toUpperCase(Locale.ROOT);
    if (value.matches("0|DRAW|JIGO")) {
      return Optional.of(draw(Reason.UNSTATED));
    }
    if (!value.startsWith("B+") && !value.startsWith("W+")) {
      return Optional.empty();
    }
    Reason reason =
        switch (value.substring(2).strip()) {
          case "R", "RESIGN" -> Reason.RESIGNATION;
          case "T", "TIME" -> Reason.TIME;
          case "F", "FORFEIT" -> Reason.FORFEIT;
          default -> Reason.UNSTATED;
        };
    return Optional.of(win(value.startsWith("B") ? Stone.BLACK : Stone.WHITE, reason));
  }

  /** The value of SGF's RE property. */
  public String sgf() {
    return winner == null ? "0" : (winner == Stone.BLACK ? "B+" : "W+") + reason.sgf;
  }
}

package tengen.records.match;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.Ending.Reason;
import tengen.rules.Stone;

/** A finished game: one line of games.jsonl, whose fields docs/results.md describes. */
@JsonPropertyOrder({"version", "game"})
public record MatchGame(
    int version,
    @JsonProperty(value = "game", required = true) int number,
    @JsonProperty(required = true) int pair,
    String black,
    String white,
    String result,
    String reason,
    @Nullable String detail,
    String moves,
    @JsonProperty(required = true) int opening,
    List<Integer> times,
    List<@Nullable Object> evaluations,
    @Nullable List<@Nullable Thought> searches,
    @JsonProperty("black_info") @Nullable List<String> blackInfo,
    @JsonProperty("white_info") @Nullable List<String> whiteInfo,
    @Nullable Integer replays,
    @JsonProperty("exit_code") @Nullable Integer exitCode,
    @Nullable String stderr,
    @Nullable List<String> transcript) {

  /**
   * What a brain told of the search for one move.
   *
   * @param line the moves that it expects, in pos notation
   */
  public record Thought(@Nullable Integer depth, @Nullable Long nodes, @Nullable String line) {}

  public MatchGame {
    Json.requireVersion(version);
    Json.required(black, "black");
    Json.required(white, "white");
    Json.required(moves, "moves");
    if (number < 1) {
      throw new IllegalArgumentException("the schedule has no game " + number);
    }
    winner(Json.required(result, "result"));
    Reason.parse(Json.required(reason, "reason"));
    times = List.copyOf(Json.required(times, "times"));
    for (Object item : Json.required(evaluations, "evaluations")) {
      boolean isText = item instanceof String text && (text.isEmpty() || text.startsWith("M", 1));
      if (!(item == null || item instanceof Integer || isText)) {
        throw new IllegalArgumentException("'" + item + "' is not an evaluation");
      }
    }
  }

  static MatchGame parse(String line) {
    return Json.parse(line, MatchGame.class);
  }

  /** The result field for an ending. */
  public static String result(Ending ending) {
    Stone winner = ending.winner();
    return winner == null ? "draw" : winner.name().toLowerCase(Locale.ROOT);
  }

  /** The entry in the evaluations for "135", "+M7" or an empty text. */
  public static @Nullable Object entry(String evaluation) {
    if (evaluation.isEmpty()) {
      return null;
    }
    return evaluation.contains("M") ? evaluation : (Object) Integer.valueOf(evaluation);
  }

  public Ending ending() {
    return new Ending(winner(result), Reason.parse(reason), List.of(), null);
  }

  /** Of the move at this index, from its player's side: "135", "+M7", or empty if none came. */
  public String evaluation(int index) {
    Object entry = index < evaluations.size() ? evaluations.get(index) : null;
    return entry == null ? "" : entry.toString();
  }

  public String name(Stone side) {
    return side == Stone.BLACK ? black : white;
  }

  /** The INFO lines that a tuning gave this side for this game. */
  public List<String> info(Stone side) {
    List<String> lines = side == Stone.BLACK ? blackInfo : whiteInfo;
    return lines == null ? List.of() : lines;
  }

  /** The name of the loser; empty for a draw. */
  public String loser() {
    Stone winner = winner(result);
    return winner == null ? "" : name(winner.opponent());
  }

  public int halfPoints(Stone side) {
    Stone winner = winner(result);
    if (winner == null) {
      return 1;
    }
    return winner == side ? 2 : 0;
  }

  /** Whether this side announced a forced win and then did not win. */
  public boolean brokeClaim(Stone side) {
    boolean won = winner(result) == side;
    for (int i = side.ordinal(); !won && i < evaluations.size(); i += 2) {
      if (evaluations.get(i) instanceof String text && text.startsWith("+M")) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Stone winner(String result) {
    return switch (result) {
      case "black" -> Stone.BLACK;
      case "white" -> Stone.WHITE;
      case "draw" -> null;
      default -> throw new IllegalArgumentException("'" + result + "' is not a result");
    };
  }
}

package tengen.referee;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.referee.GameRecord.Evidence;
import tengen.referee.GameRecord.Reason;
import tengen.rules.Stone;

/** A game as a line of games.jsonl. */
final class GameLine {
  private static final int VERSION = 1;

  private GameLine() {}

  static String format(GameRecord game) {
    return Json.write(json -> write(game, json));
  }

  private static void write(GameRecord game, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("version", VERSION);
    json.writeNumberField("game", game.number());
    json.writeNumberField("pair", game.pair());
    json.writeStringField("black", game.black());
    json.writeStringField("white", game.white());
    json.writeStringField("result", result(game.winner()));
    json.writeStringField("reason", game.reason().label());
    if (!game.detail().isEmpty()) {
      json.writeStringField("detail", game.detail());
    }
    json.writeStringField("moves", game.moves());
    json.writeNumberField("opening", game.opening());
    json.writeArrayFieldStart("times");
    for (int time : game.times()) {
      json.writeNumber(time);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("evaluations");
    for (String evaluation : game.evaluations()) {
      if (evaluation.isEmpty()) {
        json.writeNull();
      } else if (evaluation.contains("M")) {
        json.writeString(evaluation);
      } else {
        json.writeNumber(evaluation);
      }
    }
    json.writeEndArray();
    if (game.replays() > 0) {
      json.writeNumberField("replays", game.replays());
    }
    Evidence evidence = game.evidence();
    if (evidence != null) {
      Integer exitCode = evidence.exitCode();
      if (exitCode != null) {
        json.writeNumberField("exit_code", exitCode);
      }
      json.writeStringField("stderr", evidence.stderr());
      Json.writeTexts(json, "transcript", evidence.transcript());
    }
    json.writeEndObject();
  }

  static GameRecord parse(String line) {
    Json json = Json.parse(line, VERSION);
    List<String> evaluations = new ArrayList<>();
    for (Object item : json.list("evaluations", Object.class)) {
      boolean known =
          item instanceof Integer
              || (item instanceof String text && (text.isEmpty() || text.startsWith("M", 1)));
      if (!known) {
        throw new IllegalArgumentException("'" + item + "' is not an evaluation");
      }
      evaluations.add(item.toString());
    }
    Evidence evidence =
        json.has("transcript")
            ? new Evidence(
                json.has("exit_code") ? json.integer("exit_code") : null,
                json.text("stderr"),
                json.list("transcript", String.class))
            : null;
    return new GameRecord(
        json.integer("game"),
        json.integer("pair"),
        json.text("black"),
        json.text("white"),
        winner(json.text("result")),
        Reason.parse(json.text("reason")),
        json.has("detail") ? json.text("detail") : "",
        json.text("moves"),
        json.integer("opening"),
        json.list("times", Integer.class),
        evaluations,
        json.has("replays") ? json.integer("replays") : 0,
        evidence);
  }

  private static String result(@Nullable Stone winner) {
    if (winner == null) {
      return "draw";
    }
    return winner == Stone.BLACK ? "black" : "white";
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

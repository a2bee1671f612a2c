package tengen.play.analysis;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchResult;
import tengen.solver.Solution;

/** Solutions, analyses and reviews for scripts: each one JSON object on one line, in ASCII. */
public final class StudyJson {
  private static final int VERSION = 1;
  private static final double RATE_STEPS = 10_000;

  private StudyJson() {}

  public static String solution(Problem problem, Position position, Solution solution) {
    ObjectNode json = start(problem).put("verdict", solution.verdict().label());
    setting(json, position).put("toMove", word(position.toMove()));
    points(json, "mainLine", solution.mainLine());
    json.put("nodes", solution.nodes()).put("searchMillis", solution.searchMillis());
    return line(json.put("checkMillis", solution.checkMillis()));
  }

  /** Takes the place of a solution for a problem that cannot be solved as it is written. */
  public static String error(Problem problem, String cause) {
    return line(start(problem).put("error", cause));
  }

  public static String analysis(Problem problem, PositionAnalysis analysis) {
    SearchResult search = analysis.search();
    ObjectNode json = setting(start(problem), analysis.position());
    json.put("toMove", word(analysis.position().toMove()));
    json.put("depth", search.depth()).put("nodes", search.nodes()).put("millis", search.millis());
    ArrayNode lines = json.putArray("lines");
    for (Line line : search.lines()) {
      ObjectNode item = lines.addObject().put("move", line.move().toString());
      item.put("winRate", rate(Score.winRate(line.score())));
      points(item.put("score", Score.format(line.score())), "line", line.moves());
    }
    json.put("verdict", analysis.solution().verdict().label());
    points(json, "mainLine", analysis.solution().mainLine());
    ArrayNode threats = json.putArray("threats");
    for (BoardThreat threat : analysis.threats()) {
      ObjectNode item = threats.addObject();
      item.put("kind", word(threat.kind())).put("side", word(threat.side()));
      points(item, "stones", threat.stones());
      points(item, "points", threat.points());
    }
    return line(json);
  }

  public static String review(Problem problem, Position start, List<MoveReview> reviews) {
    ObjectNode json = setting(start(problem), start);
    ArrayNode moves = json.putArray("moves");
    for (MoveReview review : reviews) {
      ObjectNode item = moves.addObject().put("number", review.number());
      item.put("side", word(review.side())).put("move", review.move().toString());
      item.put("winRateBefore", rate(review.winRateBefore()));
      item.put("winRateAfter", rate(review.winRateAfter()));
      item.put("blackWinRate", rate(review.blackWinRate())).put("mark", word(review.mark()));
      points(item, "bestLine", review.bestLine());
    }
    return line(json);
  }

  private static ObjectNode start(Problem problem) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", VERSION);
    return json.put("number", problem.number()).put("name", problem.name());
  }

  private static ObjectNode setting(ObjectNode json, Position position) {
    json.put("rule", position.rule().label()).put("width", position.grid().size().width());
    return json.put("height", position.grid().size().height());
  }

  private static void points(ObjectNode json, String name, List<Point> points) {
    ArrayNode array = json.putArray(name);
    points.forEach(point -> array.add(point.toString()));
  }

  private static double rate(double rate) {
    return Math.round(rate * RATE_STEPS) / RATE_STEPS;
  }

  private static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Escapes what a console in another encoding would garble. */
  private static String line(ObjectNode json) {
    StringBuilder text = new StringBuilder();
    json.toString()
        .chars()
        .forEach(c -> text.append(c < 0x7F ? Character.toString(c) : "\\u%04x".formatted(c)));
    return text.append('\n').toString();
  }
}

package tengen.play.analysis;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import tengen.game.Ply;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchResult;
import tengen.solver.Defence;
import tengen.solver.Defences;
import tengen.solver.Solution;

/** Solutions, analyses and reviews for scripts: each one JSON object on one line, in ASCII. */
public final class StudyJson {
  private static final int VERSION = 1;
  private static final double RATE_STEPS = 10_000;

  private final ObjectNode json = JsonNodeFactory.instance.objectNode();
  private final Rows rows;
  private final Size size;

  private StudyJson(Problem problem, Position position) {
    rows = problem.rows();
    size = position.grid().size();
    json.setAll(start(problem));
  }

  public static String solution(Problem problem, Position position, Solution solution) {
    return new StudyJson(problem, position).solution(position, solution);
  }

  @Internal
  public static String defences(Problem problem, Defences defences) {
    return new StudyJson(problem, defences.position()).defences(defences);
  }

  /** Takes the place of a solution for a problem that cannot be solved as it is written. */
  public static String error(Problem problem, String cause) {
    return line(start(problem).put("error", cause));
  }

  public static String analysis(Problem problem, PositionAnalysis analysis) {
    return new StudyJson(problem, analysis.position()).analysis(analysis);
  }

  public static String review(Problem problem, Position start, List<MoveReview> reviews) {
    return new StudyJson(problem, start)
        .review(start, reviews, problem.record(start.rule(), null).plies());
  }

  private String solution(Position position, Solution solution) {
    json.put("verdict", solution.verdict().label());
    setting(position).put("toMove", word(position.toMove()));
    points(json, "mainLine", solution.mainLine());
    json.put("nodes", solution.nodes()).put("searchMillis", solution.searchMillis());
    return line(json.put("checkMillis", solution.checkMillis()));
  }

  private String defences(Defences defences) {
    setting(defences.position()).put("toMove", word(defences.position().toMove()));
    json.put("threat", defences.threat().label());
    ArrayNode all = json.putArray("defences");
    for (Defence defence : defences.all()) {
      ObjectNode item = all.addObject().put("move", rows.name(defence.move(), size));
      item.put("verdict", defence.verdict().label());
      defence
          .proof()
          .ifPresent(
              proof -> points(item.put("lostIn", defence.lostIn()), "mainLine", proof.mainLine()));
    }
    points(json, "forbidden", defences.forbidden());
    return line(json.put("nodes", defences.nodes()).put("millis", defences.millis()));
  }

  private String analysis(PositionAnalysis analysis) {
    BestLines best = new BestLines(analysis.position());
    SearchResult search = analysis.search();
    setting(analysis.position()).put("toMove", word(analysis.position().toMove()));
    json.put("depth", search.depth()).put("nodes", search.nodes()).put("millis", search.millis());
    ArrayNode lines = json.putArray("lines");
    for (Line line : search.lines()) {
      ObjectNode item = lines.addObject().put("move", rows.name(line.move(), size));
      item.put("winRate", rate(Score.winRate(line.score())));
      points(item.put("score", Score.format(line.score())), "line", line.moves());
      points(item, "mirrors", best.mirrors(line.move()));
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

  private String review(Position start, List<MoveReview> reviews, List<Ply> plies) {
    ArrayNode moves = setting(start).putArray("moves");
    for (MoveReview review : reviews) {
      ObjectNode item = moves.addObject().put("number", review.number());
      item.put("side", word(review.side())).put("move", rows.name(review.move(), size));
      item.put("winRateBefore", rate(review.winRateBefore()));
      item.put("winRateAfter", rate(review.winRateAfter()));
      item.put("blackWinRate", rate(review.blackWinRate())).put("mark", word(review.mark()));
      points(item.put("lostGame", review.lostGame()), "bestLine", review.bestLine());
    }
    ArrayNode passes = json.putArray("passes");
    for (int i = 0; i < plies.size(); i++) {
      if (plies.get(i).point() == null) {
        passes.addObject().put("number", i + 1).put("side", word(plies.get(i).stone()));
      }
    }
    return line(json);
  }

  private static ObjectNode start(Problem problem) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", VERSION);
    return json.put("number", problem.number()).put("name", problem.name());
  }

  private ObjectNode setting(Position position) {
    json.put("rule", position.rule().label()).put("width", position.grid().size().width());
    return json.put("height", position.grid().size().height());
  }

  private void points(ObjectNode item, String name, List<Point> points) {
    ArrayNode array = item.putArray(name);
    points.forEach(point -> array.add(rows.name(point, size)));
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

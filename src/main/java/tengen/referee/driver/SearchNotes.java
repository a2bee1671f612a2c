package tengen.referee.driver;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.BrainLines;
import tengen.records.match.MatchGame.Thought;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;

/** What a brain's messages tell of the search for one move. The last word on each thing counts. */
final class SearchNotes {
  private static final int MAX_LINE_MOVES = 32;
  private static final String POINT = "(?:[a-z]{1,2}\\d{1,2}|\\d{1,2},\\d{1,2})(?![\\w,])";
  private static final Pattern DEPTH = Pattern.compile("(?i)\\bdepth[ :=]++(\\d{1,4}+)(?!\\d)");
  private static final Pattern NODES =
      Pattern.compile("(?i)(?<![\\w/])(?:nodes?|n)[ :=]++(\\d{1,12}+(?:\\.\\d{1,3})?+)([kmg]?)\\b");

  /** After a word that announces it or, as Rapfi writes it, after a bar. */
  private static final Pattern LINE =
      Pattern.compile("(?i)(?:\\b(?:pv|bestline|line)[ :=]++|\\| ++)(?=" + POINT + ")");

  private static final Pattern NEXT_POINT = Pattern.compile("(?i)\\G *+(" + POINT + ")");

  private final boolean keepSearch;
  private String evaluation = "";
  private @Nullable Integer depth;
  private @Nullable Long nodes;
  private List<Point> line = List.of();

  SearchNotes(boolean keepSearch) {
    this.keepSearch = keepSearch;
  }

  void read(String message) {
    evaluation = BrainLines.evaluation(message).orElse(evaluation);
    if (!keepSearch) {
      return;
    }
    Matcher found = DEPTH.matcher(message);
    if (found.find()) {
      depth = Integer.valueOf(found.group(1));
    }
    if (found.usePattern(NODES).find(0)) {
      String unit = found.group(2).toLowerCase(Locale.ROOT);
      int zeros = unit.isEmpty() ? 0 : 3 * (1 + "kmg".indexOf(unit));
      nodes = (long) new BigDecimal(found.group(1)).movePointRight(zeros).doubleValue();
    }
    if (found.usePattern(LINE).find(0)) {
      line = points(message.substring(found.end()));
    }
  }

  private static List<Point> points(String text) {
    List<Point> points = new ArrayList<>();
    Matcher next = NEXT_POINT.matcher(text);
    while (points.size() < MAX_LINE_MOVES && next.find()) {
      String word = next.group(1);
      // Embryo puts the stone, X or O, ahead of each point.
      word = word.matches("[XO][a-z]\\d+") ? word.substring(1) : word;
      points.add(word.contains(",") ? BrainLines.points(word).get(0) : Point.parse(word));
    }
    return points;
  }

  /** Such as "135" or "+M7"; empty if none came. */
  String evaluation() {
    return evaluation;
  }

  /** What was told of the search that gave this answer; null if nothing was. */
  @Nullable Thought thought(Answer answer, Size size) {
    String pos = line.isEmpty() ? null : lineOf(answer, size);
    return depth == null && nodes == null && pos == null ? null : new Thought(depth, nodes, pos);
  }

  /** Brains number rows from 1, from 0 or from the bottom. The move played shows which. */
  private @Nullable String lineOf(Answer answer, Size size) {
    for (IntUnaryOperator row :
        List.<IntUnaryOperator>of(y -> y, y -> y + 1, y -> size.height() - 1 - y)) {
      List<Point> points =
          line.stream()
              .map(p -> new Point(p.x(), row.applyAsInt(p.y())))
              .takeWhile(size::contains)
              .toList();
      if (!points.isEmpty() && answer.points().equals(points.subList(0, 1))) {
        return Pos.format(points);
      }
    }
    return null;
  }
}

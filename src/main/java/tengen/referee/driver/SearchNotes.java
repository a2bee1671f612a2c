package tengen.referee.driver;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.Replies;
import tengen.records.match.MatchGame.Thought;
import tengen.rules.Point;
import tengen.rules.Pos;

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
  private @Nullable String line;

  SearchNotes(boolean keepSearch) {
    this.keepSearch = keepSearch;
  }

  void read(String message) {
    evaluation = Replies.evaluation(message).orElse(evaluation);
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
      line = Pos.format(points(message.substring(found.end())));
    }
  }

  private static List<Point> points(String text) {
    List<Point> points = new ArrayList<>();
    Matcher next = NEXT_POINT.matcher(text);
    while (points.size() < MAX_LINE_MOVES && next.find()) {
      String word = next.group(1);
      points.add(word.contains(",") ? Replies.points(word).get(0) : Point.parse(word));
    }
    return points.stream().takeWhile(point -> point.y() >= 0).toList();
  }

  /** Such as "135" or "+M7"; empty if none came. */
  String evaluation() {
    return evaluation;
  }

  @Nullable Thought thought() {
    return depth == null && nodes == null && line == null ? null : new Thought(depth, nodes, line);
  }
}

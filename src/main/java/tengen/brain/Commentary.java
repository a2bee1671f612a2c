package tengen.brain;

import java.util.List;
import tengen.protocol.Replies;
import tengen.rules.Point;
import tengen.rules.Size;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchResult;

/** What the brain says about a search, for any manager and for Yixin-Board's display. */
final class Commentary {
  /** Managers keep lines in small fixed buffers. */
  private static final int MAX_SHOWN_MOVES = 24;

  /** Depths that end sooner than this would only flood Yixin-Board's log. */
  private static final long QUIET_MILLIS = 500;

  private static final int MAX_LOGGED_LINES = 10;

  private Commentary() {}

  /** The line that goes before every move. */
  static String summary(SearchResult result) {
    return figures(result) + Replies.points(shown(result.best()));
  }

  /** The same for Yixin-Board's log, with any further lines, in the labels of its board. */
  static String yixinSummary(SearchResult result, Size size) {
    StringBuilder text = new StringBuilder();
    List<Line> lines = result.lines();
    for (int i = 0; lines.size() > 1 && i < Math.min(lines.size(), MAX_LOGGED_LINES); i++) {
      Line line = lines.get(i);
      text.append("MESSAGE (").append(i + 1).append(") eval ").append(Score.format(line.score()));
      text.append(" pv ").append(labels(line, size)).append('\n');
    }
    return text + figures(result) + labels(result.best(), size);
  }

  /** A win rate for each line. The original Yixin-Board would take these for moves. */
  static String winRates(SearchResult result) {
    StringBuilder text = new StringBuilder();
    List<Line> lines = result.lines();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      text.append("INFO PV ").append(i);
      text.append("\nINFO NUMPV ").append(lines.size());
      text.append("\nINFO DEPTH ").append(result.depth());
      text.append("\nINFO EVAL ").append(Score.format(line.score()));
      text.append("\nINFO WINRATE ").append(winRate(line.score()));
      text.append("\nINFO BESTLINE ").append(Replies.points(shown(line)));
      text.append("\nINFO PV DONE\n");
    }
    return text.toString();
  }

  /** Yixin-Board's marks for one finished depth. */
  static String liveMarks(SearchResult result, Size size) {
    StringBuilder text = new StringBuilder();
    for (Line line : result.lines()) {
      if (Score.isLoss(line.score())) {
        text.append("MESSAGE REALTIME LOSE ").append(Replies.point(line.move())).append('\n');
      }
    }
    if (result.millis() >= QUIET_MILLIS) {
      text.append(figures(result)).append(labels(result.best(), size)).append('\n');
    }
    text.append("MESSAGE REALTIME VAL ").append(result.score());
    text.append("\nMESSAGE REALTIME PV ").append(labels(result.best(), size));
    return text.append("\nMESSAGE REALTIME BEST ").append(Replies.point(result.move())).toString();
  }

  private static String figures(SearchResult result) {
    return "MESSAGE depth "
        + result.depth()
        + " eval "
        + Score.format(result.score())
        + " nodes "
        + result.nodes()
        + " nps "
        + result.nodesPerSecond()
        + " pv ";
  }

  /** Three decimals, with a point in every locale. */
  private static String winRate(int score) {
    long thousandths = Math.round(Score.winRate(score) * 1000);
    return thousandths / 1000 + "." + Long.toString(1000 + thousandths % 1000).substring(1);
  }

  /** Yixin-Board sends row,column, and numbers the rows from the bottom. */
  private static String labels(Line line, Size size) {
    StringBuilder text = new StringBuilder();
    for (Point move : shown(line)) {
      text.append(text.length() == 0 ? "" : " ");
      text.append(Point.columnName(move.y())).append(size.width() - move.x());
    }
    return text.toString();
  }

  private static List<Point> shown(Line line) {
    return line.moves().subList(0, Math.min(MAX_SHOWN_MOVES, line.moves().size()));
  }
}

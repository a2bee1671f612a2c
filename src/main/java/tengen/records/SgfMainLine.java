package tengen.records;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord.Header;
import tengen.records.GameRecord.Move;
import tengen.rules.Point;
import tengen.rules.Size;
import tengen.rules.Stone;

/** Plays through the main line of an SGF tree. GM is ignored: gomoku programs write 1, 4 or 5. */
final class SgfMainLine {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?:\\s*[:xX]\\s*(\\d{1,4}))?");
  private static final Pattern MILLIS = Pattern.compile("(\\d{1,15})ms");

  private final Size size;
  private final Map<Point, Move> stones = new LinkedHashMap<>();
  private int played;
  private Stone toMove = Stone.BLACK;

  private SgfMainLine(Size size) {
    this.size = size;
  }

  static GameRecord read(SgfNode root, @Nullable Size assumed) {
    List<SgfNode> nodes = root.mainLine();
    Optional<String> stated = root.get("SZ").map(String::strip).filter(text -> !text.isEmpty());
    if (stated.isPresent()) {
      return read(nodes, Lines.at("line " + root.line(), () -> size(stated.get())));
    }
    return Records.onLikelyBoard(assumed, size -> read(nodes, size));
  }

  private static GameRecord read(List<SgfNode> nodes, Size size) {
    SgfMainLine game = new SgfMainLine(size);
    for (SgfNode node : nodes) {
      try {
        game.setUp(node);
        game.play(node);
      } catch (IllegalArgumentException e) {
        throw Lines.error(node.line(), String.valueOf(e.getMessage()));
      }
    }
    List<Move> all = List.copyOf(game.stones.values());
    int setup = all.size() - game.played;
    return new GameRecord(
        size,
        RuleNames.recognise(info(nodes, "RU")),
        all.subList(0, setup),
        all.subList(setup, all.size()),
        game.toMove,
        new Header(info(nodes, "PB"), info(nodes, "PW"), info(nodes, "RE")),
        null);
  }

  private static String info(List<SgfNode> nodes, String id) {
    return nodes.stream().flatMap(node -> node.get(id).stream()).findFirst().orElse("");
  }

  private static Size size(String value) {
    Matcher matcher = SIZE.matcher(value);
    if (!matcher.matches()) {
      throw new IllegalArgumentException(Lines.quote(value) + " is not a board size such as 15");
    }
    int width = Integer.parseInt(matcher.group(1));
    return new Size(width, matcher.group(2) == null ? width : Integer.parseInt(matcher.group(2)));
  }

  /** Editing the board ends the history: earlier moves become part of the set-up. */
  private void setUp(SgfNode node) {
    List<Point> erased = points(node, "AE");
    List<Point> black = points(node, "AB");
    List<Point> white = points(node, "AW");
    if (!erased.isEmpty() || !black.isEmpty() || !white.isEmpty()) {
      erased.forEach(stones::remove);
      black.forEach(point -> stones.put(point, new Move(Stone.BLACK, point, 0)));
      for (Point point : white) {
        if (black.contains(point)) {
          throw new IllegalArgumentException(point + " is set up as both black and white");
        }
        stones.put(point, new Move(Stone.WHITE, point, 0));
      }
      played = 0;
      long blacks = stones.values().stream().filter(move -> move.stone() == Stone.BLACK).count();
      toMove = blacks * 2 == stones.size() + 1L ? Stone.WHITE : Stone.BLACK;
    }
    node.get("PL").ifPresent(value -> toMove = side(value));
  }

  private static Stone side(String value) {
    return switch (value.strip().toUpperCase(Locale.ROOT)) {
      case "B", "1", "BLACK" -> Stone.BLACK;
      case "W", "2", "WHITE" -> Stone.WHITE;
      default -> throw new IllegalArgumentException("PL is " + Lines.quote(value) + ", not B or W");
    };
  }

  /** A list of points, in which {@code aa:cc} stands for a rectangle. */
  private List<Point> points(SgfNode node, String id) {
    List<Point> points = new ArrayList<>();
    for (String value : node.values(id)) {
      int colon = value.indexOf(':');
      Optional<Point> from = Sgf.point(colon < 0 ? value : value.substring(0, colon), size);
      Optional<Point> to = Sgf.point(value.substring(colon + 1), size);
      if (from.isPresent() && to.isPresent()) {
        addRectangle(points, from.get(), to.get());
      }
      if (points.size() > size.area()) {
        throw new IllegalArgumentException(id + " lists more points than the board has");
      }
    }
    return points;
  }

  private static void addRectangle(List<Point> points, Point a, Point b) {
    for (int y = Math.min(a.y(), b.y()); y <= Math.max(a.y(), b.y()); y++) {
      for (int x = Math.min(a.x(), b.x()); x <= Math.max(a.x(), b.x()); x++) {
        points.add(new Point(x, y));
      }
    }
  }

  private void play(SgfNode node) {
    if (!node.hasMove()) {
      return;
    }
    Stone stone = node.get("B").isPresent() ? Stone.BLACK : Stone.WHITE;
    String value = node.get("B").or(() -> node.get("W")).orElseThrow();
    toMove = stone.opponent();
    Optional<Point> point = Sgf.point(value, size);
    if (point.isPresent()) {
      Matcher time = MILLIS.matcher(node.get("C").orElse(""));
      long millis = time.matches() ? Long.parseLong(time.group(1)) : 0;
      played++;
      if (stones.putIfAbsent(point.get(), new Move(stone, point.get(), millis)) != null) {
        throw new IllegalArgumentException("move " + played + ": " + point.get() + " is occupied");
      }
    }
  }
}

package tengen.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord.Header;
import tengen.records.GameRecord.Move;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Piskvork's format: a header, a row {@code x,y,ms} for each move counted from one, and then
 * perhaps two names, a status and GomocupJudge's row {@code result,league}.
 */
final class Psq {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)piskvorky\\s*(\\d{1,4})\\s*x\\s*(\\d{1,4})"
              + "(?:\\s*,\\s*\\d+\\s*:\\s*\\d+\\s*,\\s*(\\d))?(?!\\d).*");
  private static final Pattern MOVE =
      Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})(?:\\s*,\\s*(-?\\d{1,18})?)?");
  private static final Pattern MEANT_AS_MOVE = Pattern.compile("-?\\d+\\s*,.*|[-\\d\\s,;.]+");
  private static final Pattern STATUS = Pattern.compile("-\\d|0|15");
  private static final Pattern LEAGUE = Pattern.compile("([012])\\s*,\\s*([^,]*)");
  private static final Pattern JUDGE_FILE_NAME = Pattern.compile("(?i)(?:\\d+_){3}([12])\\.psq");

  private record Row(int line, String text, Point point, long millis) {}

  private final Lines lines;
  private final List<String> repairs = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private @Nullable Move illegalMove;
  private boolean more;

  private Psq(String text) {
    lines = new Lines(text);
    more = lines.next();
  }

  static boolean hasHeader(String firstLine) {
    return firstLine.regionMatches(true, 0, "piskvorky", 0, "piskvorky".length());
  }

  /** The file's name is the only place where GomocupJudge gives the winner's colour. */
  static GameRecord parse(String text, String fileName) {
    return new Psq(text).game(fileName);
  }

  static String format(GameRecord record) {
    Header header = record.header();
    boolean named = !header.black().isEmpty() || !header.white().isEmpty();
    StringBuilder text = new StringBuilder("Piskvorky " + record.size());
    text.append(named ? ", 11:11, 0\n" : ", 0:0, 0\n");
    List<Move> rows = new ArrayList<>(record.alternating());
    if (record.illegalMove() != null) {
      rows.add(record.illegalMove());
    }
    for (Move move : rows) {
      text.append(move.point().x() + 1).append(',').append(move.point().y() + 1);
      text.append(',').append(move.millis()).append('\n');
    }
    if (named) {
      text.append(nameRow(header.black())).append(nameRow(header.white()));
    }
    return text.append("-1\n").toString();
  }

  /** A name must neither vanish nor pass for a move. */
  private static String nameRow(String name) {
    if (name.isEmpty()) {
      return "?\n";
    }
    return MEANT_AS_MOVE.matcher(name).matches() ? "'" + name + "'\n" : name + "\n";
  }

  private GameRecord game(String fileName) {
    Matcher header = HEADER.matcher(row());
    if (!header.matches()) {
      throw error("is not a psq header such as 'Piskvorky 15x15, 11:11, 0'");
    }
    int width = Integer.parseInt(header.group(1));
    int height = Integer.parseInt(header.group(2));
    Size size = Lines.at("line " + lines.number(), () -> new Size(width, height));
    more = lines.next();
    List<Row> rows = readRows(size);
    List<String> names = readNames();
    int blackSlot = "1".equals(header.group(3)) ? 1 : 0;
    if (more && STATUS.matcher(row()).matches()) {
      more = lines.next();
    }
    Rule rule = null;
    String result = "";
    Matcher league = LEAGUE.matcher(row());
    boolean fromJudge = more && league.matches() && !MOVE.matcher(row()).matches();
    if (fromJudge) {
      rule = RuleNames.recognise(league.group(2));
      result = league.group(1).equals("0") ? "0" : winnerIn(fileName);
    }
    play(rows, size, fromJudge);
    refuseLaterMoves();
    return new GameRecord(
        size,
        rule,
        List.of(),
        moves,
        Stone.ofMove(moves.size()),
        new Header(names.get(blackSlot), names.get(1 - blackSlot), result),
        illegalMove,
        repairs);
  }

  private List<Row> readRows(Size size) {
    List<Row> rows = new ArrayList<>();
    for (; more; more = lines.next()) {
      Matcher row = MOVE.matcher(row());
      if (!row.matches()) {
        break;
      }
      if (rows.size() > size.area()) {
        throw error("is more than the " + size + " board can hold");
      }
      Point point =
          new Point(Integer.parseInt(row.group(1)) - 1, Integer.parseInt(row.group(2)) - 1);
      long millis = row.group(3) == null ? 0 : Math.max(0, Long.parseLong(row.group(3)));
      rows.add(new Row(lines.number(), row(), point, millis));
    }
    return rows;
  }

  private void play(List<Row> rows, Size size, boolean fromJudge) {
    Grid grid = new Grid(size);
    for (Row row : rows) {
      boolean last = moves.size() == rows.size() - 1;
      Point point = fromJudge && !last ? asJudged(row, size) : row.point();
      Move move = new Move(Stone.ofMove(moves.size()), point, row.millis());
      if (grid.isEmpty(point)) {
        grid.place(point, move.stone());
        moves.add(move);
      } else if (last) {
        illegalMove = move;
      } else {
        String cause = size.contains(point) ? " is occupied" : " is off the " + size + " board";
        throw Lines.error(row.line(), Lines.quote(row.text()) + cause);
      }
    }
  }

  /** GomocupJudge has counted negative coordinates from the far edge, and let the game go on. */
  private Point asJudged(Row row, Size size) {
    int x = row.point().x();
    int y = row.point().y();
    Point wrapped = new Point(x < 0 ? x + size.width() : x, y < 0 ? y + size.height() : y);
    if (wrapped.equals(row.point()) || !size.contains(wrapped)) {
      return row.point();
    }
    repairs.add(
        "line %s: %s is off the board but the game went on; it is read as %s, as GomocupJudge did"
            .formatted(row.line(), Lines.quote(row.text()), wrapped));
    return wrapped;
  }

  /** Names come as a pair, so a single odd row is a damaged move. */
  private List<String> readNames() {
    if (!more || STATUS.matcher(row()).matches()) {
      return List.of("", "");
    }
    IllegalArgumentException damaged = error("is not a move such as 8,8,0");
    List<String> names = new ArrayList<>();
    for (; names.size() < 2; more = lines.next()) {
      if (!more || MEANT_AS_MOVE.matcher(row()).matches()) {
        throw damaged;
      }
      names.add(row().equals("?") ? "" : row());
    }
    if (more && !STATUS.matcher(row()).matches() && !row().matches("\\d+")) {
      throw damaged;
    }
    return names;
  }

  private void refuseLaterMoves() {
    for (; more; more = lines.next()) {
      if (hasHeader(row()) || MOVE.matcher(row()).matches()) {
        throw error("comes after the end of the game; a psq file holds one game");
      }
    }
  }

  private static String winnerIn(String fileName) {
    Matcher name = JUDGE_FILE_NAME.matcher(fileName);
    if (!name.matches()) {
      return "";
    }
    return name.group(1).equals("1") ? "B+" : "W+";
  }

  private String row() {
    return lines.text();
  }

  private IllegalArgumentException error(String complaint) {
    return Lines.error(lines.number(), Lines.quote(row()) + " " + complaint);
  }
}

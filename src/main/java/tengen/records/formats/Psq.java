package tengen.records.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord;
import tengen.records.GameRecord.Header;
import tengen.records.GameRecord.Move;
import tengen.records.text.Lines;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Piskvork's format: a header, a row {@code x,y,ms} for each move counted from one, and then
 * perhaps two names, a status and GomocupJudge's row {@code result,league}. Its older .rec has two
 * names, the rows counted from zero, and a status.
 */
public final class Psq {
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

  /** Piskvork runs any name as a brain, unless it has this prefix. */
  private static final String PERSON = "homo-";

  private static final Pattern BRAIN =
      Pattern.compile("(?i)pbrain-[^/\\\\:]*|[^/\\\\:]*\\.(zip|exe)");

  private record MoveRow(int line, String text, Point point, long millis) {}

  private final Lines lines;
  private final Notation notation;
  private final List<String> repairs = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private @Nullable Move illegalMove;
  private boolean more;

  public Psq(Lines lines, Notation notation) {
    this.lines = lines;
    this.notation = notation;
    more = lines.next();
  }

  public static boolean hasHeader(String firstLine) {
    return firstLine.regionMatches(true, 0, "piskvorky", 0, "piskvorky".length());
  }

  /** Whether these first lines are two names and a timed move. */
  public static boolean isRec(List<String> lines) {
    return lines.size() > 2
        && lines.stream()
            .limit(2)
            .noneMatch(line -> hasHeader(line) || MEANT_AS_MOVE.matcher(line).matches())
        && lines.get(2).matches("\\d+\\s*,\\s*\\d+\\s*,\\s*\\d+");
  }

  public static String format(GameRecord record) {
    Header header = record.header();
    boolean named = !header.black().isEmpty() || !header.white().isEmpty();
    StringBuilder text = new StringBuilder("Piskvorky " + record.size());
    text.append(", %s:%s, 0\n".formatted(level(header.black()), level(header.white())));
    List<Move> rows = new ArrayList<>(record.alternating());
    if (record.illegalMove() != null) {
      rows.add(record.illegalMove());
    }
    for (Move move : rows) {
      text.append(move.point().x() + 1).append(',').append(move.point().y() + 1);
      text.append(',').append(move.millis()).append('\n');
    }
    if (named) {
      text.append(nameRow(header.black(), 1)).append(nameRow(header.white(), 2));
    }
    return text.append("-1\n").toString();
  }

  /** Zero marks a person. */
  private static int level(String name) {
    return BRAIN.matcher(name).matches() ? 11 : 0;
  }

  /** A name must neither vanish, nor pass for a move, nor be run unless it is a brain's file. */
  private static String nameRow(String name, int slot) {
    String plain = MEANT_AS_MOVE.matcher(name).matches() ? "'" + name + "'" : name;
    return (BRAIN.matcher(name).matches() ? "" : PERSON) + (name.isEmpty() ? slot : plain) + "\n";
  }

  /** Piskvork calls people homo-1 and homo-2. */
  private static String name(String row) {
    return row.replaceFirst("(?i)^(\\?$|" + PERSON + "([12]$)?)", "");
  }

  /** The size of the board is not stated. */
  public GameRecord rec() {
    List<String> names = new ArrayList<>();
    for (; names.size() < 2 && more; more = lines.next()) {
      if (MOVE.matcher(row()).matches()) {
        throw error("is not the name of a player");
      }
      names.add(name(row()));
    }
    List<MoveRow> rows = readRows(Size.square(Size.MAX_SIDE), 0);
    if (more && STATUS.matcher(row()).matches()) {
      more = lines.next();
    }
    if (more || rows.isEmpty()) {
      throw error("is not a move such as 7,7,0");
    }
    boolean fitsUsual = rows.stream().allMatch(row -> Notation.USUAL.contains(row.point()));
    Size size =
        notation.size() != null ? notation.size() : fitsUsual ? Notation.USUAL : Notation.LARGE;
    play(rows, size, false);
    return record(size, null, new Header(names.get(0), names.get(1), ""));
  }

  /** The file's name is the only place where GomocupJudge gives the winner's colour. */
  public GameRecord psq(String fileName) {
    Matcher header = HEADER.matcher(row());
    if (!header.matches()) {
      throw error("is not a psq header such as 'Piskvorky 15x15, 11:11, 0'");
    }
    int width = Integer.parseInt(header.group(1));
    int height = Integer.parseInt(header.group(2));
    Size size = Lines.at("line " + lines.number(), () -> new Size(width, height));
    more = lines.next();
    List<MoveRow> rows = readRows(size, 1);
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
    return record(size, rule, new Header(names.get(blackSlot), names.get(1 - blackSlot), result));
  }

  private GameRecord record(Size size, @Nullable Rule rule, Header header) {
    return new GameRecord(
        size, rule, List.of(), moves, Stone.ofMove(moves.size()), header, illegalMove, repairs);
  }

  private List<MoveRow> readRows(Size size, int origin) {
    List<MoveRow> rows = new ArrayList<>();
    for (; more; more = lines.next()) {
      Matcher row = MOVE.matcher(row());
      if (!row.matches()) {
        break;
      }
      if (rows.size() > size.area()) {
        throw error("is more than the " + size + " board can hold");
      }
      Point point =
          new Point(
              Integer.parseInt(row.group(1)) - origin, Integer.parseInt(row.group(2)) - origin);
      long millis = row.group(3) == null ? 0 : Math.max(0, Long.parseLong(row.group(3)));
      rows.add(new MoveRow(lines.number(), row(), point, millis));
    }
    return rows;
  }

  private void play(List<MoveRow> rows, Size size, boolean fromJudge) {
    Grid grid = new Grid(size);
    for (MoveRow row : rows) {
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
  private Point asJudged(MoveRow row, Size size) {
    int x = row.point().x();
    int y = row.point().y();
    Point wrapped = new Point(x < 0 ? x + size.width() : x, y < 0 ? y + size.height() : y);
    if (wrapped.equals(row.point()) || !size.contains(wrapped)) {
      return row.point();
    }
    repairs.add(
        "line %s: %s is off the board but the game went on; it is read as %s, as GomocupJudge did"
            .formatted(row.line(), Lines.quote(row.text()), notation.rows().name(wrapped, size)));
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
      names.add(name(row()));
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
    return lines.complaint(complaint);
  }
}

package tengen.records.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.game.tree.GameTree;
import tengen.records.text.Lines;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;

/** Links that hold a position, one a line. They are only read as text: nothing is fetched. */
public final class PositionLinks {
  private static final String HOST = "(?i)(?:https?://)?(?:[a-z0-9-]+\\.){0,3}";
  private static final Pattern GOMOCALC =
      Pattern.compile(HOST + "gomocalc\\.com(?:/?(?:\\?[^#]*)?#/?([^?]*).*|/?)");
  private static final Pattern PORTAL =
      Pattern.compile(HOST + "renjuportal\\.com/[^#]*?[?&]mvs?=([^&#]*).*");
  private static final Pattern ANY =
      Pattern.compile("(?i)https?://.*|" + HOST + "(gomocalc|renjuportal)\\.com/.*");
  private static final int HEX = 16;
  private static final int GOMOCALC_COLUMNS = 26;

  private PositionLinks() {}

  public static boolean isLink(String line) {
    return ANY.matcher(line).matches();
  }

  public static boolean isGomocalc(String line) {
    return GOMOCALC.matcher(line).matches();
  }

  public static void read(Lines lines, Notation notation, Consumer<Draft> sink) {
    while (lines.nextContent()) {
      String link = lines.text();
      String place = "line " + lines.number();
      sink.accept(new Draft(Map.of(), notes -> Lines.at(place, () -> tree(link, notation))));
    }
  }

  /** The link holds no size: whoever opens it must set the board. */
  public static String gomocalc(List<Point> moves, Size size, Rows rows) {
    if (size.width() != size.height() || size.width() > GOMOCALC_COLUMNS) {
      throw new IllegalArgumentException("a Gomocalc link cannot hold a " + size + " board");
    }
    return "https://www.gomocalc.com/#/" + rows.names(moves, size, "");
  }

  public static String renjuPortal(List<Point> moves, Size size) {
    if (!size.equals(Notation.USUAL)) {
      throw new IllegalArgumentException("RenjuPortal's board is 15x15, not " + size);
    }
    StringBuilder link = new StringBuilder("https://renjuportal.com/board?mvs=");
    moves.forEach(move -> link.append("%x%x".formatted(move.x(), move.y())));
    return link.toString();
  }

  private static GameTree tree(String link, Notation notation) {
    Matcher gomocalc = GOMOCALC.matcher(link);
    if (gomocalc.matches()) {
      String moves = gomocalc.group(1) == null ? "" : gomocalc.group(1);
      return notation.named(Notation.plies(moves));
    }
    Matcher portal = PORTAL.matcher(link);
    if (!portal.matches()) {
      throw new IllegalArgumentException(
          Lines.quote(link) + " is not a link with moves in it, to Gomocalc or RenjuPortal");
    }
    String digits = portal.group(1);
    if (digits.length() % 2 != 0 || !digits.matches("[0-9a-eA-E]*")) {
      throw new IllegalArgumentException(Lines.quote(digits) + " is not moves such as 7786");
    }
    List<Point> moves = new ArrayList<>();
    for (int i = 0; i < digits.length(); i += 2) {
      moves.add(
          new Point(
              Character.digit(digits.charAt(i), HEX), Character.digit(digits.charAt(i + 1), HEX)));
    }
    return Notation.drawn(Notation.USUAL, moves);
  }
}

package tengen.protocol.manager;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.rules.Point;

/** Reads the lines that brains write. */
public final class BrainLines {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?<![a-z_])name\\s*+=\\s*+(?:\"([^\"]*+)\"|([^,]*+))");
  private static final Pattern EVALUATION =
      Pattern.compile(
          "(?i)\\b(?:eval|ev|evaluation|score)[ :=]++([+-]?+)(M\\d{1,4}+|M\\*|\\d{1,9}+)(?![\\w.])");

  /** Any larger coordinate is just as far off the board. */
  private static final int MAX_COORDINATE = 99_999;

  private BrainLines() {}

  /** Whether the line's first word is this one, in any letter case. */
  public static boolean startsWith(String line, String word) {
    return line.regionMatches(true, 0, word, 0, word.length())
        && (line.length() == word.length() || !Character.isLetter(line.charAt(word.length())));
  }

  /** The points of a line such as "7,7" or "7,7 8,8"; empty if the line is anything else. */
  public static List<Point> points(String line) {
    List<Point> points = new ArrayList<>(1);
    Cursor cursor = new Cursor(line);
    while (cursor.hasMore()) {
      int x = cursor.number();
      int y = cursor.take(',') ? cursor.number() : Cursor.NONE;
      if (x == Cursor.NONE || y == Cursor.NONE) {
        return List.of();
      }
      points.add(new Point(x, y));
    }
    return points;
  }

  /** The name in a reply to ABOUT. */
  public static Optional<String> name(String line) {
    Matcher matcher = NAME.matcher(line);
    if (!matcher.find()) {
      return Optional.empty();
    }
    String name = (matcher.group(1) == null ? matcher.group(2) : matcher.group(1)).strip();
    return name.isEmpty() ? Optional.empty() : Optional.of(name);
  }

  /** The evaluation in a message, for the side to move: "135", "-20", "+M7" or "-M6". */
  public static Optional<String> evaluation(String line) {
    Matcher matcher = EVALUATION.matcher(line);
    if (!matcher.find()) {
      return Optional.empty();
    }
    boolean negative = matcher.group(1).equals("-");
    String value = matcher.group(2).toUpperCase(Locale.ROOT);
    if (value.startsWith("M")) {
      return Optional.of((negative ? "-" : "+") + value);
    }
    return Optional.of(Integer.toString((negative ? -1 : 1) * Integer.parseInt(value)));
  }

  /** Scans by hand, because every move of every game passes through it. */
  private static final class Cursor {
    static final int NONE = Integer.MIN_VALUE;

    private final String text;
    private int index;

    Cursor(String text) {
      this.text = text;
    }

    boolean hasMore() {
      while (index < text.length() && text.charAt(index) <= ' ') {
        index++;
      }
      return index < text.length();
    }

    boolean take(char c) {
      boolean found = hasMore() && text.charAt(index) == c;
      index += found ? 1 : 0;
      return found;
    }

    int number() {
      int sign = take('-') ? -1 : 1;
      int start = index;
      int value = 0;
      while (index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9') {
        value = Math.min(MAX_COORDINATE, value * 10 + text.charAt(index++) - '0');
      }
      return index == start ? NONE : sign * value;
    }
  }
}

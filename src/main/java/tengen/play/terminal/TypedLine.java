package tengen.play.terminal;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Point;
import tengen.rules.Pos;

/**
 * A line as typed.
 *
 * @param word its first, in lower case
 */
record TypedLine(String line, String word, String rest) {
  private static final int LONGEST_QUOTE = 40;

  static TypedLine of(String line) {
    String[] parts = line.split("[\\s\u3000]+", 2);
    return new TypedLine(line, narrow(parts[0]), parts.length > 1 ? parts[1] : "");
  }

  /** For a command that takes nothing more. */
  void bare(Runnable command) {
    if (!rest.isEmpty()) {
      throw nonsense();
    }
    command.run();
  }

  /** The whole line as a point. */
  Point point() {
    try {
      return Point.parse(narrow(line));
    } catch (IllegalArgumentException e) {
      throw nonsense();
    }
  }

  List<Point> points() {
    return Pos.parse(narrow(rest));
  }

  int number() {
    if (!narrow(rest).matches("\\d{1,9}")) {
      throw new Refusal("error.needsNumber", word);
    }
    return Integer.parseInt(narrow(rest));
  }

  /** The constant that the rest names. */
  <E extends Enum<E>> E oneOf(Class<E> type) {
    List<E> all = Arrays.asList(type.getEnumConstants());
    return all.stream()
        .filter(constant -> Text.id(constant).equals(narrow(rest)))
        .findFirst()
        .orElseThrow(
            () -> new Refusal("error.oneOf", word, Text.list(all.stream().map(Text::id).toList())));
  }

  /** A name may be in quotes, as it is when a file is dragged into a terminal. */
  String source() {
    if (rest.isEmpty()) {
      throw new Refusal("error.needsFile", word);
    }
    String bare = rest.matches("\".+\"|'.+'") ? rest.substring(1, rest.length() - 1) : rest;
    return bare.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), bare.substring(2)).toString()
        : bare;
  }

  private Refusal nonsense() {
    boolean isLong = line.length() > LONGEST_QUOTE;
    return new Refusal("error.entry", isLong ? line.substring(0, LONGEST_QUOTE) + "..." : line);
  }

  /** An East Asian keyboard types wide letters and digits. */
  private static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }
}

package tengen.referee.driver;

import java.util.List;
import java.util.regex.Pattern;

/** Text from a brain, made safe for one line of a terminal. */
public final class BrainText {
  private static final int MAX_QUOTE = 200;

  /** Control and format characters, but for the two joiners that scripts and emoji need. */
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\x{200C}\\x{200D}]]+");

  private BrainText() {}

  public static String printable(String text) {
    return printable(text, MAX_QUOTE);
  }

  /** Cut to this many characters. */
  public static String printable(String text, int length) {
    String line = CONTROLS.matcher(text).replaceAll(" ").strip();
    return line.codePointCount(0, line.length()) <= length
        ? line
        : line.substring(0, line.offsetByCodePoints(0, length)) + "...";
  }

  /** The last line that a brain wrote to stderr, ready to be added to a sentence. */
  public static String lastWords(String stderr) {
    List<String> lines = stderr.strip().lines().toList();
    return lines.isEmpty() ? "" : "; stderr ends: " + printable(lines.get(lines.size() - 1));
  }
}

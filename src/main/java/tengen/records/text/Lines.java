package tengen.records.text;

import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A cursor over the lines of a text that are not blank, and the wording of errors in them. */
public final class Lines {
  private static final int MAX_LENGTH = 1_000_000;
  private static final int QUOTED_LENGTH = 40;
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private final Chars chars;
  private String line = "";
  private int number;

  public Lines(Chars chars) {
    this.chars = chars;
  }

  public Lines(String text) {
    this(new Chars(text));
  }

  /** Moves to the next line that is not blank; false at the end. */
  public boolean next() {
    while (chars.peek() != Chars.END) {
      number = chars.line();
      StringBuilder text = new StringBuilder();
      for (int c = chars.take(); c != '\n' && c != Chars.END; c = chars.take()) {
        if (text.append((char) c).length() > MAX_LENGTH) {
          throw RecordException.overLimit(number, "it has more characters", MAX_LENGTH);
        }
      }
      // Text pasted from a page or a word processor brings no-break spaces and true minus signs.
      line = text.toString().replace('\u00A0', ' ').replace('\u2212', '-').strip();
      if (!line.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next line that is neither blank nor a comment, which begins with #. */
  public boolean nextContent() {
    boolean more = next();
    while (more && line.startsWith("#")) {
      more = next();
    }
    return more;
  }

  /** The current line, stripped. */
  public String text() {
    return line;
  }

  public int number() {
    return number;
  }

  /** A refusal that quotes the current line. */
  public IllegalArgumentException complaint(String predicate) {
    return error(number, quote(line) + " " + predicate);
  }

  public static IllegalArgumentException error(int line, String cause) {
    return new IllegalArgumentException("line " + line + ": " + cause);
  }

  /** Runs a reader, and puts a place such as a file's name in front of its complaint. */
  public static <T> T at(String place, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw RecordException.at(place, e);
    }
  }

  /** A piece of a file, short enough for a message. */
  public static String quote(String text) {
    String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
    return "'" + printable(shown) + "'";
  }

  /** One line of text that cannot steer a terminal. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}

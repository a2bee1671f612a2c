package tengen.records;

import java.util.Iterator;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A cursor over the lines of a text that are not blank, and the wording of errors in them. */
final class Lines {
  private static final int QUOTED_LENGTH = 40;
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private final Iterator<String> rest;
  private String line = "";
  private int number;

  Lines(String text) {
    rest = TextFiles.normalize(text).lines().iterator();
  }

  /** Moves to the next line that is not blank; false at the end. */
  boolean next() {
    while (rest.hasNext()) {
      // Text pasted from a page or a word processor brings no-break spaces and true minus signs.
      line = rest.next().replace('\u00A0', ' ').replace('\u2212', '-').strip();
      number++;
      if (!line.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** The current line, stripped. */
  String text() {
    return line;
  }

  int number() {
    return number;
  }

  static IllegalArgumentException error(int line, String cause) {
    return new IllegalArgumentException("line " + line + ": " + cause);
  }

  /** Runs a reader, and puts a place such as a file's name in front of its complaint. */
  static <T> T at(String place, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          place + ": " + printable(String.valueOf(e.getMessage())), e);
    }
  }

  /** A piece of a file, short enough for a message. */
  static String quote(String text) {
    String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
    return "'" + printable(shown) + "'";
  }

  /** One line of text that cannot steer a terminal. */
  static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}

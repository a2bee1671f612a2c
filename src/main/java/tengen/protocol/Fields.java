package tengen.protocol;

import java.util.ArrayList;
import java.util.List;
import tengen.protocol.Command.Owner;
import tengen.protocol.Command.Row;
import tengen.rules.Point;
import tengen.rules.Size;

/** Reads the numbers in commands. Each method names the cause in an IllegalArgumentException. */
public final class Fields {
  private static final int QUOTED_LENGTH = 40;

  private Fields() {}

  /** One whole number. */
  public static long number(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          text.isEmpty() ? "a number is missing" : quote(text) + " is not a whole number", e);
    }
  }

  /** A point as {@code x,y}. */
  public static Point point(String text) {
    List<Integer> numbers = numbers(text, 2, 2, "x,y");
    return new Point(numbers.get(0), numbers.get(1));
  }

  /** A board size: one side, or the width and the height. */
  public static Size square(String text) {
    List<Integer> numbers = numbers(text, 1, 2, "a board size");
    return new Size(numbers.get(0), numbers.get(numbers.size() - 1));
  }

  /** A board size as {@code width,height}. */
  public static Size rectangle(String text) {
    List<Integer> numbers = numbers(text, 2, 2, "width,height");
    return new Size(numbers.get(0), numbers.get(1));
  }

  /** A row {@code x,y,owner}; where the order gives the colours, the owner may be left out. */
  static Row row(String text, boolean needsOwner) {
    List<Integer> numbers =
        numbers(text, needsOwner ? 3 : 2, 3, needsOwner ? "x,y,owner or DONE" : "x,y or DONE");
    Point point = new Point(numbers.get(0), numbers.get(1));
    if (numbers.size() == 2) {
      return new Row(point, Owner.UNSTATED);
    }
    int owner = numbers.get(2);
    if (owner < 1 || owner > 3) {
      throw new IllegalArgumentException("the owner in " + quote(text) + " is not 1, 2 or 3");
    }
    return new Row(point, Owner.values()[owner - 1]);
  }

  /** Input as it may be shown in a reply. */
  public static String quote(String text) {
    return "'"
        + (text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text)
        + "'";
  }

  private static List<Integer> numbers(String text, int least, int most, String form) {
    String[] parts = text.split(text.indexOf(',') >= 0 ? "," : " ", -1);
    if (text.isEmpty() || parts.length < least || parts.length > most) {
      throw new IllegalArgumentException(
          "expected " + form + " but got " + (text.isEmpty() ? "nothing" : quote(text)));
    }
    List<Integer> numbers = new ArrayList<>(parts.length);
    for (String part : parts) {
      long number = number(part.trim());
      if (number != (int) number) {
        throw new IllegalArgumentException(number + " is out of range");
      }
      numbers.add((int) number);
    }
    return numbers;
  }
}

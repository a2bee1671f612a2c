package tengen.play;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each player's time for the game, and what a turn adds to it, in milliseconds. */
record TimeControl(long millis, long increment) {
  static final TimeControl NONE = new TimeControl(0, 0);

  private static final long SECOND = 1_000;
  private static final long MINUTE = 60 * SECOND;
  private static final String AMOUNT = "(\\d{1,7}(?:\\.\\d{1,3})?)\\s*([ms]?)";
  private static final Pattern FORM = Pattern.compile(AMOUNT + "(?:\\s*\\+\\s*" + AMOUNT + ")?");

  /** Reads minutes and seconds as players write them, {@code 5+3}, or with units: {@code 90s}. */
  static TimeControl parse(String text) {
    String entry = text.strip().toLowerCase(Locale.ROOT);
    if (entry.isEmpty() || entry.equals("none")) {
      return NONE;
    }
    Matcher form = FORM.matcher(entry);
    long millis = form.matches() ? amount(form.group(1), form.group(2), MINUTE) : 0;
    if (millis == 0) {
      throw new Refusal("error.clock", text);
    }
    return new TimeControl(
        millis, form.group(3) == null ? 0 : amount(form.group(3), form.group(4), SECOND));
  }

  boolean isOn() {
    return millis > 0;
  }

  static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  /** A clock's face, such as 4:07. It reads 0:00 only when the time is gone. */
  static String face(long millis) {
    long seconds = (millis + SECOND - 1) / SECOND;
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    if (!isOn()) {
      return "none";
    }
    String main = millis % MINUTE == 0 ? Long.toString(millis / MINUTE) : seconds(millis) + "s";
    return increment == 0 ? main : main + "+" + seconds(increment);
  }

  private static long amount(String number, String unit, long usual) {
    long scale = unit.isEmpty() ? usual : unit.equals("m") ? MINUTE : SECOND;
    return Math.round(Double.parseDouble(number) * scale);
  }
}

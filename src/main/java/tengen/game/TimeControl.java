package tengen.game;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A player's time, in milliseconds.
 *
 * @param millis for the whole game; zero for no limit
 * @param increment what each turn adds to that
 * @param turn the most that one turn may take; {@link #UNLIMITED} for no limit
 */
public record TimeControl(long millis, long increment, long turn) {
  /** A century: longer than any game, and still a {@code long} in nanoseconds. */
  public static final long UNLIMITED = 100L * 365 * 24 * 60 * 60 * 1000;

  public static final TimeControl NONE = new TimeControl(0, 0, UNLIMITED);

  private static final long SECOND = 1_000;
  private static final long MINUTE = 60 * SECOND;
  private static final String AMOUNT = "(\\d{1,7}(?:\\.\\d{1,3})?)\\s*([ms]?)";
  private static final Pattern FORM = Pattern.compile(AMOUNT + "(?:\\s*\\+\\s*" + AMOUNT + ")?");

  /**
   * Reads minutes and seconds as players write them, {@code 5+3}, or with units: {@code 90s}. The
   * wide digits and signs of an East Asian keyboard count too. Empty if the text is no clock.
   */
  public static Optional<TimeControl> find(String text) {
    String entry =
        Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    if (entry.isEmpty() || entry.equals("none")) {
      return Optional.of(NONE);
    }
    Matcher form = FORM.matcher(entry);
    long millis = form.matches() ? amount(form.group(1), form.group(2), MINUTE) : 0;
    if (millis == 0) {
      return Optional.empty();
    }
    long increment = form.group(3) == null ? 0 : amount(form.group(3), form.group(4), SECOND);
    return Optional.of(new TimeControl(millis, increment, UNLIMITED));
  }

  /** Whether there is a limit for the whole game. */
  public boolean isOn() {
    return millis > 0;
  }

  /** Milliseconds as seconds, with no more digits than they need. */
  public static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  /** The time for the game and the increment, in the form that {@link #find} reads. */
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

package tengen.referee.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import tengen.stats.Spsa.Range;

/** A numeric INFO option that is being tuned. */
public record Parameter(String name, Range range) {
  private static final double LIMIT = 1e15;

  /** How many digits of the width of its range a value is given to. */
  private static final int DIGITS = 5;

  public Parameter {
    if (!name.matches("[^\\s='\"\\p{C}]+")) {
      throw new IllegalArgumentException("a parameter's name is one word, not '" + name + "'");
    }
    if (!(-LIMIT < range.min() && range.min() < range.max() && range.max() < LIMIT)) {
      throw new IllegalArgumentException(name + ": min must be below max, and both within 1e15");
    }
    if (!(range.min() <= range.start() && range.start() <= range.max())) {
      throw new IllegalArgumentException(name + ": start must be from min to max");
    }
    if (!(range.step() > 0 && range.step() <= range.max() - range.min())) {
      throw new IllegalArgumentException(name + ": step must be above 0, and fit the range");
    }
  }

  /** The key of the setting that holds the parameter at this place, from 0. */
  public static String key(int index) {
    return "parameter " + (index + 1);
  }

  /** Reads what {@link #toString} writes. */
  static Parameter parse(String text) {
    String[] words = text.split(" ", -1);
    if (!text.matches("\\S+ (whole|real) start \\S+ min \\S+ max \\S+ step \\S+")) {
      throw new IllegalArgumentException("a parameter's setting is damaged");
    }
    return new Parameter(
        words[0],
        new Range(
            Double.parseDouble(words[3]),
            Double.parseDouble(words[5]),
            Double.parseDouble(words[7]),
            Double.parseDouble(words[9]),
            words[1].equals("whole")));
  }

  /** The key and value of the INFO line that sets it. */
  public String info(double value) {
    return name + " " + format(value);
  }

  /** Rounded to what matters in its range, and never in exponent notation. */
  String format(double value) {
    if (value == range.start() || value == range.min() || value == range.max()) {
      return plain(value);
    }
    int places = DIGITS - (int) Math.ceil(Math.log10(range.max() - range.min()));
    BigDecimal rounded =
        BigDecimal.valueOf(value)
            .setScale(range.whole() ? 0 : Math.max(0, places), RoundingMode.HALF_EVEN);
    return plain(Math.max(range.min(), Math.min(range.max(), rounded.doubleValue())));
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  @Override
  public String toString() {
    return (name + (range.whole() ? " whole" : " real"))
        + (" start " + plain(range.start()) + " min " + plain(range.min()))
        + (" max " + plain(range.max()) + " step " + plain(range.step()));
  }
}

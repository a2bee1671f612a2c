package tengen.play.text;

import java.util.List;
import java.util.Locale;
import tengen.rules.Point;

/**
 * A phrase that is not yet in any language: a key of the word lists, and what fills its gaps.
 *
 * @param args each is another phrase, a {@link Spot}, or a string that is shown as it is
 */
public record Text(String key, List<Object> args) {

  /** A point, which each reader sees named by the rows that they count. */
  public record Spot(String point) {}

  public static Text of(String key, Object... args) {
    return new Text(key, List.of(args).stream().map(Text::argument).toList());
  }

  /** A string or a point as it is. */
  public static Text plain(Object value) {
    return of("plain", value);
  }

  /** The items with commas between them. */
  public static Text list(List<?> items) {
    return items.stream()
        .map(Text::plain)
        .reduce((first, second) -> of("list", first, second))
        .orElse(plain(""));
  }

  /** The name of a constant: {@code Stone.BLACK} has the key {@code stone.black}. */
  public static Text name(Enum<?> constant) {
    String kind = constant.getDeclaringClass().getSimpleName().toLowerCase(Locale.ROOT);
    return of(kind + "." + id(constant));
  }

  /** How files, commands and the page spell a constant. */
  public static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static Object argument(Object value) {
    if (value instanceof Enum<?> constant) {
      return name(constant);
    }
    if (value instanceof Point point && point.x() >= 0 && point.y() >= 0) {
      return new Spot(point.toString());
    }
    return value instanceof Text ? value : value.toString();
  }
}

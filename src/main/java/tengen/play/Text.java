package tengen.play;

import java.util.List;
import java.util.Locale;
import tengen.rules.Point;

/**
 * A phrase that is not yet in any language: a key of the word lists, and what fills its gaps.
 *
 * @param args each is another phrase, or a string that is shown as it is
 */
record Text(String key, List<Object> args) {

  static Text of(String key, Object... args) {
    return new Text(key, List.of(args).stream().map(Text::argument).toList());
  }

  /** The name of a constant: {@code Stone.BLACK} has the key {@code stone.black}. */
  static Text name(Enum<?> constant) {
    String kind = constant.getDeclaringClass().getSimpleName().toLowerCase(Locale.ROOT);
    return of(kind + "." + id(constant));
  }

  /** How files, commands and the page spell a constant. */
  static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static List<String> names(List<Point> points) {
    return points.stream().map(Point::toString).toList();
  }

  private static Object argument(Object value) {
    if (value instanceof Enum<?> constant) {
      return name(constant);
    }
    return value instanceof Text ? value : value.toString();
  }
}

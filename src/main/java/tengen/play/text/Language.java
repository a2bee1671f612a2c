package tengen.play.text;

import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A language, and its word list, which the terminal and the page share. */
public enum Language {
  EN,
  ZH;

  /** Not MessageFormat, whose quoting the page would have to repeat. */
  private static final Pattern GAP = Pattern.compile("\\{(\\d)}");

  public static Language parse(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "en", "english" -> EN;
      case "zh", "chinese", "中文" -> ZH;
      default -> throw new Refusal("error.language", text);
    };
  }

  /** The variables come first, since Java ignores a locale that the system has not installed. */
  public static Language ofLocale(Map<String, String> environment, Locale fallback) {
    String name =
        Stream.of("TENGEN_LOCALE", "LC_ALL", "LC_MESSAGES", "LANG")
            .map(variable -> environment.getOrDefault(variable, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse(fallback.getLanguage());
    return name.startsWith("zh") ? ZH : EN;
  }

  public Map<String, String> words() {
    return bundle().keySet().stream().collect(Collectors.toMap(key -> key, bundle()::getString));
  }

  /** The phrase with row 1 at the top. */
  public String say(Text text) {
    return say(text, UnaryOperator.identity());
  }

  /** The phrase with each point under the name that the reader knows it by. */
  public String say(Text text, UnaryOperator<String> rename) {
    return GAP.matcher(bundle().getString(text.key()))
        .replaceAll(
            gap -> {
              Object value = text.args().get(Integer.parseInt(gap.group(1)));
              if (value instanceof Text.Spot spot) {
                return rename.apply(spot.point());
              }
              return Matcher.quoteReplacement(
                  value instanceof Text inner ? say(inner, rename) : value.toString());
            });
  }

  private ResourceBundle bundle() {
    return ResourceBundle.getBundle("tengen.play.text.words", Locale.forLanguageTag(Text.id(this)));
  }
}

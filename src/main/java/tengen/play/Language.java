package tengen.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A language, and its word list, which the terminal and the page share. */
enum Language {
  EN,
  ZH;

  private static final Pattern GAP = Pattern.compile("\\{(\\d)}");

  private final Map<String, String> words = read("words_" + Text.id(this) + ".properties");

  static Language parse(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "en", "english" -> EN;
      case "zh", "chinese", "中文" -> ZH;
      default -> throw new Refusal("error.language", text);
    };
  }

  /** The variables come first, since Java ignores a locale that the system has not installed. */
  static Language ofLocale(Map<String, String> environment, Locale fallback) {
    String name =
        Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
            .map(variable -> environment.getOrDefault(variable, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse(fallback.getLanguage());
    return name.startsWith("zh") ? ZH : EN;
  }

  Map<String, String> words() {
    return words;
  }

  String say(Text text) {
    String pattern = Objects.requireNonNull(words.get(text.key()), text.key());
    return GAP.matcher(pattern)
        .replaceAll(
            gap -> {
              Object value = text.args().get(Integer.parseInt(gap.group(1)));
              return Matcher.quoteReplacement(
                  value instanceof Text inner ? say(inner) : value.toString());
            });
  }

  private static Map<String, String> read(String name) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(new String(Bundled.read(name).orElseThrow(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> words = new TreeMap<>();
    properties.forEach((key, value) -> words.put(key.toString(), value.toString()));
    return Map.copyOf(words);
  }
}

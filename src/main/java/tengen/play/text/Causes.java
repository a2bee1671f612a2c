package tengen.play.text;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Makes a phrase of what the record readers say, who speak only English. As with gettext, the
 * English wording finds the entry: each {@code cause.} key's is matched as a pattern. What none
 * matches stays as it is.
 */
public final class Causes {
  /** The most telling first, so that "line 3: ..." is not taken for the name of a file. */
  private static final List<Wording> KNOWN =
      Language.EN.words().entrySet().stream()
          .filter(word -> word.getKey().startsWith("cause."))
          .sorted(
              Comparator.comparing((Map.Entry<String, String> word) -> -word.getValue().length())
                  .thenComparing(Map.Entry::getKey))
          .map(word -> new Wording(word.getKey(), pattern(word.getValue())))
          .toList();

  private record Wording(String key, Pattern pattern) {}

  private Causes() {}

  public static Text of(String message) {
    for (Wording known : KNOWN) {
      Matcher match = known.pattern().matcher(message);
      if (match.matches()) {
        return Text.of(
            known.key(),
            IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .map(gap -> gap.matches("'[^']*'") ? gap : of(gap))
                .toArray());
      }
    }
    return Text.plain(message);
  }

  /** Only a quotation or the last gap may hold a colon, which ends a place such as a line. */
  private static Pattern pattern(String wording) {
    return Pattern.compile(
        Pattern.quote(wording)
            .replaceFirst("\\{\\d}\\\\E$", Matcher.quoteReplacement("\\E(.+)"))
            .replaceAll("\\{\\d}", Matcher.quoteReplacement("\\E('[^']*'|[^:]+?)\\Q")));
  }
}

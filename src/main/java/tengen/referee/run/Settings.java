package tengen.referee.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.rules.Rows;

/**
 * Settings as the user wrote them, for a run or for one engine. The command line and a TOML file
 * use the same keys. Of several values for a key the last counts, except for lists.
 */
final class Settings {
  /** What an engine takes from the run unless it has its own. */
  private static final String SHARED_KEYS =
      "turn-time match-time increment nodes depth memory info pause line-end end-time";

  private static final String ENGINE_KEYS = "command name dir replay-forfeits";
  private static final String RUN_KEYS =
      "rule size games openings shuffle symmetry opening-rule move-cap win-score win-moves"
          + " draw-score draw-moves draw-after tolerance start-time suspend fresh concurrency out"
          + " rows keep-search log watch port";
  private static final String MATCH_KEYS = "gauntlet sprt alpha beta sprt-model shard";
  private static final String TUNING_KEYS = "rate seed final-games";

  private final List<String> keys;
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  /** For each key that a file gave last, that file's directory. */
  private final Map<String, Path> homes = new HashMap<>();

  private Settings(String... keyLists) {
    this.keys = List.of(String.join(" ", keyLists).split(" "));
  }

  static Settings forMatch() {
    return new Settings(RUN_KEYS, MATCH_KEYS, SHARED_KEYS);
  }

  static Settings forTuning() {
    return new Settings(RUN_KEYS, TUNING_KEYS, SHARED_KEYS);
  }

  static Settings forEngine() {
    return new Settings(ENGINE_KEYS, SHARED_KEYS);
  }

  Settings add(String key, String value) {
    return add(key, value, null);
  }

  /** A path among the values is relative to this directory; if that is null, to ours. */
  Settings add(String key, String value, @Nullable Path home) {
    if (!keys.contains(key)) {
      throw new IllegalArgumentException(
          "unknown setting '" + key + "': use one of " + String.join(", ", keys));
    }
    values.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    homes.compute(key, (unused, old) -> home);
    return this;
  }

  /** These settings of an engine, on top of what the run gives all engines. */
  Settings over(Settings run) {
    Settings merged = forEngine();
    Stream.of(run, this).forEach(merged::take);
    return merged;
  }

  /** Adds those of the other's settings that have a meaning here. */
  Settings take(Settings other) {
    for (String key : keys) {
      other.all(key).forEach(value -> add(key, value, other.homes.get(key)));
    }
    return this;
  }

  List<String> all(String key) {
    return List.copyOf(values.getOrDefault(key, List.of()));
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  Optional<String> text(String key) {
    List<String> list = all(key);
    return list.isEmpty() ? Optional.empty() : Optional.of(list.get(list.size() - 1).strip());
  }

  /** The directory of the file that gave this setting; empty for the command line. */
  Optional<Path> home(String key) {
    return Optional.ofNullable(homes.get(key));
  }

  Optional<Path> path(String key) {
    if (text(key).filter(String::isEmpty).isPresent() && home(key).isEmpty()) {
      throw bad(key, "a path");
    }
    return text(key)
        .map(UserPaths::of)
        .map(path -> home(key).map(home -> home.resolve(path).normalize()).orElse(path));
  }

  long number(String key, long fallback, long min, long max) {
    try {
      long value = text(key).map(Long::parseLong).orElse(fallback);
      if (!has(key) || (min <= value && value <= max)) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw notInRange(key, min, max);
    }
    throw notInRange(key, min, max);
  }

  private IllegalArgumentException notInRange(String key, long min, long max) {
    return bad(key, "a whole number from " + min + " to " + max);
  }

  int integer(String key, int fallback, int min, int max) {
    return (int) number(key, fallback, min, max);
  }

  /** A number above zero and below this limit. */
  double positive(String key, double fallback, int limit) {
    String text = text(key).orElse(Double.toString(fallback));
    double value = text.matches("\\d*\\.?\\d+([eE]-?\\d+)?") ? Double.parseDouble(text) : 0;
    if (!(value > 0 && value < limit)) {
      throw bad(key, "a number above 0 and below " + limit);
    }
    return value;
  }

  /** One of these words, in any letter case; the first if it is not set. */
  String choice(String key, String... words) {
    String word = text(key).orElse(words[0]).toLowerCase(Locale.ROOT);
    if (!Arrays.asList(words).contains(word)) {
      throw bad(key, String.join(" or ", words));
    }
    return word;
  }

  boolean flag(String key) {
    return has(key) && choice(key, "true", "false").equals("true");
  }

  /**
   * Where row 1 lies in an openings file and on the report's boards. Results count from the top.
   */
  Rows rows() {
    return choice("rows", "top", "bottom").equals("top") ? Rows.TOP : Rows.BOTTOM;
  }

  /** Refuses settings that would be ignored without this one. */
  void requireFor(String needed, String... dependents) {
    for (String key : dependents) {
      if (has(key) && !has(needed)) {
        throw new IllegalArgumentException(key + " has no effect without " + needed);
      }
    }
  }

  IllegalArgumentException bad(String key, String expected) {
    return new IllegalArgumentException(
        key + " must be " + expected + ", not '" + text(key).orElse("") + "'");
  }
}

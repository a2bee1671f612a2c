package tengen.referee;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Settings as the user wrote them, for the tournament or for one engine. The command line and a
 * TOML file use the same keys. Of several values for a key the last counts, except for lists.
 */
final class Options {
  /** What an engine takes from the tournament unless it has its own. */
  static final List<String> SHARED_KEYS =
      List.of("turn-time", "match-time", "increment", "nodes", "depth", "memory", "info");

  private static final List<String> ENGINE_KEYS =
      List.of("command", "name", "dir", "replay-forfeits");
  private static final List<String> TOURNAMENT_KEYS =
      List.of(
          "rule",
          "size",
          "games",
          "openings",
          "opening-rule",
          "gauntlet",
          "sprt",
          "move-cap",
          "tolerance",
          "start-time",
          "suspend",
          "fresh",
          "concurrency",
          "shard",
          "out");

  private final List<String> keys = new ArrayList<>();
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  private Options(List<String> ownKeys) {
    keys.addAll(ownKeys);
    keys.addAll(SHARED_KEYS);
  }

  static Options forTournament() {
    return new Options(TOURNAMENT_KEYS);
  }

  static Options forEngine() {
    return new Options(ENGINE_KEYS);
  }

  void add(String key, String value) {
    if (!keys.contains(key)) {
      throw new IllegalArgumentException(
          "unknown setting '" + key + "': use one of " + String.join(", ", keys));
    }
    values.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
  }

  /** These settings of an engine, on top of what the tournament gives all engines. */
  Options over(Options tournament) {
    Options merged = forEngine();
    SHARED_KEYS.forEach(key -> tournament.all(key).forEach(value -> merged.add(key, value)));
    values.forEach((key, list) -> list.forEach(value -> merged.add(key, value)));
    return merged;
  }

  List<String> all(String key) {
    return List.copyOf(values.getOrDefault(key, List.of()));
  }

  Optional<String> text(String key) {
    List<String> list = all(key);
    return list.isEmpty() ? Optional.empty() : Optional.of(list.get(list.size() - 1).strip());
  }

  Optional<Path> path(String key) {
    if (text(key).filter(String::isEmpty).isPresent()) {
      throw bad(key, "a path");
    }
    return text(key).map(Path::of);
  }

  long number(String key, long fallback, long min, long max) {
    Optional<String> text = text(key);
    if (text.isEmpty()) {
      return fallback;
    }
    long value = text.get().matches("\\d{1,18}") ? Long.parseLong(text.get()) : -1;
    if (value < min || value > max) {
      throw bad(key, "a whole number from " + min + " to " + max);
    }
    return value;
  }

  int integer(String key, int fallback, int min, int max) {
    return (int) number(key, fallback, min, max);
  }

  boolean flag(String key) {
    String text = text(key).orElse("false");
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw bad(key, "true or false");
    }
    return Boolean.parseBoolean(text);
  }

  IllegalArgumentException bad(String key, String expected) {
    return new IllegalArgumentException(
        key + " must be " + expected + ", not '" + text(key).orElse("") + "'");
  }
}

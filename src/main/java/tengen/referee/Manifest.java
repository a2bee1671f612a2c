package tengen.referee;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tengen.records.TextFiles;
import tengen.stats.Sprt;

/** The file tournament.json: what a directory's games were played under, and by whom. */
record Manifest(List<String> names, Map<String, String> settings) {
  static final String FILE = "tournament.json";
  static final String SHARD = "shard";

  private static final int VERSION = 1;

  static Manifest read(Path directory) throws IOException {
    Path file = directory.resolve(FILE);
    String text = TextFiles.read(file);
    try {
      Json json = Json.parse(text, VERSION);
      Manifest manifest =
          new Manifest(json.list("names", String.class), json.object("settings").texts());
      int engines = manifest.number("engines");
      if (manifest.names.size() != engines || new HashSet<>(manifest.names).size() != engines) {
        throw new IllegalArgumentException("it does not give each engine a name of its own");
      }
      manifest.number("size");
      manifest.schedule();
      manifest.sprt();
      return manifest;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  void write(Path directory) throws IOException {
    String text =
        Json.write(
            json -> {
              json.useDefaultPrettyPrinter().writeStartObject();
              json.writeNumberField("version", VERSION);
              Json.writeTexts(json, "names", names);
              json.writeObjectFieldStart("settings");
              for (Map.Entry<String, String> setting : settings.entrySet()) {
                json.writeStringField(setting.getKey(), setting.getValue());
              }
              json.writeEndObject();
              json.writeEndObject();
            });
    TextFiles.write(directory.resolve(FILE), text + "\n");
  }

  String setting(String key) {
    return settings.getOrDefault(key, "");
  }

  int number(String key) {
    if (!setting(key).matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("the setting " + key + " is missing or not a number");
    }
    return Integer.parseInt(setting(key));
  }

  Schedule schedule() {
    return new Schedule(names.size(), Boolean.parseBoolean(setting("gauntlet")), number("games"));
  }

  Optional<Sprt> sprt() {
    return Optional.of(setting("sprt")).filter(s -> !s.isEmpty()).map(Tournament::parseSprt);
  }

  /** In words, each of the chosen settings that is different "here", in the other. */
  List<String> differences(Map<String, String> other, Predicate<String> chosen) {
    return Stream.concat(settings.keySet().stream(), other.keySet().stream())
        .distinct()
        .filter(key -> chosen.test(key) && !setting(key).equals(other.getOrDefault(key, "")))
        .map(key -> key + " '" + setting(key) + "', not '" + other.getOrDefault(key, "") + "'")
        .toList();
  }
}

package tengen.records.match;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tengen.records.TextFiles;
import tengen.rules.Size;

/**
 * The file tournament.json: what a directory's games were played under, and by whom. The last three
 * fields are empty where a file lacks them.
 *
 * @param id tells a copy of this run from another run with the same settings
 * @param programs for each engine, the checksum of each of its program's files, by file name
 * @param changes a sentence for each change of a program since the run began
 */
public record Manifest(
    int version,
    List<String> names,
    Map<String, String> settings,
    String id,
    List<Map<String, String>> programs,
    List<String> changes) {

  public static final String FILE = "tournament.json";

  public Manifest {
    Json.requireVersion(version);
    names = List.copyOf(Json.required(names, "names"));
    Json.required(settings, "settings").forEach((key, value) -> Json.required(value, key));
    id = Objects.requireNonNullElse(id, "");
    programs = List.copyOf(Objects.requireNonNullElse(programs, List.of()));
    changes = List.copyOf(Objects.requireNonNullElse(changes, List.of()));
  }

  public static Manifest read(Path directory) throws IOException {
    Path file = directory.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      throw new IOException(directory + " is not a directory of results: it has no " + FILE);
    }
    String text = TextFiles.read(file);
    try {
      Manifest manifest = Json.parse(text, Manifest.class);
      int engines = manifest.number("engines");
      if (manifest.names.size() != engines || Set.copyOf(manifest.names).size() != engines) {
        throw new IllegalArgumentException("it does not give each engine a name of its own");
      }
      if (Stream.concat(manifest.names.stream(), manifest.changes.stream())
          .anyMatch(line -> line.chars().anyMatch(Character::isISOControl))) {
        throw new IllegalArgumentException("it has a control character in a name");
      }
      manifest.size();
      manifest.number("games");
      return manifest;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  public void write(Path directory) throws IOException {
    TextFiles.write(directory.resolve(FILE), Json.indented(this));
  }

  /** Empty if it is not set. */
  public String setting(String key) {
    return settings.getOrDefault(key, "");
  }

  public int number(String key) {
    if (!setting(key).matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("the setting " + key + " is missing or not a number");
    }
    return Integer.parseInt(setting(key));
  }

  public Size size() {
    return Size.square(number("size"));
  }

  /** What the keys of an engine's own settings begin with, for its place from 0. */
  public static String prefix(int engine) {
    return "engine " + (engine + 1) + " ";
  }

  /** The files of an engine's program whose checksums are known here and are not these. */
  public List<String> changedFiles(int engine, Map<String, String> checksums) {
    Map<String, String> known = program(engine);
    return checksums.keySet().stream()
        .filter(file -> known.containsKey(file))
        .filter(file -> !Objects.equals(known.get(file), checksums.get(file)))
        .toList();
  }

  public Map<String, String> program(int engine) {
    return engine < programs.size() ? programs.get(engine) : Map.of();
  }

  public Manifest withPrograms(List<Map<String, String>> checksums, List<String> newChanges) {
    List<String> all = Stream.concat(changes.stream(), newChanges.stream()).toList();
    return new Manifest(version, names, settings, id, checksums, all);
  }

  /** In words, each of the chosen settings that is different "here", in the other. */
  public List<String> differences(Map<String, String> other, Predicate<String> chosen) {
    return Stream.concat(settings.keySet().stream(), other.keySet().stream())
        .distinct()
        .filter(key -> chosen.test(key) && !setting(key).equals(other.getOrDefault(key, "")))
        .map(key -> key + " '" + setting(key) + "', not '" + other.getOrDefault(key, "") + "'")
        .toList();
  }
}

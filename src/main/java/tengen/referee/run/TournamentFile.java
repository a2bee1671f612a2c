package tengen.referee.run;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tengen.records.TextFiles;
import tengen.referee.results.Parameter;
import tengen.stats.Spsa.Range;

/** A run as a TOML file: settings at the top, then a table for each engine and each parameter. */
final class TournamentFile {
  private static final int VERSION = 1;
  private static final Set<String> TEXT_KEYS = Set.of("name", "command", "dir", "out", "openings");
  private static final List<String> PARAMETER_KEYS = List.of("name", "start", "min", "max", "step");

  /** A parameter's range holds this many steps, unless it has a step of its own. */
  private static final double STEPS = 8;

  private final String text;
  private final Path home;
  private final Entries entries;

  private TournamentFile(String text, Path home, Entries entries) {
    this.text = text;
    this.home = home;
    this.entries = entries;
  }

  /** Adds what the file says. Paths in it are relative to the file. */
  static void read(Path file, Entries entries) throws IOException {
    Path home = file.toAbsolutePath().normalize().resolveSibling("");
    try {
      new TournamentFile(TextFiles.read(file), home, entries).read();
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ": line " + at.getLineNr();
      throw new IllegalArgumentException(file + line + ": " + e.getOriginalMessage(), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private void read() throws IOException {
    JsonNode root =
        TomlMapper.builder()
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build()
            .readTree(text);
    JsonNode version = root.path("version");
    if (!version.isMissingNode() && version.asDouble() != VERSION) {
      throw new IllegalArgumentException(
          "it has version " + version + ", and this Tengen reads version " + VERSION);
    }
    for (Map.Entry<String, JsonNode> entry : root.properties()) {
      switch (entry.getKey()) {
        case "version" -> {}
        case "engine" -> tables(entry).forEach(this::addEngine);
        case "parameter" -> tables(entry).forEach(this::addParameter);
        default -> add(entries.settings(), entry.getKey(), entry.getValue());
      }
    }
  }

  private static JsonNode tables(Map.Entry<String, JsonNode> entry) {
    if (!entry.getValue().isArray()) {
      String key = entry.getKey();
      throw new IllegalArgumentException("write each " + key + " as a table under [[" + key + "]]");
    }
    return entry.getValue();
  }

  private void addEngine(JsonNode table) {
    if (!table.has("command")) {
      int number = entries.engines().size() + 1;
      throw new IllegalArgumentException("engine " + number + " has no command");
    }
    Settings engine = Settings.forEngine().add("dir", "", home);
    table.properties().forEach(entry -> add(engine, entry.getKey(), entry.getValue()));
    entries.engines().add(engine);
  }

  private void addParameter(JsonNode table) {
    if (!table.path("name").isTextual()) {
      int number = entries.parameters().size() + 1;
      throw new IllegalArgumentException("parameter " + number + " has no name in quotes");
    }
    String name = table.path("name").asText();
    for (Map.Entry<String, JsonNode> entry : table.properties()) {
      if (!PARAMETER_KEYS.contains(entry.getKey())) {
        throw new IllegalArgumentException(
            (name + ": unknown key '" + entry.getKey() + "': use ")
                + (String.join(", ", PARAMETER_KEYS)
                    + "; other settings go above the first table"));
      }
    }
    double min = number(table, "min");
    double max = number(table, "max");
    double step = table.has("step") ? number(table, "step") : (max - min) / STEPS;
    boolean whole =
        Stream.of("start", "min", "max").allMatch(k -> table.path(k).isIntegralNumber());
    entries.addParameter(
        new Parameter(name, new Range(number(table, "start"), min, max, step, whole)));
  }

  private static double number(JsonNode table, String key) {
    if (!table.path(key).isNumber()) {
      throw new IllegalArgumentException(table.path("name").asText() + " needs a number as " + key);
    }
    return table.path(key).doubleValue();
  }

  private void add(Settings settings, String key, JsonNode value) {
    List<String> texts = new ArrayList<>();
    boolean list = value.isArray() && (key.equals("info") || key.equals("sprt"));
    for (JsonNode item : list ? value : List.of(value)) {
      if (!item.isValueNode()) {
        throw new IllegalArgumentException(key + " takes a single value, not a list or a table");
      }
      if (!TEXT_KEYS.contains(key)) {
        texts.add(item.isBigDecimal() ? plain(item) : item.asText());
      } else if (item.isTextual() || isAsTyped(key, item.asText())) {
        texts.add(item.asText());
      } else {
        throw new IllegalArgumentException(
            key + " would be read as the number " + item.asText() + ": put it in quotes");
      }
    }
    (key.equals("sprt") ? List.of(String.join(",", texts)) : texts)
        .forEach(one -> settings.add(key, one, home));
  }

  private static String plain(JsonNode decimal) {
    boolean moderate = Math.abs(decimal.decimalValue().scale()) < 100;
    return moderate
        ? decimal.decimalValue().stripTrailingZeros().toPlainString()
        : decimal.asText();
  }

  /** TOML hands over a number's value and not its spelling, which for 0x10 or 1_0 is another. */
  private boolean isAsTyped(String key, String value) {
    String assignment = key + "[\"']?\\s*=\\s*" + Pattern.quote(value) + "(?![\\w.])";
    return Pattern.compile(assignment).matcher(text).find();
  }
}

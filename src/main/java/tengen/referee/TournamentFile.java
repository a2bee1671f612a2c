package tengen.referee;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tengen.records.TextFiles;

/** A tournament as a TOML file: settings at the top, then an {@code [[engine]]} table for each. */
final class TournamentFile {
  private static final int VERSION = 1;

  private TournamentFile() {}

  /** Adds what the file says. Paths in it are relative to the file. */
  static void read(Path file, Options tournament, List<Options> engines) throws IOException {
    String text = TextFiles.read(file);
    Path home = file.toAbsolutePath().normalize().resolveSibling("");
    try {
      JsonNode root = new TomlMapper().readTree(text);
      requireVersion(root.path("version"));
      for (Map.Entry<String, JsonNode> entry : root.properties()) {
        if (entry.getKey().equals("engine")) {
          readEngines(entry.getValue(), home, engines);
        } else if (!entry.getKey().equals("version")) {
          add(tournament, entry.getKey(), entry.getValue(), home);
        }
      }
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ": line " + at.getLineNr();
      throw new IllegalArgumentException(file + line + ": " + e.getOriginalMessage(), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private static void requireVersion(JsonNode version) {
    if (!version.isMissingNode() && !version.asText().equals(Integer.toString(VERSION))) {
      throw new IllegalArgumentException(
          "it has version " + version + ", and this Tengen reads version " + VERSION);
    }
  }

  private static void readEngines(JsonNode tables, Path home, List<Options> engines) {
    if (!tables.isArray()) {
      throw new IllegalArgumentException("write each engine as an [[engine]] table");
    }
    for (JsonNode table : tables) {
      if (!table.has("command")) {
        throw new IllegalArgumentException("engine " + (engines.size() + 1) + " has no command");
      }
      Options engine = Options.forEngine();
      engine.add("dir", home.toString());
      table.properties().forEach(entry -> add(engine, entry.getKey(), entry.getValue(), home));
      engines.add(engine);
    }
  }

  private static void add(Options options, String key, JsonNode value, Path home) {
    List<String> texts = new ArrayList<>();
    boolean list = value.isArray() && (key.equals("info") || key.equals("sprt"));
    for (JsonNode item : list ? value : List.of(value)) {
      if (!item.isValueNode()) {
        throw new IllegalArgumentException(key + " takes a single value, not a list or a table");
      }
      texts.add(item.asText());
    }
    if (key.equals("sprt")) {
      options.add(key, String.join(",", texts));
      return;
    }
    for (String text : texts) {
      boolean isPath =
          key.equals("dir")
              || key.equals("out")
              || (key.equals("openings") && !text.equals(OpeningBook.NONE));
      options.add(key, isPath ? home.resolve(text).normalize().toString() : text);
    }
  }
}

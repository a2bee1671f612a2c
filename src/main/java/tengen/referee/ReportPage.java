package tengen.referee;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import tengen.rules.Stone;

/**
 * Writes report.html. The standings and a small index come first, and the games follow in blocks
 * that the page parses only when one is opened. So it shows at once however many games it holds.
 * Everything from a brain travels as JSON, and the page's script shows it as text.
 */
final class ReportPage implements AutoCloseable {
  static final String FILE = "report.html";

  private static final int GAMES_PER_BLOCK = 200;
  private static final String DATA = "<script type=\"application/json\" id=\"";

  private final Standings standings;
  private final Path page;
  private final Path blocksFile;
  private final Path draft;
  private final Writer blocks;

  /** For each game: number, black, white, Black's half points, reason, moves, broken claim. */
  private final IntStream.Builder index = IntStream.builder();

  private int games;

  ReportPage(Standings standings, Path page) throws IOException {
    if (Files.isDirectory(page)) {
      throw new IOException(page + " is a directory, not a file");
    }
    this.standings = standings;
    this.page = page;
    String hidden = "." + page.getFileName() + "." + ProcessHandle.current().pid();
    this.blocksFile = page.resolveSibling(hidden + ".games");
    this.draft = page.resolveSibling(hidden + ".draft");
    Files.createDirectories(page.toAbsolutePath().resolveSibling(""));
    this.blocks = Files.newBufferedWriter(blocksFile);
  }

  void add(GameRecord game, String line) throws IOException {
    if (games % GAMES_PER_BLOCK == 0) {
      blocks.write(games == 0 ? "" : "]</script>\n");
      blocks.write(DATA + "block-" + games / GAMES_PER_BLOCK + "\">[");
    } else {
      blocks.write(',');
    }
    blocks.write(inert(line));
    games++;
    List<String> names = standings.manifest().names();
    index
        .add(game.number())
        .add(names.indexOf(game.black()))
        .add(names.indexOf(game.white()))
        .add(game.halfPoints(Stone.BLACK))
        .add(game.reason().ordinal())
        .add(game.times().size())
        .add(game.brokeClaim(Stone.BLACK) || game.brokeClaim(Stone.WHITE) ? 1 : 0);
  }

  /** Puts the page in place of any older one, whole or not at all. */
  void finish() throws IOException {
    blocks.write(games == 0 ? "" : "]</script>\n");
    blocks.write("</body>\n</html>\n");
    blocks.close();
    String head =
        resource("report.html").replace("/* report.css */", resource("report.css"))
            + (DATA + "overview\">" + inert(Json.write(this::writeOverview)) + "</script>\n")
            + ("<script>\n" + resource("drawing.js") + resource("report.js") + "</script>\n");
    try (OutputStream out = Files.newOutputStream(draft)) {
      out.write(head.getBytes(StandardCharsets.UTF_8));
      Files.copy(blocksFile, out);
    }
    Files.move(draft, page, StandardCopyOption.ATOMIC_MOVE);
  }

  private void writeOverview(JsonGenerator json) throws IOException {
    Summary summary = new Summary(standings);
    json.writeStartObject();
    Json.writeTexts(json, "names", standings.manifest().names());
    Json.writeTexts(json, "remarks", summary.remarks());
    Json.writeTexts(
        json,
        "reasons",
        List.of(GameRecord.Reason.values()).stream().map(GameRecord.Reason::label).toList());
    writeTable(json, "standings", summary.table());
    writeTable(json, "cross", summary.crossTable());
    json.writeObjectFieldStart("settings");
    for (Map.Entry<String, String> setting : standings.manifest().settings().entrySet()) {
      json.writeStringField(setting.getKey(), setting.getValue());
    }
    json.writeEndObject();
    json.writeNumberField("gamesPerBlock", GAMES_PER_BLOCK);
    int[] numbers = index.build().toArray();
    json.writeFieldName("index");
    json.writeArray(numbers, 0, numbers.length);
    json.writeEndObject();
  }

  private static void writeTable(JsonGenerator json, String key, List<List<String>> rows)
      throws IOException {
    json.writeArrayFieldStart(key);
    for (List<String> row : rows) {
      json.writeArray(row.toArray(String[]::new), 0, row.size());
    }
    json.writeEndArray();
  }

  /** The same JSON with no "&lt;", so that nothing in it can end its element. */
  private static String inert(String json) {
    return json.replace("<", "\\u003c");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      blocks.close();
    } finally {
      Files.deleteIfExists(blocksFile);
      Files.deleteIfExists(draft);
    }
  }
}

package tengen.referee.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tengen.game.Ending.Reason;
import tengen.records.TextFiles;
import tengen.records.match.Json;
import tengen.records.match.MatchGame;
import tengen.referee.results.Plot;
import tengen.referee.results.Standings;
import tengen.referee.results.StandingsText;
import tengen.rules.Rows;
import tengen.rules.Stone;

/**
 * Writes report.html. The standings and a small index come first, and the games follow in blocks
 * that the page parses only when one is opened. So it shows at once however many games it holds.
 * Everything from a brain travels as JSON, and the page's script shows it as text.
 *
 * <p>Games are added, here and to the standings, under the lock of the standings.
 */
public final class ReportPage implements AutoCloseable {
  public static final String FILE = "report.html";

  private static final int GAMES_PER_BLOCK = 200;
  private static final String DATA = "<script type=\"application/json\" id=\"";

  /** They make one module, in this order, since a page that is one file can import nothing. */
  private static final List<String> SCRIPTS =
      List.of("/tengen/web/goban.js", "dom.js", "charts.js", "viewer.js", "games.js", "report.js");

  private final Standings standings;
  private final Spool spool;
  private final Rows rows;

  /** For each game: number, black, white, Black's half points, reason, moves, broken claim. */
  private final List<int[]> index = new ArrayList<>();

  /** What the page is told of the run. The index is of the games from some place on. */
  record Overview(
      List<String> names,
      List<String> remarks,
      List<String> reasons,
      List<List<String>> standings,
      List<List<String>> cross,
      List<Plot> plots,
      Map<String, String> settings,
      String rows,
      int gamesPerBlock,
      List<int[]> index) {}

  /** The games wait in this directory, in a file that has no name. */
  public ReportPage(Standings standings, Path scratch, Rows rows) throws IOException {
    this.rows = rows;
    this.standings = standings;
    this.spool = new Spool(scratch);
  }

  public void add(MatchGame game, String line) throws IOException {
    spool.add(inert(line));
    List<String> names = standings.manifest().names();
    index.add(
        new int[] {
          game.number(),
          names.indexOf(game.black()),
          names.indexOf(game.white()),
          game.halfPoints(Stone.BLACK),
          game.ending().reason().ordinal(),
          game.times().size(),
          game.brokeClaim(Stone.BLACK) || game.brokeClaim(Stone.WHITE) ? 1 : 0
        });
  }

  /** Puts the page in place of any older one, whole or not at all. */
  public void write(Path page) throws IOException {
    TextFiles.write(page, out -> write(out, ""));
    removeLeftovers(page);
  }

  /** A page that is given a token asks its server for news of that run. */
  void write(OutputStream out, String token) throws IOException {
    Overview overview = overview(0, Integer.MAX_VALUE);
    StringBuilder head =
        new StringBuilder(
            resource("report.html").replace("/* report.css */", resource("report.css")));
    head.append(DATA).append("overview\" data-run=\"").append(token).append("\">");
    head.append(inert(Json.line(overview))).append("</script>\n<script type=\"module\" async>\n");
    for (String script : SCRIPTS) {
      head.append(resource(script).replaceAll("(?m)^import [^;]*;$", ""));
    }
    out.write(head.append("</script>\n").toString().getBytes(UTF_8));
    int games = overview.index.size();
    for (int from = 0; from < games; from += GAMES_PER_BLOCK) {
      String block = games(from, Math.min(games, from + GAMES_PER_BLOCK));
      String element = DATA + "block-" + from / GAMES_PER_BLOCK + "\">" + block + "</script>\n";
      out.write(element.getBytes(UTF_8));
    }
    out.write("</body>\n</html>\n".getBytes(UTF_8));
  }

  /** With the index of at most so many games, from this place on. */
  Overview overview(int from, int most) {
    synchronized (standings) {
      StandingsText text = new StandingsText(standings);
      return new Overview(
          standings.manifest().names(),
          text.remarks(),
          Arrays.stream(Reason.values()).map(Reason::label).toList(),
          text.table(),
          text.crossTable(),
          text.plots(),
          standings.manifest().settings(),
          rows == Rows.TOP ? "top" : "bottom",
          GAMES_PER_BLOCK,
          index.subList(Math.min(from, index.size()), index.size()).stream().limit(most).toList());
    }
  }

  /** The games at these places, as a JSON array. */
  String games(int from, int to) throws IOException {
    return "[" + spool.read(from, to) + "]";
  }

  /** A release that wrote the page through named files left them behind when it was killed. */
  private static void removeLeftovers(Path page) throws IOException {
    String prefix = "." + page.getFileName() + ".";
    try (Stream<Path> files = Files.list(page.toAbsolutePath().resolveSibling(""))) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        if (name.startsWith(prefix)
            && name.substring(prefix.length()).matches("\\d{1,10}\\.(games|draft)")) {
          long pid = Long.parseLong(name.substring(prefix.length(), name.lastIndexOf('.')));
          if (ProcessHandle.of(pid).isEmpty()) {
            Files.deleteIfExists(file);
          }
        }
      }
    }
  }

  /** The same JSON with no "&lt;", so that nothing in it can end its element. */
  private static String inert(String json) {
    return json.replace("<", "\\u003c");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}

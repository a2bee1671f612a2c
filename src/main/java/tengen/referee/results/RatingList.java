package tengen.referee.results;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import tengen.records.match.GameLog;
import tengen.records.match.Json;
import tengen.records.match.Manifest;
import tengen.referee.results.Scoreboard.Row;
import tengen.stats.Elo;

/** One list of ratings from any runs. An engine is known by its name. */
public final class RatingList {
  private static final int MAX_ENGINES = 1000;
  private static final double MAX_ANCHOR = 1e6;

  /** Settings that make one program play like another. */
  private static final List<String> STRENGTH_KEYS =
      List.of("command", "turn-time", "match-time", "increment", "nodes", "depth", "info");

  private final Scoreboard scoreboard;
  private final Set<Long> counted = new HashSet<>();
  private final Map<String, Manifest> firstRuns = new HashMap<>();
  private final Set<String> leagues = new LinkedHashSet<>();
  private final Set<String> mixed = new LinkedHashSet<>();
  private final Ranking ranking;
  private int copies;

  /** The JSON form, whose fields docs/ratings.md describes. */
  private record Listing(
      int version, int games, int distinct, List<Entry> engines, List<String> notes) {}

  private record Entry(
      String name,
      double elo,
      double low,
      double high,
      int group,
      int games,
      Outcomes total,
      Map<String, Outcomes> against) {}

  private record Outcomes(int won, int lost, int drawn) {
    Outcomes(Tally tally) {
      this(tally.wins(), tally.losses(), tally.draws());
    }
  }

  /**
   * Reads the runs, which may be in progress.
   *
   * @param anchor NAME=ELO; null for ratings that average zero
   */
  public RatingList(List<Path> directories, @Nullable String anchor) throws IOException {
    List<Manifest> manifests = new ArrayList<>();
    for (Path directory : directories) {
      manifests.add(Manifest.read(directory));
      if (TuningPath.of(manifests.get(manifests.size() - 1)).isPresent()) {
        throw new IllegalArgumentException(
            directory
                + " holds a tuning, whose players change in every game: rate its final match");
      }
    }
    if (manifests.stream().flatMap(m -> m.names().stream()).distinct().count() > MAX_ENGINES) {
      throw new IllegalArgumentException("a list rates at most " + MAX_ENGINES + " engines");
    }
    scoreboard = new Scoreboard(manifests.get(0));
    for (int i = 0; i < directories.size(); i++) {
      read(directories.get(i), manifests.get(i));
    }
    if (scoreboard.games() == 0) {
      throw new IllegalArgumentException("there is no finished game to rate");
    }
    ranking = anchor == null ? new Ranking(scoreboard, null, 0) : anchored(anchor);
  }

  private void read(Path directory, Manifest manifest) throws IOException {
    scoreboard.nextRun(manifest);
    leagues.add(manifest.setting("rule") + " " + manifest.size());
    manifest.names().stream().filter(name -> !isAsBefore(name, manifest)).forEach(mixed::add);
    GameLog.read(
        directory,
        (game, line) -> {
          CRC32C checksum = new CRC32C();
          checksum.update(line.getBytes(StandardCharsets.UTF_8));
          long run = GameKeys.chain(manifest.id().hashCode(), game.number());
          if (counted.add(GameKeys.chain(run, checksum.getValue()))) {
            scoreboard.add(game, game.pair());
          } else {
            copies++;
          }
        });
  }

  private boolean isAsBefore(String name, Manifest manifest) {
    Manifest first = firstRuns.computeIfAbsent(name, unused -> manifest);
    int then = first.names().indexOf(name);
    int now = manifest.names().indexOf(name);
    return first.changedFiles(then, manifest.program(now)).isEmpty()
        && manifest.changes().stream().noneMatch(change -> change.startsWith(name + ": "))
        && STRENGTH_KEYS.stream()
            .allMatch(
                key ->
                    first
                        .setting(Manifest.prefix(then) + key)
                        .equals(manifest.setting(Manifest.prefix(now) + key)));
  }

  private Ranking anchored(String anchor) {
    int equals = anchor.lastIndexOf('=');
    String number = anchor.substring(equals + 1).strip();
    if (equals < 0
        || !number.matches("[+-]?\\d+(\\.\\d+)?")
        || Math.abs(Double.parseDouble(number)) > MAX_ANCHOR) {
      throw new IllegalArgumentException(
          "--anchor must be NAME=ELO, such as Pela=1500, not '" + anchor + "'");
    }
    String name = anchor.substring(0, equals).strip();
    List<Row> rated = played(scoreboard.rows());
    for (Row row : rated) {
      if (row.name().equals(name)) {
        return new Ranking(scoreboard, row, Double.parseDouble(number));
      }
    }
    throw new IllegalArgumentException(
        ("the anchor '" + name + "' has no game in these runs: use one of ")
            + String.join(", ", rated.stream().map(Row::name).toList()));
  }

  public String text() {
    return Columns.text(
        List.of(StandingsText.table(ranking.rows(), ranking::describe), ranking.crossTable()),
        remarks());
  }

  public String json() {
    List<Entry> entries = new ArrayList<>();
    for (Row row : played(ranking.rows())) {
      Map<String, Outcomes> against = new LinkedHashMap<>();
      ranking.rows().stream()
          .filter(opponent -> row.against(opponent).games() > 0)
          .forEach(opponent -> against.put(opponent.name(), new Outcomes(row.against(opponent))));
      Elo elo = ranking.elo(row);
      entries.add(
          new Entry(
              row.name(),
              rounded(elo.estimate()),
              rounded(elo.low()),
              rounded(elo.high()),
              ranking.group(row),
              row.total().games(),
              new Outcomes(row.total()),
              against));
    }
    return Json.indented(
        new Listing(1, scoreboard.games(), scoreboard.distinctGames(), entries, remarks()));
  }

  private List<String> remarks() {
    List<String> lines = new ArrayList<>(List.of(scoreboard.distinctness()));
    lines.addAll(ranking.remarks());
    if (leagues.size() > 1) {
      lines.add("The runs differ in rule or board: " + String.join(", ", leagues));
    }
    if (!mixed.isEmpty()) {
      lines.add("One name stands for several programs or limits: " + String.join(", ", mixed));
    }
    if (copies > 0) {
      lines.add("Found twice and counted once: " + copies);
    }
    return lines;
  }

  private static List<Row> played(List<Row> rows) {
    return rows.stream().filter(row -> row.total().games() > 0).toList();
  }

  private static double rounded(double elo) {
    return Math.round(elo * 100) / 100.0;
  }
}

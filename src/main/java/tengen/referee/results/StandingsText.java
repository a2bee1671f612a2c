package tengen.referee.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import tengen.game.Ending.Reason;
import tengen.referee.results.Scoreboard.Row;

/** The standings at one moment in words, tables and plots, for the terminal and for the report. */
public final class StandingsText {
  private static final int BRIEF_PARAMETERS = 6;

  private final Standings standings;
  private final Scoreboard scoreboard;
  private final Ranking ranking;
  private final boolean isDuel;

  public StandingsText(Standings standings) {
    this.standings = standings;
    this.scoreboard = standings.scoreboard();
    this.ranking = new Ranking(scoreboard, null, 0);
    this.isDuel = scoreboard.rows().size() == 2;
  }

  public String text() {
    return Columns.text(List.of(table(), crossTable()), remarks());
  }

  /** For a line of progress. */
  public String brief() {
    List<String> values = standings.tuning().map(TuningPath::result).orElse(List.of());
    if (!values.isEmpty()) {
      return values.stream().limit(BRIEF_PARAMETERS).collect(Collectors.joining(", "))
          + (values.size() > BRIEF_PARAMETERS ? ", ..." : "");
    }
    Row row = (isDuel ? scoreboard.rows() : ranking.rows()).get(0);
    return (row.name() + (isDuel ? " " : " leads ") + row.total().record())
        + ("  " + row.total().percent() + "  Elo " + elo(row))
        + standings.test().map(test -> "  " + test.llr()).orElse("");
  }

  /** A heading, then a row for each engine; in a tuning, for each parameter. */
  public List<List<String>> table() {
    return standings
        .tuning()
        .map(TuningPath::table)
        .orElseGet(() -> table(ranking.rows(), this::elo));
  }

  /** Two engines are measured against each other, and more against their mean. */
  private String elo(Row row) {
    return isDuel ? row.total().elo() : ranking.describe(row);
  }

  static List<List<String>> table(List<Row> ranked, Function<Row, String> elo) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Engine,Games,Won,Lost,Drawn,Score,Elo [95%],Forfeits,Claimed not won".split(",", -1)));
    for (Row row : ranked) {
      Tally total = row.total();
      rows.add(
          List.of(
              row.name(),
              Integer.toString(total.games()),
              Integer.toString(total.wins()),
              Integer.toString(total.losses()),
              Integer.toString(total.draws()),
              total.percent(),
              elo.apply(row),
              Integer.toString(row.forfeits()),
              Integer.toString(row.brokenClaims())));
    }
    return rows;
  }

  /** Empty in a tuning. */
  public List<List<String>> crossTable() {
    return standings.tuning().isPresent() ? List.of() : ranking.crossTable();
  }

  /** The path of the test, or of each parameter. */
  public List<Plot> plots() {
    return standings
        .tuning()
        .map(TuningPath::plots)
        .orElseGet(() -> standings.test().map(SprtPath::plot).stream().toList());
  }

  /** Sentences on what the tables leave out. */
  public List<String> remarks() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%d of %d games: Black won %d, White won %d, %d drawn",
            standings.games(),
            standings.schedule().games(),
            scoreboard.gamesWhereBlackTook(2),
            scoreboard.gamesWhereBlackTook(0),
            scoreboard.gamesWhereBlackTook(1)));
    lines.add(scoreboard.distinctness());
    if (standings.adjudicated() > 0) {
      lines.add("Adjudicated by both engines' scores: " + standings.adjudicated());
    }
    ranking.rows().forEach(row -> addFaults(row, lines));
    if (standings.replays() > 0) {
      lines.add("Forfeits replayed and not counted: " + standings.replays());
    }
    lines.addAll(standings.manifest().changes());
    lines.addAll(
        standings
            .tuning()
            .map(TuningPath::remarks)
            .orElseGet(() -> isDuel ? List.of(duel()) : ranking.remarks()));
    standings.test().ifPresent(test -> lines.addAll(test.remarks()));
    return lines;
  }

  private static void addFaults(Row row, List<String> lines) {
    String faults =
        Arrays.stream(Reason.values())
            .filter(
                reason -> (reason.isForfeit() || reason == Reason.FOUL) && row.losses(reason) > 0)
            .map(reason -> reason.label() + " " + row.losses(reason))
            .collect(Collectors.joining(", "));
    if (!faults.isEmpty()) {
      lines.add(row.name() + " lost by: " + faults);
    }
  }

  private String duel() {
    Row first = scoreboard.rows().get(0);
    Tally total = first.total();
    return String.format(
        "%s against %s: %s, %s, Elo %s, pairs %s",
        first.name(),
        scoreboard.rows().get(1).name(),
        total.record(),
        total.percent(),
        total.elo(),
        total.pairs());
  }
}

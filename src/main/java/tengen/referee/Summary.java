package tengen.referee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tengen.referee.GameRecord.Reason;
import tengen.referee.Standings.Entrant;
import tengen.stats.Sprt;

/** The standings in words and tables, for the terminal and for the report. */
final class Summary {
  private final Standings standings;
  private final List<Entrant> ranked;

  Summary(Standings standings) {
    this.standings = standings;
    this.ranked = standings.ranking().stream().map(standings.entrants()::get).toList();
  }

  String text() {
    List<String> lines = new ArrayList<>(align(table()));
    lines.add("");
    lines.addAll(align(crossTable()));
    lines.add("");
    lines.addAll(remarks());
    return String.join(System.lineSeparator(), lines);
  }

  /** A heading, then a row for each engine. */
  List<List<String>> table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Engine,Games,Won,Lost,Drawn,Score,Elo [95%],Forfeits,Claimed not won".split(",", -1)));
    for (Entrant entrant : ranked) {
      Tally total = entrant.total();
      rows.add(
          List.of(
              entrant.name(),
              Integer.toString(total.games()),
              Integer.toString(total.wins()),
              Integer.toString(total.losses()),
              Integer.toString(total.draws()),
              total.percent(),
              total.elo(),
              Integer.toString(entrant.forfeits()),
              Integer.toString(entrant.brokenClaims())));
    }
    return rows;
  }

  /** Each row's wins, losses and draws against each column. */
  List<List<String>> crossTable() {
    List<List<String>> rows = new ArrayList<>();
    List<String> heading = new ArrayList<>(List.of("Cross table"));
    ranked.forEach(entrant -> heading.add(entrant.name()));
    rows.add(heading);
    for (Entrant entrant : ranked) {
      List<String> row = new ArrayList<>(List.of(entrant.name()));
      for (Entrant opponent : ranked) {
        Tally tally = entrant.against(opponent);
        row.add(tally.games() == 0 ? "." : tally.record());
      }
      rows.add(row);
    }
    return rows;
  }

  /** Sentences on what the tables leave out. */
  List<String> remarks() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%d of %d games: Black won %d, White won %d, %d drawn",
            standings.games(),
            standings.schedule().games(),
            standings.gamesWhereBlackTook(2),
            standings.gamesWhereBlackTook(0),
            standings.gamesWhereBlackTook(1)));
    for (Entrant entrant : ranked) {
      String faults =
          Arrays.stream(Reason.values())
              .filter(reason -> reason != Reason.FIVE && entrant.losses(reason) > 0)
              .map(reason -> reason.label() + " " + entrant.losses(reason))
              .collect(Collectors.joining(", "));
      if (!faults.isEmpty()) {
        lines.add(entrant.name() + " lost by: " + faults);
      }
    }
    if (standings.replays() > 0) {
      lines.add("Forfeits replayed and not counted: " + standings.replays());
    }
    if (ranked.size() == 2) {
      Entrant first = standings.entrants().get(0);
      Tally total = first.total();
      lines.add(
          String.format(
              "%s against %s: %s, %s, Elo %s, pairs %s",
              first.name(),
              standings.entrants().get(1).name(),
              total.record(),
              total.percent(),
              total.elo(),
              total.pairs()));
    }
    standings.manifest().sprt().ifPresent(sprt -> lines.add(sprt(sprt)));
    return lines;
  }

  private String sprt(Sprt sprt) {
    Sprt.Verdict verdict = standings.verdict(sprt);
    return String.format(
        Locale.ROOT,
        "SPRT [%s, %s]: LLR %.2f (%.2f, %.2f), %s",
        sprt.elo0(),
        sprt.elo1(),
        sprt.llr(standings.entrants().get(0).total().pairs()),
        -Sprt.BOUND,
        Sprt.BOUND,
        verdict == Sprt.Verdict.UNDECIDED ? "undecided" : verdict + " accepted");
  }

  /** The first column goes to the left and the others to the right. */
  private static List<String> align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      lines.add(line.toString());
    }
    return lines;
  }
}

package tengen.referee.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tengen.referee.results.Scoreboard.Row;
import tengen.stats.Elo;
import tengen.stats.RatingFit;

/** Engines in the order of their fitted ratings, one connected group after another. */
final class Ranking {
  private final RatingFit fit;
  private final List<Row> rows;
  private final List<Integer> groups;
  private final @Nullable Row anchor;
  private final double anchorElo;

  /** The anchor, if any, has this rating, and its group's intervals are of the gaps to it. */
  Ranking(Scoreboard scoreboard, @Nullable Row anchor, double anchorElo) {
    this.anchor = anchor;
    this.anchorElo = anchorElo;
    this.fit = new RatingFit(scoreboard.rows().size(), scoreboard.meetings());
    this.rows =
        scoreboard.rows().stream()
            .sorted(
                Comparator.<Row, Boolean>comparing(row -> row.total().games() == 0)
                    .thenComparing(row -> !isAnchored(row))
                    .thenComparing(row -> fit.group(row.index()))
                    .thenComparing(row -> -Math.round(1000 * elo(row).estimate())))
            .toList();
    this.groups = rows.stream().map(row -> fit.group(row.index())).distinct().toList();
  }

  List<Row> rows() {
    return rows;
  }

  Elo elo(Row row) {
    if (anchor == null || !isAnchored(row)) {
      return fit.rating(row.index());
    }
    Elo gap = fit.difference(row.index(), anchor.index());
    return new Elo(anchorElo + gap.estimate(), anchorElo + gap.low(), anchorElo + gap.high());
  }

  String describe(Row row) {
    return row.total().games() == 0 ? "-" : Tally.describe(elo(row));
  }

  /** Counted from 1. */
  int group(Row row) {
    return 1 + groups.indexOf(fit.group(row.index()));
  }

  /** Sentences on ratings that cannot be taken at their face. */
  List<String> remarks() {
    List<String> lines = new ArrayList<>();
    List<Row> rated = rows.stream().filter(row -> row.total().games() > 0).toList();
    List<String> circles =
        rated.stream().collect(Collectors.groupingBy(this::group)).values().stream()
            .map(Ranking::names)
            .toList();
    if (circles.size() > 1) {
      lines.add(
          "No games connect these groups, so ratings compare only within each: "
              + String.join("; ", circles));
    }
    List<Row> oneSided = rated.stream().filter(row -> fit.isOneSided(row.index())).toList();
    if (!oneSided.isEmpty()) {
      lines.add(
          "A perfect score sets no upper limit on a gap, so one drawn game was added among: "
              + names(oneSided));
    }
    return lines;
  }

  /** Each row's wins, losses and draws against each column. */
  List<List<String>> crossTable() {
    List<List<String>> table = new ArrayList<>();
    List<String> heading = new ArrayList<>(List.of("Cross table"));
    rows.forEach(row -> heading.add(row.name()));
    table.add(heading);
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(List.of(row.name()));
      for (Row opponent : rows) {
        Tally tally = row.against(opponent);
        cells.add(tally.games() == 0 ? "." : tally.record());
      }
      table.add(cells);
    }
    return table;
  }

  private boolean isAnchored(Row row) {
    return anchor != null && fit.group(row.index()) == fit.group(anchor.index());
  }

  private static String names(List<Row> some) {
    return some.stream().map(Row::name).collect(Collectors.joining(", "));
  }
}

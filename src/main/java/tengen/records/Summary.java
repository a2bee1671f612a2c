package tengen.records;

import java.util.List;
import java.util.stream.Collectors;
import tengen.game.Ending;
import tengen.game.Ply;
import tengen.records.GameRecord.Move;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** A record for people to read: its players, its board and the judge's verdict. */
public final class Summary {
  private static final String FORBIDDEN_MARK = "*";

  private Summary() {}

  /** The text, with numbers on the stones if asked. A record with no rule counts as freestyle. */
  public static String of(GameRecord record, boolean numbered) {
    return of(record, numbered, Rows.TOP);
  }

  /** The same, with rows counted from this edge. */
  public static String of(GameRecord record, boolean numbered, Rows rows) {
    Rule rule = record.ruleOr(Rule.FREESTYLE);
    Replay replay = Replay.of(record, rule);
    Grid grid = record.position(rule).grid();
    List<Point> moves = record.moves().stream().map(Move::point).toList();
    boolean foulsMatter =
        rule == Rule.RENJU && replay.ending() == null && record.toMove() == Stone.BLACK;
    List<Point> forbidden = foulsMatter ? Judge.forbiddenPoints(grid) : List.of();

    Diagram diagram = Diagram.of(grid).rows(rows);
    forbidden.forEach(point -> diagram.mark(point, FORBIDDEN_MARK));
    for (int i = 0; numbered && i < moves.size(); i++) {
      diagram.number(moves.get(i), record.numberOf(i));
    }
    if (!moves.isEmpty()) {
      diagram.highlight(moves.get(moves.size() - 1));
    }
    StringBuilder text = new StringBuilder();
    field(text, "Black (X)", record.header().black());
    field(text, "White (O)", record.header().white());
    String assumed = record.rule() == null ? " (assumed)" : "";
    field(text, "Rule", rule.label() + assumed + ", " + record.size());
    text.append('\n').append(diagram).append('\n');
    field(text, "Moves (" + record.plies().size() + ")", moves(record, rows));
    field(
        text,
        "Forbidden (" + FORBIDDEN_MARK + ")",
        rows.reword(fouls(grid, forbidden), record.size()));
    field(text, "Recorded result", record.header().result());
    text.append(rows.reword(verdict(record, replay), record.size())).append(".\n");
    if (replay.plies() < record.plies().size()) {
      text.append("The record goes on after that; it may have been played under another rule.\n");
    }
    record
        .illegalMoveNote()
        .ifPresent(note -> text.append(rows.reword(note, record.size())).append(".\n"));
    record.repairs().forEach(note -> text.append("Note: ").append(note).append(".\n"));
    return text.toString();
  }

  private static String moves(GameRecord record, Rows rows) {
    StringBuilder text = new StringBuilder();
    for (Ply ply : record.plies()) {
      text.append(ply.point() == null ? " pass " : rows.name(ply.point(), record.size()));
    }
    return text.toString().replace("  ", " ").strip();
  }

  private static String fouls(Grid grid, List<Point> forbidden) {
    return forbidden.stream()
        .map(point -> point + " " + Judge.foul(grid, point).orElseThrow().label())
        .collect(Collectors.joining(", "));
  }

  private static String verdict(GameRecord record, Replay replay) {
    Ending outcome = replay.ending();
    if (outcome == null) {
      return record.toMove().label() + " to move";
    }
    Stone winner = outcome.winner();
    if (winner == null) {
      return outcome.reason() == Ending.Reason.PASSES
          ? "Draw: both sides passed"
          : "Draw: the board is full";
    }
    String when = replay.plies() == 0 ? "" : " at move " + replay.plies();
    Foul foul = outcome.foul();
    if (foul != null) {
      Point point = record.plies().get(replay.plies() - 1).point();
      return "White wins%s: Black's %s is a foul (%s)".formatted(when, point, foul.label());
    }
    List<Point> line = outcome.line();
    return "%s wins%s: %s in a row, %s to %s"
        .formatted(
            winner.label(),
            when,
            line.size() == 5 ? "five" : line.size(),
            line.get(0),
            line.get(line.size() - 1));
  }

  private static void field(StringBuilder text, String name, String value) {
    if (!value.isEmpty()) {
      text.append(name).append(": ").append(value).append('\n');
    }
  }
}

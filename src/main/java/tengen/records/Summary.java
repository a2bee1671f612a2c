package tengen.records;

import java.util.List;
import java.util.stream.Collectors;
import tengen.records.GameRecord.Move;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** A record for people to read: its players, its board and the judge's verdict. */
public final class Summary {
  private static final String FORBIDDEN_MARK = "*";

  private Summary() {}

  /** The text, with numbers on the stones if asked. A record with no rule counts as freestyle. */
  public static String of(GameRecord record, boolean numbered) {
    Rule rule = record.ruleOr(Rule.FREESTYLE);
    Replay replay = Replay.of(record, rule);
    Grid grid = record.position(rule).grid();
    List<Point> moves = record.moves().stream().map(Move::point).toList();
    boolean foulsMatter =
        rule == Rule.RENJU && replay.outcome() == null && record.toMove() == Stone.BLACK;
    List<Point> forbidden = foulsMatter ? Judge.forbiddenPoints(grid) : List.of();

    Diagram diagram = Diagram.of(grid);
    forbidden.forEach(point -> diagram.mark(point, FORBIDDEN_MARK));
    if (numbered) {
      diagram.number(moves);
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
    field(text, "Moves (" + moves.size() + ")", Pos.format(moves));
    field(text, "Forbidden (" + FORBIDDEN_MARK + ")", fouls(grid, forbidden));
    field(text, "Recorded result", record.header().result());
    text.append(verdict(record, replay)).append(".\n");
    if (replay.moves() < moves.size()) {
      text.append("The record goes on after that; it may have been played under another rule.\n");
    }
    record.illegalMoveNote().ifPresent(note -> text.append(note).append(".\n"));
    record.repairs().forEach(note -> text.append("Note: ").append(note).append(".\n"));
    return text.toString();
  }

  private static String fouls(Grid grid, List<Point> forbidden) {
    return forbidden.stream()
        .map(point -> point + " " + Judge.foul(grid, point).orElseThrow().label())
        .collect(Collectors.joining(", "));
  }

  private static String verdict(GameRecord record, Replay replay) {
    Outcome outcome = replay.outcome();
    if (outcome == null) {
      return record.toMove().label() + " to move";
    }
    Stone winner = outcome.winner();
    if (winner == null) {
      return "Draw: the board is full";
    }
    String when = replay.moves() == 0 ? "" : " at move " + replay.moves();
    Foul foul = outcome.foul();
    if (foul != null) {
      Point point = record.moves().get(replay.moves() - 1).point();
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

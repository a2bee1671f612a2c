package tengen.play.analysis;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tengen.records.Diagram;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.solver.Defence;
import tengen.solver.Defences;
import tengen.solver.Verdict;

/** {@link Defences} for people to read. Every line ends in LF. */
@Internal
public final class DefenceText {
  /** A longer list says no more than the board does. */
  private static final int MOST_LISTED = 24;

  private DefenceText() {}

  /** The board with a mark on every empty point, then the moves under each verdict. */
  public static String of(Defences defences, boolean foursOnly, Rows rows) {
    Position position = defences.position();
    String attacker = position.toMove().opponent().label();
    String win = "win by " + (foursOnly ? "fours" : "threats");
    Diagram diagram = Diagram.of(position.grid()).rows(rows);
    defences.all().forEach(defence -> diagram.mark(defence.move(), mark(defence)));
    defences.forbidden().forEach(point -> diagram.mark(point, "*"));
    StringBuilder text = new StringBuilder(StudyText.setting(position) + "\n");
    text.append(
        switch (defences.threat()) {
          case WIN -> attacker + " threatens a " + win + ".\n\n";
          case NONE -> attacker + " threatens no " + win + ".\n\n";
          case UNKNOWN -> "It is not known whether " + attacker + " threatens a " + win + ".\n\n";
        });
    text.append(diagram).append('\n');
    String holds = attacker + " has no " + win + " (+)";
    text.append(holds + ": " + list(moves(defences.with(Verdict.NONE)), position, rows) + "\n");
    Map<Integer, List<Defence>> lost =
        defences.with(Verdict.WIN).stream()
            .collect(Collectors.groupingBy(Defence::lostIn, TreeMap::new, Collectors.toList()));
    lost.forEach(
        (count, same) -> text.append(row("Lost in " + count, moves(same), position, rows)));
    text.append(row("Not known (?)", moves(defences.with(Verdict.UNKNOWN)), position, rows));
    text.append(row("Forbidden (*)", defences.forbidden(), position, rows));
    return text
        + "A number counts %s's moves in a checked proof; %s nodes in %s ms.\n"
            .formatted(attacker, defences.nodes(), defences.millis());
  }

  /** One line for a problem among many: its number, name, counts, and the moves that hold. */
  public static String row(Problem problem, Defences defences) {
    List<Point> holding = moves(defences.with(Verdict.NONE));
    return "%s\t%s\t%s win, %s none, %s unknown\t%s\n"
        .formatted(
            problem.number(),
            problem.name(),
            defences.with(Verdict.WIN).size(),
            holding.size(),
            defences.with(Verdict.UNKNOWN).size(),
            problem.rows().names(holding, defences.position().grid().size(), " "));
  }

  private static String row(String heading, List<Point> moves, Position position, Rows rows) {
    return moves.isEmpty() ? "" : heading + ": " + list(moves, position, rows) + "\n";
  }

  private static String list(List<Point> moves, Position position, Rows rows) {
    if (moves.size() > MOST_LISTED) {
      return moves.size() + " points";
    }
    return moves.isEmpty() ? "no point" : rows.names(moves, position.grid().size(), " ");
  }

  private static List<Point> moves(List<Defence> defences) {
    return defences.stream().map(Defence::move).toList();
  }

  private static String mark(Defence defence) {
    return switch (defence.verdict()) {
      case WIN -> String.valueOf(defence.lostIn());
      case NONE -> "+";
      case UNKNOWN -> "?";
    };
  }
}

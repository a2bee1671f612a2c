package tengen.referee.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tengen.protocol.manager.BrainFault;
import tengen.referee.check.Check.Need;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;

/**
 * Positions that tell the rules apart. They need one move of foresight: win if you can, else stop
 * the opponent's five, and do not foul. {@link Judge} works out the right moves under each rule.
 */
final class RuleChecks {
  private static final int SHOWN_POINTS = 3;

  private record Puzzle(String name, String pos) {}

  /** The opponent has a four in each, so a brain that misjudges its own row shows it at once. */
  private static final List<Puzzle> FOR_ALL =
      List.of(
          new Puzzle("five", "d5d9e5e9f5f9g5g9"),
          new Puzzle("black six", "e8c3f8d3g8e3b3m12i8k14j8f3"),
          new Puzzle("white six", "c3e8d3f8e3g8m12b3k14i8n5j8f3"),
          new Puzzle("five closed at both ends", "f8e8g8k8i8c3j8d3b3e3m12f3"));

  private static final List<Puzzle> FOR_CARO =
      List.of(
          new Puzzle("five at the edge", "b8f8c8c3d8d3b3e3e8f3"),
          new Puzzle("six closed at both ends", "e8d8f8k8g8c3i8d3j8e3b3f3"));

  private static final List<Puzzle> FOR_RENJU =
      List.of(
          new Puzzle("double three", "f8b2g8n2h9b14h10n14"),
          new Puzzle("double four", "e8d8f8h12g8b2h9n2h10b14h11n14"),
          new Puzzle("five beats a foul", "d8c8e8c3f8d3g8m2h9e3h10n5i9a13j10n14b3f3"));

  /** White must block a four; Black's TURN then makes another. */
  private static final Puzzle BLOCK = new Puzzle("block", "d4c4e4l6f4a10l7c13l8n2l9f15g4");

  private static final Point SECOND_FOUR = Point.parse("l10");

  private RuleChecks() {}

  static List<Check> all(CheckSettings settings) {
    Need need = settings.rules().isEmpty() ? Need.OPTIONAL : Need.REQUIRED;
    return settings.rulesToTry().stream()
        .map(rule -> new Check("rule", rule.label(), need, brain -> check(brain, rule)))
        .toList();
  }

  private static Finding check(Probe brain, Rule rule) throws BrainFault, Declined, IOException {
    List<Puzzle> puzzles = new ArrayList<>(FOR_ALL);
    puzzles.addAll(rule.isCaro() ? FOR_CARO : rule == Rule.RENJU ? FOR_RENJU : List.of());
    TrialGame trial = TrialGame.open(brain, rule);
    Optional<String> mistake = mistake(BLOCK.name(), trial, trial.board(Pos.parse(BLOCK.pos())));
    try {
      if (mistake.isEmpty()) {
        mistake = mistake("block after TURN", trial, trial.turn(SECOND_FOUR));
      }
      for (int i = 0; i < puzzles.size() && mistake.isEmpty(); i++) {
        Puzzle puzzle = puzzles.get(i);
        trial = next(brain, trial);
        mistake = mistake(puzzle.name(), trial, trial.board(Pos.parse(puzzle.pos())));
      }
    } catch (Declined declined) {
      return Finding.fail("accepted the rule, but later " + declined.getMessage());
    }
    return mistake.map(Finding::fail).orElse(Finding.pass(puzzles.size() + 2 + " positions"));
  }

  /** As managers do: RESTART, and a new process for a brain without it. */
  private static TrialGame next(Probe brain, TrialGame trial)
      throws BrainFault, Declined, IOException {
    brain.settle();
    try {
      brain.command("RESTART");
    } catch (Declined | BrainFault unsupported) {
      brain.relaunch(0);
      return TrialGame.open(brain, trial.game().rules().rule());
    }
    brain.send(trial.infoLines());
    return trial;
  }

  /** What is wrong with the move just played, if anything. */
  private static Optional<String> mistake(String name, TrialGame trial, Point move) {
    List<Point> before = trial.beforeLastMove().moves();
    Position position = trial.beforeLastMove().position();
    Optional<Foul> foul = Judge.foul(position.rule(), position.grid(), move, position.toMove());
    List<Point> wins = wins(position);
    List<Point> right = wins.isEmpty() ? safeMoves(position) : wins;
    if (right.contains(move)) {
      return Optional.empty();
    }
    String points =
        right.stream().limit(SHOWN_POINTS).map(Point::toString).collect(Collectors.joining(" or "));
    String cause =
        foul.map(kind -> ", a foul (" + kind.label() + ")")
            .orElse(
                wins.isEmpty() ? " and did not block at " + points : " when " + points + " wins");
    return Optional.of(name + ": played " + move + cause + " in " + Pos.format(before));
  }

  private static List<Point> wins(Position position) {
    Grid grid = position.grid();
    return grid.size().points().stream()
        .filter(grid::isEmpty)
        .filter(point -> Judge.wins(position.rule(), grid, point, position.toMove()))
        .toList();
  }

  private static List<Point> safeMoves(Position position) {
    Grid grid = position.grid();
    Rule rule = position.rule();
    List<Point> threats = wins(new Position(rule, grid, position.toMove().opponent()));
    List<Point> safe = new ArrayList<>();
    for (Point point : grid.size().points()) {
      if (grid.isEmpty(point) && Judge.foul(rule, grid, point, position.toMove()).isEmpty()) {
        Position next = position.after(point);
        if (threats.stream()
            .filter(next.grid()::isEmpty)
            .noneMatch(threat -> Judge.wins(rule, next.grid(), threat, next.toMove()))) {
          safe.add(point);
        }
      }
    }
    return safe;
  }
}

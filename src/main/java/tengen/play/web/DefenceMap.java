package tengen.play.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import tengen.game.GameState;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.solver.Defence;
import tengen.solver.Defences;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;
import tengen.solver.Verdict;

/** The solver's verdict on every defence in the position on the table, as each is decided. */
final class DefenceMap {
  private static final SolveLimits THREAT = SolveLimits.NONE.withNodes(100_000);

  private final Latest<Chart> latest = new Latest<>("defences");

  /** A defence, with the attacker's verdict after it and in how many moves that wins. */
  record Spot(String point, String verdict, int moves) {}

  record Chart(long position, boolean threatened, List<Spot> points) {}

  Latest.News<Chart> follow(Table.Moment moment, long seen) throws InterruptedException {
    if (moment.state().isOver()) {
      throw new Refusal("error.over");
    }
    return latest.follow(moment.position(), seen, job -> run(moment, job));
  }

  void stop() {
    latest.cancel();
  }

  private static void run(Table.Moment moment, Latest.Job<Chart> job) {
    GameState state = moment.state();
    Position position = state.position();
    BooleanSupplier cancelled = () -> job.isUnwanted() || moment.stop().shouldStop();
    Position passed = new Position(position.rule(), position.grid(), position.toMove().opponent());
    if (Solver.solve(passed, THREAT, cancelled).verdict() == Verdict.NONE) {
      job.publish(new Chart(moment.position(), false, List.of()));
      return;
    }
    Map<Point, Spot> spots = new LinkedHashMap<>();
    for (Point point : position.grid().size().points()) {
      if (position.grid().isEmpty(point)) {
        spots.put(point, new Spot(point.toString(), Verdict.UNKNOWN.label(), 0));
      }
    }
    spots.keySet().removeAll(state.forbidden().keySet());
    Runnable publish =
        () -> job.publish(new Chart(moment.position(), true, List.copyOf(spots.values())));
    publish.run();
    Defences.of(
        position,
        SolveLimits.NONE,
        cancelled,
        defence -> {
          spots.put(defence.move(), spot(defence));
          publish.run();
        });
  }

  private static Spot spot(Defence defence) {
    return new Spot(defence.move().toString(), defence.verdict().label(), defence.lostIn());
  }
}

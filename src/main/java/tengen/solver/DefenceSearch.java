package tengen.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;

/**
 * Finds {@link Defences}. Most moves ignore the threat, and its proof then passes the checker as it
 * is, which spares a search.
 */
final class DefenceSearch {
  private static final long FIRST_NODES = 2_000;
  private static final int GROWTH = 4;

  /** The threat's proof serves for many moves, so it gets this many times the nodes of one. */
  private static final int THREAT_SHARE = 64;

  private static final long MOST_NODES = Long.MAX_VALUE / (GROWTH * THREAT_SHARE);

  private final long began = System.nanoTime();
  private final Position position;
  private final SolveLimits limits;
  private final BooleanSupplier cancelled;
  private final Consumer<Defence> listener;
  private final Map<Point, Defence> decided = new HashMap<>();
  private final Set<Point> stoppedThreat = new HashSet<>();
  private Solution threat = new Solution(Verdict.UNKNOWN, Optional.empty(), 0, 0, 0);
  private long nodes;

  DefenceSearch(
      Position position,
      SolveLimits limits,
      BooleanSupplier cancelled,
      Consumer<Defence> listener) {
    this.position = position;
    this.limits = limits;
    this.cancelled = cancelled;
    this.listener = listener;
  }

  Defences run() {
    Grid grid = position.grid().copy();
    List<Point> legal = new ArrayList<>();
    List<Point> forbidden = new ArrayList<>();
    for (Point point : grid.size().points()) {
      if (grid.isEmpty(point)) {
        boolean foul = Judge.foul(position.rule(), grid, point, position.toMove()).isPresent();
        (foul ? forbidden : legal).add(point);
      }
    }
    List<Point> open = nearestFirst(legal);
    long most = limits.nodes() > 0 ? Math.min(limits.nodes(), MOST_NODES) : MOST_NODES;
    for (long share = 0; share < most && !open.isEmpty() && !stopped(); ) {
      share = Math.min(most, Math.max(FIRST_NODES, share * GROWTH));
      round(open, share);
      open.removeIf(decided::containsKey);
    }
    List<Defence> all =
        legal.stream()
            .map(
                move ->
                    decided.getOrDefault(move, Defence.of(move, Verdict.UNKNOWN, Optional.empty())))
            .toList();
    return new Defences(position, threat.verdict(), all, List.copyOf(forbidden), nodes, millis());
  }

  /** The moves that a player would think of are wanted first. */
  private List<Point> nearestFirst(List<Point> moves) {
    List<Point> stones = new ArrayList<>(position.grid().stones(Stone.BLACK));
    stones.addAll(position.grid().stones(Stone.WHITE));
    List<Point> sorted = new ArrayList<>(moves);
    sorted.sort(
        Comparator.comparingInt(move -> stones.stream().mapToInt(move::distance).min().orElse(0)));
    return sorted;
  }

  private void round(List<Point> open, long share) {
    if (threat.verdict() == Verdict.UNKNOWN) {
      Position passed =
          new Position(position.rule(), position.grid(), position.toMove().opponent());
      threat = solve(passed, share * THREAT_SHARE);
    }
    for (int i = 0; i < open.size() && !stopped(); i++) {
      Defence defence = examine(open.get(i), share);
      if (defence.verdict() != Verdict.UNKNOWN) {
        decided.put(defence.move(), defence);
        listener.accept(defence);
      }
    }
  }

  private Defence examine(Point move, long share) {
    Grid grid = position.grid().copy();
    if (Judge.play(position.rule(), grid, move, position.toMove()).isPresent()) {
      return Defence.of(move, Verdict.NONE, Optional.empty());
    }
    Position after = position.after(move);
    if (!stoppedThreat.contains(move)) {
      Optional<Proof> same = threat.proof().map(proof -> new Proof(after, proof.root));
      if (same.filter(this::passes).isPresent()) {
        return Defence.of(move, Verdict.WIN, same);
      }
      same.ifPresent(failed -> stoppedThreat.add(move));
    }
    Solution solution = solve(after, share);
    return Defence.of(move, solution.verdict(), solution.proof());
  }

  private boolean passes(Proof proof) {
    try {
      ProofChecker.check(proof, this::stopped);
      return true;
    } catch (IllegalArgumentException | CancellationException e) {
      return false;
    }
  }

  private Solution solve(Position attacked, long share) {
    Solution solution =
        Solver.solve(attacked, limits.withMillis(0).withNodes(share), this::stopped);
    nodes += solution.nodes();
    return solution;
  }

  private boolean stopped() {
    return (limits.millis() > 0 && millis() >= limits.millis()) || cancelled.getAsBoolean();
  }

  private long millis() {
    return (System.nanoTime() - began) / 1_000_000;
  }
}

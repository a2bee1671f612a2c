package tengen.brain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Balancer;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;
import tengen.search.TimeBudget;

/** Runs the engine within the clock and the memory that the options give it. */
final class Thinker {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final Options options;
  private final Clock clock;
  private final Outbox outbox;
  private @Nullable Engine engine;
  private @Nullable EngineLoader loader;
  private long tableBytes;

  Thinker(Options options, Clock clock, Outbox outbox) {
    this.options = options;
    this.clock = clock;
    this.outbox = outbox;
  }

  /** Sets up, between commands, what the next search would otherwise set up on the clock. */
  void prepare(Size size) {
    if (loader != null && loader.isAlive()) {
      return;
    }
    try {
      boolean sized = options.memory().requested() > 0;
      long millis = sized ? TimeBudget.UNLIMITED : longestSearch();
      if (engine == null) {
        startLoading(options.rule(), size, millis);
      } else {
        ready(options.rule(), size, millis);
      }
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      recover(e);
    }
  }

  void forget() {
    if (engine != null && loader == null) {
      engine.clear();
    }
  }

  /** Searches for a turn that began at this {@link System#nanoTime}. It always finds a move. */
  Balancer.Choice search(Position position, int lines, long began, SearchObserver observer) {
    if (position.grid().isFull()) {
      throw new IllegalArgumentException("the board is full");
    }
    long deadline = -1;
    try {
      if (!loadsInTime(position, began)) {
        return reflex(position);
      }
      Engine ready = ready(position.rule(), position.grid().size(), longestSearch());
      SearchLimits limits = limits(position, began).withLines(lines);
      deadline = millisSince(began) + limits.time().hardMillis();
      return Balancer.Choice.of(
          position, options.level().search(ready, position, limits, observer));
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      recover(e);
      return reflex(position);
    } finally {
      long spent = millisSince(began);
      clock.charge(spent);
      if (deadline >= 0) {
        clock.noteSearch(spent - deadline);
      }
    }
  }

  private boolean loadsInTime(Position position, long began) {
    if (engine == null) {
      startLoading(position.rule(), position.grid().size(), longestSearch());
    }
    return loader == null || loader.finishesWithin(clock.longestWait(millisSince(began)));
  }

  private void startLoading(Rule rule, Size size, long searchMillis) {
    tableBytes = options.memory().tableFor(searchMillis, options.limits().nodes());
    engine = new Engine(tableBytes);
    loader = new EngineLoader(engine, rule, size);
    loader.start();
  }

  private static Balancer.Choice reflex(Position position) {
    Line line = new Line(0, List.of(Reflex.move(position)));
    return new Balancer.Choice(position.toMove(), new SearchResult(List.of(line), 0, 0, 0));
  }

  /** Stones that leave the position balanced; with no time to search, any that are legal. */
  List<Point> propose(Position position, int stones, long began, SearchObserver observer) {
    boolean loaded = loadsInTime(position, began);
    Engine judge =
        loaded
            ? ready(position.rule(), position.grid().size(), longestSearch())
            : new Engine(MemoryBudget.SMALLEST_TABLE);
    SearchLimits limits =
        loaded ? limits(position, began) : options.limits().withTime(TimeBudget.fixed(0));
    List<Point> moves = new Balancer(judge).propose(position, stones, limits, observer);
    clock.charge(millisSince(began));
    return moves;
  }

  private SearchLimits limits(Position position, long began) {
    int movesToFill = (position.grid().size().area() - position.grid().filled() + 1) / 2;
    return options
        .limits()
        .withTime(clock.budget(millisSince(began), movesToFill, options.limitsWork()));
  }

  private long longestSearch() {
    return clock.longestSearch(options.limitsWork());
  }

  /** A new size empties the table, so it shrinks only when the options demand it. */
  private Engine ready(Rule rule, Size size, long searchMillis) {
    if (loader != null && loader.finishesWithin(TimeBudget.UNLIMITED)) {
      loader = null;
    }
    MemoryBudget memory = options.memory();
    long wanted = memory.tableFor(searchMillis, options.limits().nodes());
    if (engine == null) {
      engine = new Engine(wanted);
      tableBytes = wanted;
    } else if (tableBytes > memory.limit() || wanted > tableBytes) {
      // The old table must be gone before the new one comes, or both count against max_memory.
      engine.setHashBytes(MemoryBudget.SMALLEST_TABLE);
      engine.prepare(rule, size);
      System.gc();
      engine.setHashBytes(wanted);
      tableBytes = wanted;
    }
    engine.setThreads(options.threads());
    engine.prepare(rule, size);
    return engine;
  }

  /** An engine that failed half-way is not to be trusted again. */
  private void recover(Throwable failure) {
    engine = null;
    outbox.reportFailure(failure);
  }

  private static long millisSince(long nanos) {
    return (System.nanoTime() - nanos + NANOS_PER_MILLI - 1) / NANOS_PER_MILLI;
  }
}

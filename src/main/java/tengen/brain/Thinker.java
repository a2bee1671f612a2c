package tengen.brain;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.player.Decision;
import tengen.player.EnginePlayer;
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
  private final TimeManager clock;
  private final Outbox outbox;
  private @Nullable Engine engine;
  private @Nullable EngineLoader loader;
  private long tableBytes;
  private long began;
  private long charged;

  Thinker(Options options, Outbox outbox) {
    this.options = options;
    this.clock = options.clock();
    this.outbox = outbox;
  }

  /** What follows is on the clock from this {@link System#nanoTime}. */
  void beginTurn(long nanos) {
    began = nanos;
    charged = 0;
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

  /** It always finds a move. */
  SearchResult search(Position position, int lines, Set<Point> excluded, SearchObserver observer) {
    if (position.grid().isFull()) {
      throw new IllegalArgumentException("the board is full");
    }
    long deadline = -1;
    try {
      if (!loadsInTime(position)) {
        return reflex(position, excluded);
      }
      Engine ready = ready(position);
      SearchLimits limits = limits(position).withLines(lines).excluding(excluded);
      deadline = spent() + limits.time().hardMillis();
      return options.level().search(ready, position, limits, observer);
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      recover(e);
      return reflex(position, excluded);
    } finally {
      charge();
      if (deadline >= 0) {
        clock.noteSearch(charged - deadline);
      }
    }
  }

  /** A turn of an opening rule. With no time to search, it keeps its colour or lays any stones. */
  Decision decide(GameState state, SearchObserver observer) {
    Position position = state.position();
    try {
      if (loadsInTime(position)) {
        EnginePlayer player = new EnginePlayer(ready(position));
        return player.think(state, options.level(), limits(position), observer);
      }
      if (state.task() == Task.CHOOSE) {
        Step stay = Step.take(state.colourOf(state.actor()));
        return new Decision(List.of(stay), reflex(position, Set.of()));
      }
      SearchLimits atOnce = options.limits().withTime(TimeBudget.fixed(0));
      return new EnginePlayer(options.newEngine(MemoryBudget.SMALLEST_TABLE))
          .think(state, options.level(), atOnce, observer);
    } finally {
      charge();
    }
  }

  /** As {@link Balancer#steer}, but null where there are no such moves. */
  @Nullable SearchResult steer(
      Position position, int stones, int target, Set<Point> excluded, SearchObserver observer) {
    Balancer balancer = new Balancer(ready(position));
    try {
      return balancer.steer(
          position, stones, target, limits(position).excluding(excluded), observer);
    } catch (IllegalArgumentException e) {
      return null;
    } finally {
      charge();
    }
  }

  /** Fills the table, off the clock, until the observer ends it or the result is proven. */
  void ponder(Position position, SearchObserver observer) {
    if (loader != null && loader.isAlive()) {
      return;
    }
    try {
      ready(position).search(position, SearchLimits.NONE.forRating(), observer);
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      recover(e);
    }
  }

  private void charge() {
    long spent = spent();
    clock.charge(spent - charged);
    charged = spent;
  }

  private boolean loadsInTime(Position position) {
    if (engine == null) {
      startLoading(position.rule(), position.grid().size(), longestSearch());
    }
    return loader == null || loader.finishesWithin(clock.longestWait(spent()));
  }

  private void startLoading(Rule rule, Size size, long searchMillis) {
    tableBytes = options.memory().tableFor(searchMillis, options.limits().nodes());
    engine = options.newEngine(tableBytes);
    options.configure(engine);
    loader = new EngineLoader(engine, options.newEngine(MemoryBudget.SMALLEST_TABLE), rule, size);
    loader.start();
  }

  private static SearchResult reflex(Position position, Set<Point> excluded) {
    Line line = new Line(0, List.of(Reflex.move(position, excluded)));
    return new SearchResult(List.of(line), 0, 0, 0);
  }

  private SearchLimits limits(Position position) {
    int movesToFill = (position.grid().size().area() - position.grid().filled() + 1) / 2;
    return options.limits().withTime(clock.budget(spent(), movesToFill, options.limitsWork()));
  }

  private Engine ready(Position position) {
    return ready(position.rule(), position.grid().size(), longestSearch());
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
      engine = options.newEngine(wanted);
      tableBytes = wanted;
    } else if (tableBytes > memory.limit() || wanted > tableBytes) {
      // The old table must be gone before the new one comes, or both count against max_memory.
      engine.setHashBytes(MemoryBudget.SMALLEST_TABLE);
      engine.prepare(rule, size);
      System.gc();
      engine.setHashBytes(wanted);
      tableBytes = wanted;
    }
    options.configure(engine);
    engine.prepare(rule, size);
    return engine;
  }

  /** An engine that failed half-way is not to be trusted again. */
  private void recover(Throwable failure) {
    engine = null;
    outbox.reportFailure(failure);
  }

  private long spent() {
    return (System.nanoTime() - began + NANOS_PER_MILLI - 1) / NANOS_PER_MILLI;
  }
}

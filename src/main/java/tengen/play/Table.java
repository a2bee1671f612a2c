package tengen.play;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.search.Level;
import tengen.search.SearchObserver;

/**
 * The match that every open page shares. Tengen thinks on a thread of its own, outside the lock,
 * and any change to the match ends that search and every other one.
 */
final class Table implements AutoCloseable {
  /** An answer that comes at once is easy to miss, and feels rude. */
  private static final long LEAST_THINKING_MILLIS = 350;

  /** With less than this on its clock, Tengen has no time for manners. */
  private static final long HURRY_MILLIS = 30_000;

  /** Pages keep the version across a restart of the program, so it must not start from zero. */
  private volatile long version = System.currentTimeMillis();

  private final Autosave autosave;
  private final Opponent adviser;
  private final Thread thread = new Thread(this::serve, "tengen");
  private Opponent opponent;
  private long seed;
  private Match match;
  private @Nullable Match declined;
  private @Nullable Text failure;
  private boolean closed;

  /**
   * What a page is shown.
   *
   * @param offered whether the match is one from an earlier run, which waits to be continued
   * @param failure why Tengen could not move; null as a rule
   */
  record Sight(Match match, long version, boolean offered, @Nullable Text failure) {}

  /** A state for a search to work on, and an observer that stops it once that is out of date. */
  record Moment(State state, State lastState, long version, SearchObserver stop) {}

  private record Turn(Opponent opponent, Moment moment, Level level, long millisLeft) {}

  Table(Match match, Autosave autosave, long seed) {
    this.match = match;
    this.autosave = autosave;
    this.seed = seed;
    this.opponent = new Opponent(seed);
    this.adviser = new Opponent(0);
    thread.setDaemon(true);
    thread.start();
  }

  /** Shows an unfinished game, at a standstill, in place of the new one. */
  synchronized void offer(Match unfinished) {
    declined = match;
    match = unfinished;
    version++;
  }

  /** Turns the offer down. */
  synchronized void decline() {
    if (declined != null) {
      start(declined);
    }
  }

  synchronized void start(Match next) {
    match = next;
    opponent = new Opponent(++seed);
    change(unused -> {});
  }

  /** Acts on the match, which also accepts it if it was on offer. */
  synchronized void change(Consumer<Match> action) {
    if (match.checkClock()) {
      changed();
      return;
    }
    action.accept(match);
    declined = null;
    match.begin(Match.REAL_TIME);
    changed();
  }

  /** The first look starts the clock, so that none of it is spent on opening the browser. */
  synchronized <T> T look(Function<Sight, T> viewer) {
    if (!match.hasBegun() && declined == null) {
      change(unused -> {});
    }
    return viewer.apply(new Sight(match, version, declined != null, failure));
  }

  /** Returns when the version is another than this one, or when the time is up. */
  synchronized void awaitChange(long seen, long millis) throws InterruptedException {
    long end = Match.REAL_TIME.getAsLong() + millis;
    for (long left = millis;
        version == seen && left > 0;
        left = end - Match.REAL_TIME.getAsLong()) {
      wait(left);
    }
  }

  synchronized Moment moment() {
    long seen = version;
    SearchObserver stop =
        new SearchObserver() {
          @Override
          public boolean shouldStop() {
            return version != seen;
          }
        };
    return new Moment(match.state(), match.lastState(), seen, stop);
  }

  Step hint(Moment moment) {
    return adviser.hint(moment.state(), moment.stop());
  }

  /** Whether the draw was made. Two people have agreed before the page asks. */
  boolean offerDraw() {
    while (true) {
      Moment moment;
      Seat other;
      boolean isTengen;
      synchronized (this) {
        moment = moment();
        other = match.person().other();
        isTengen = match.setup().player(other).isTengen();
      }
      boolean accepted = !isTengen || adviser.acceptsDraw(moment.state(), other, moment.stop());
      synchronized (this) {
        // If Tengen has moved meanwhile, the offer stands for the new position.
        if (version == moment.version()) {
          if (accepted) {
            change(current -> current.play(Step.of(Step.Kind.DRAW)));
          }
          return accepted;
        }
      }
    }
  }

  /** Saves the clocks as they stand, and sends Tengen home. */
  @Override
  public synchronized void close() {
    if (!closed && match.hasBegun()) {
      autosave.keep(match);
    }
    closed = true;
    version++;
    notifyAll();
  }

  private void changed() {
    version++;
    failure = null;
    autosave.keep(match);
    notifyAll();
  }

  private void serve() {
    try {
      for (Turn turn = awaitTurn(); turn != null; turn = awaitTurn()) {
        try {
          take(turn);
        } catch (RuntimeException | OutOfMemoryError e) {
          LoggerFactory.getLogger(Table.class).error("Tengen could not move", e);
          fail(e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Watches the clock until it is Tengen's turn; null once the table is closed. */
  private synchronized @Nullable Turn awaitTurn() throws InterruptedException {
    while (!closed) {
      if (match.checkClock()) {
        changed();
      }
      if (match.waitsForTengen() && failure == null) {
        return new Turn(opponent, moment(), match.setup().level(), match.millisLeft());
      }
      wait(Math.max(1, match.millisLeft()));
    }
    return null;
  }

  private void take(Turn turn) throws InterruptedException {
    long began = Match.REAL_TIME.getAsLong();
    Moment moment = turn.moment();
    List<Step> steps =
        turn.opponent().decide(moment.state(), turn.level(), turn.millisLeft(), moment.stop());
    if (turn.millisLeft() > HURRY_MILLIS) {
      awaitChange(moment.version(), began + LEAST_THINKING_MILLIS - Match.REAL_TIME.getAsLong());
    }
    synchronized (this) {
      if (version == moment.version()) {
        for (int i = 0; i < steps.size() && !match.state().isOver(); i++) {
          match.play(steps.get(i));
        }
        changed();
      }
    }
  }

  private synchronized void fail(Throwable cause) {
    changed();
    failure = Text.of("error.engine", cause);
  }
}

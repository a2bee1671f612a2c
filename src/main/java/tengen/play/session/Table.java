package tengen.play.session;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.play.text.Text;
import tengen.search.SearchObserver;

/**
 * The sitting that every open page shares. Tengen thinks on a thread of its own, outside the lock,
 * and any change to the sitting ends that search.
 */
public final class Table implements AutoCloseable {
  /** An answer that comes at once is easy to miss, and feels rude. */
  private static final long LEAST_THINKING_MILLIS = 350;

  /** With less than this on its clock, Tengen has no time for manners. */
  private static final long HURRY_MILLIS = 30_000;

  /** A tree of more nodes than this is written only once its reader pauses. */
  private static final int LARGE_TREE = 5_000;

  private static final long PAUSE_MILLIS = 2_000;
  private static final long NEVER = Long.MAX_VALUE;

  /** Pages keep the version across a restart of the program, so it must not start from zero. */
  private volatile long version = System.currentTimeMillis();

  /** The version at which the position last changed; a comment, say, leaves it as it is. */
  private volatile long position = version;

  private final RecentGames recent;
  private final Engines engines;
  private final Opponent adviser;
  private Opponent opponent;
  private long seed;
  private Sitting sitting;
  private GameState shown;
  private @Nullable Sitting declined;
  private boolean closed;
  private boolean isLarge;
  private long saveDue = NEVER;

  /**
   * What a page is shown.
   *
   * @param offered whether the game is one from an earlier run, which waits to be continued
   */
  public record Sight(Sitting sitting, long version, long position, boolean offered) {}

  /** A state for a search to work on, and an observer that stops it once another is shown. */
  public record Moment(GameState state, long position, SearchObserver stop) {}

  private record Due(Opponent opponent, Opponent.Question question, long version) {}

  public Table(Sitting sitting, RecentGames recent, Engines engines, long seed) {
    this.sitting = sitting;
    this.isLarge = isLarge(sitting);
    this.shown = sitting.state();
    this.recent = recent;
    this.engines = engines;
    this.seed = seed;
    this.opponent = new Opponent(engines, seed);
    this.adviser = new Opponent(engines, 0);
    Thread thread = new Thread(this::serve, "tengen");
    thread.setDaemon(true);
    thread.start();
  }

  public RecentGames recent() {
    return recent;
  }

  public Engines engines() {
    return engines;
  }

  /** Shows an unfinished game, at a standstill, in place of the new one. */
  public synchronized void offer(Sitting unfinished) {
    declined = sitting;
    sitting = unfinished;
    isLarge = isLarge(unfinished);
    announce();
  }

  /** Turns the offer down. The game stays among the recent ones. */
  public synchronized void decline() {
    if (declined != null) {
      start(declined);
    }
  }

  public synchronized void start(Sitting next) {
    sitting.time().pause();
    recent.putAway(sitting);
    sitting = next;
    isLarge = isLarge(next);
    saveDue = NEVER;
    opponent = new Opponent(engines, ++seed);
    change(unused -> {});
  }

  /** Acts on the sitting, which also accepts it if it was on offer. */
  public synchronized void change(Consumer<Sitting> action) {
    act(action);
    keep();
  }

  /** Like {@link #change} for what only moves about, which a large record need not be saved for. */
  public synchronized void browse(Consumer<Sitting> action) {
    act(action);
    if (sitting.tip().isPresent() || saveDue != NEVER) {
      keep();
    }
  }

  /** The first look starts the clock, so that none of it is spent on opening the browser. */
  public synchronized <T> T look(Function<Sight, T> viewer) {
    if (!sitting.time().hasBegun() && declined == null) {
      change(unused -> {});
    }
    return viewer.apply(new Sight(sitting, version, position, declined != null));
  }

  /** Returns when the version is another than this one, or when the time is up. */
  public synchronized void awaitChange(long seen, long millis) throws InterruptedException {
    long end = Timekeeper.REAL_TIME.getAsLong() + millis;
    for (long left = millis;
        version == seen && left > 0;
        left = end - Timekeeper.REAL_TIME.getAsLong()) {
      wait(left);
    }
  }

  public synchronized Moment moment() {
    long seen = position;
    return new Moment(sitting.state(), seen, Engines.until(() -> position != seen));
  }

  public Step hint(Moment moment) {
    return adviser.hint(moment.state(), moment.stop());
  }

  /** Whether the draw was made. Two people have agreed before the page asks. */
  public boolean offerDraw() {
    while (true) {
      Moment moment;
      Seat other;
      boolean isTengen;
      synchronized (this) {
        moment = moment();
        other = sitting.person().other();
        isTengen = sitting.setup().player(other).isTengen();
      }
      boolean accepted = !isTengen || adviser.acceptsDraw(moment.state(), other, moment.stop());
      synchronized (this) {
        // If Tengen has moved meanwhile, the offer stands for the new position.
        if (position == moment.position()) {
          if (accepted) {
            change(current -> current.play(Step.DRAW));
          }
          return accepted;
        }
      }
    }
  }

  /** Saves the clocks as they stand, and sends Tengen home. */
  @Override
  public synchronized void close() {
    if (!closed && sitting.time().hasBegun()) {
      recent.keep(sitting);
    }
    closed = true;
    position = ++version;
    notifyAll();
  }

  private void keep() {
    if (isLarge) {
      saveDue = Timekeeper.REAL_TIME.getAsLong() + PAUSE_MILLIS;
    } else {
      recent.keep(sitting);
    }
  }

  private static boolean isLarge(Sitting sitting) {
    return sitting.study().tree().root().preorder().size() > LARGE_TREE;
  }

  private void act(Consumer<Sitting> action) {
    if (!sitting.checkClock()) {
      action.accept(sitting);
      declined = null;
      sitting.time().begin(Timekeeper.REAL_TIME);
    }
    announce();
  }

  @SuppressWarnings("ReferenceEquality") // A state is made anew whenever the position changes.
  private void announce() {
    version++;
    if (shown != sitting.state()) {
      shown = sitting.state();
      position = version;
    }
    notifyAll();
  }

  private void serve() {
    try {
      for (Due due = awaitTurn(); due != null; due = awaitTurn()) {
        try {
          take(due);
        } catch (RuntimeException | OutOfMemoryError e) {
          LoggerFactory.getLogger(Table.class).error("Tengen could not move", e);
          change(current -> current.halt(Text.of("error.engine", e)));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Watches the clock until it is Tengen's turn; null once the table is closed. */
  private synchronized @Nullable Due awaitTurn() throws InterruptedException {
    while (!closed) {
      if (sitting.time().millisLeft() == 0) {
        change(unused -> {});
      }
      if (sitting.waitsForTengen()) {
        return new Due(opponent, Opponent.Question.of(sitting), version);
      }
      long untilSave = saveDue == NEVER ? NEVER : saveDue - Timekeeper.REAL_TIME.getAsLong();
      if (untilSave <= 0) {
        recent.keep(sitting);
        saveDue = NEVER;
      } else {
        wait(Math.max(1, Math.min(untilSave, sitting.time().millisLeft())));
      }
    }
    return null;
  }

  private void take(Due due) throws InterruptedException {
    long began = Timekeeper.REAL_TIME.getAsLong();
    Opponent.Answer answer =
        due.opponent().decide(due.question(), Engines.until(() -> version != due.version()));
    if (due.question().millisLeft() > HURRY_MILLIS) {
      awaitChange(due.version(), began + LEAST_THINKING_MILLIS - Timekeeper.REAL_TIME.getAsLong());
    }
    synchronized (this) {
      if (version == due.version()) {
        change(current -> answer.playOn(current, step -> {}));
      }
    }
  }
}

package tengen.play.session;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tengen.game.Clock;
import tengen.game.Clocks;
import tengen.game.TimeControl;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;
import tengen.rules.Stone;

/**
 * Runs a sitting's clocks. The times at each node are kept as SGF's BL and WL, and so are saved
 * with the tree.
 */
public final class Timekeeper {
  /** The time in milliseconds, on a clock that nobody can set. */
  public static final LongSupplier REAL_TIME = () -> System.nanoTime() / 1_000_000;

  private final Study study;
  private final Supplier<TimeControl> control;
  private final BooleanSupplier isAtTip;
  private @Nullable LongSupplier time;
  private long turnBegan;

  Timekeeper(Study study, Supplier<TimeControl> control, BooleanSupplier isAtTip) {
    this.study = study;
    this.control = control;
    this.isAtTip = isAtTip;
  }

  /** Starts the clock, unless it has been started. */
  public void begin(LongSupplier source) {
    if (time == null) {
      time = source;
      restartTurn();
    }
  }

  /** Stops the clock until {@link #begin}. */
  public void pause() {
    settle();
    time = null;
  }

  public boolean isRunning() {
    return control.get().isOn() && hasBegun() && isAtTip.getAsBoolean() && !study.state().isOver();
  }

  /** What the clocks show now. */
  public Clocks clocks() {
    Clocks clocks = read(control.get(), study.line().subList(0, study.cursor() + 1));
    return isRunning()
        ? clocks.spend(study.state().actor(), Duration.ofMillis(now() - turnBegan))
        : clocks;
  }

  /** How long the player whose turn it is may still take; {@link Long#MAX_VALUE} for ever. */
  public long millisLeft() {
    return isRunning() ? clocks().of(study.state().actor()).millis() : Long.MAX_VALUE;
  }

  boolean hasBegun() {
    return time != null;
  }

  /** Writes a running clock into the tree. */
  void settle() {
    if (isRunning()) {
      write(study.here(), clocks());
    }
    restartTurn();
  }

  void restartTurn() {
    turnBegan = now();
  }

  private long now() {
    return time == null ? 0 : time.getAsLong();
  }

  /** The last times on a path from the root. */
  private static Clocks read(TimeControl control, List<Stop> path) {
    Clocks clocks = Clocks.start(control);
    for (Stop stop : control.isOn() ? path : List.<Stop>of()) {
      for (Stone colour : Stone.values()) {
        String value = stop.node().property(id(colour)).orElse("").strip();
        if (value.matches("\\d{1,9}(\\.\\d+)?")) {
          Duration left = Duration.ofMillis(Math.round(Double.parseDouble(value) * 1000));
          clocks = clocks.with(stop.state().seatOf(colour), new Clock(control, left));
        }
      }
    }
    return clocks;
  }

  static void write(Stop stop, Clocks clocks) {
    for (Stone colour : Stone.values()) {
      Clock clock = clocks.of(stop.state().seatOf(colour));
      if (clock.control().isOn()) {
        stop.node().setProperty(id(colour), TimeControl.seconds(clock.millis()));
      }
    }
  }

  /** Refuses a time that is no number, which would otherwise give a player time that is spent. */
  static void check(Node node) {
    for (Stone colour : Stone.values()) {
      node.property(id(colour))
          .filter(value -> !value.strip().matches("\\d{1,12}(\\.\\d+)?"))
          .ifPresent(
              value -> {
                throw new Refusal("error.property", id(colour), value);
              });
    }
  }

  static void erase(Node node) {
    node.setProperty(id(Stone.BLACK), List.of()).setProperty(id(Stone.WHITE), List.of());
  }

  static void exchange(Node node) {
    List<String> black = node.properties().getOrDefault(id(Stone.BLACK), List.of());
    List<String> white = node.properties().getOrDefault(id(Stone.WHITE), List.of());
    node.setProperty(id(Stone.BLACK), white).setProperty(id(Stone.WHITE), black);
  }

  private static String id(Stone colour) {
    return colour == Stone.BLACK ? "BL" : "WL";
  }
}

package tengen.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tengen.rules.Foul;

/**
 * A game between two players, with its history and its clock: the model behind both the terminal
 * and the page. Undone steps stay until a new one replaces them. While any are waiting, the clock
 * stands still and Tengen does not move. One thread at a time may use it.
 */
final class Match {
  /** The time in milliseconds, on a clock that nobody can set. */
  static final LongSupplier REAL_TIME = () -> System.nanoTime() / 1_000_000;

  /**
   * A state, with the times at which it was reached.
   *
   * @param step what led to it; null at the start
   */
  record Frame(@Nullable Step step, State state, Times times) {}

  private final List<Frame> frames = new ArrayList<>();
  private Setup setup;
  private int cursor;
  private @Nullable LongSupplier time;
  private long turnBegan;

  /** A new game, whose clock waits for {@link #begin}. */
  Match(Setup setup) {
    this.setup = setup;
    long millis = setup.clock().millis();
    frames.add(new Frame(null, State.start(setup.rules()), new Times(millis, millis)));
  }

  /** Starts the clock, unless it has been started. */
  void begin(LongSupplier source) {
    if (time == null) {
      time = source;
      turnBegan = now();
    }
  }

  boolean hasBegun() {
    return time != null;
  }

  Setup setup() {
    return setup;
  }

  State state() {
    return frames.get(cursor).state();
  }

  /** The state after every step, those undone included. */
  State lastState() {
    return frames.get(frames.size() - 1).state();
  }

  List<Frame> frames() {
    return List.copyOf(frames);
  }

  /** The index of the current frame. */
  int cursor() {
    return cursor;
  }

  boolean canRedo() {
    return cursor < frames.size() - 1;
  }

  boolean canUndo() {
    return undoTarget() >= 0;
  }

  /** Whether there is an unfinished game that someone could want back. */
  boolean isInProgress() {
    return frames.size() > 1 && !lastState().isOver();
  }

  boolean isTengensTurn() {
    return !state().isOver() && setup.player(state().actor()).isTengen();
  }

  boolean waitsForTengen() {
    return hasBegun() && isTengensTurn() && !canRedo();
  }

  /** The person who speaks: the only one, or of two the one whose turn it is. */
  Seat person() {
    if (state().isOver()) {
      throw new Refusal("error.over");
    }
    Seat seat = isTengensTurn() ? state().actor().other() : state().actor();
    if (setup.player(seat).isTengen()) {
      throw new Refusal("error.noPerson");
    }
    return seat;
  }

  /**
   * A person's move or choice. Refuses a foul, unless fouls are claimed or nothing else is left.
   */
  void enter(Step step) {
    if (isTengensTurn()) {
      throw new Refusal("error.notYourTurn");
    }
    State state = state();
    Foul foul = step.point() == null ? null : state.forbidden().get(step.point());
    if (foul != null
        && !setup.rules().claimFouls()
        && state.forbidden().size() < state.openPoints().size()) {
      throw new Refusal("error.forbidden", step, foul);
    }
    play(step);
  }

  /** Takes a step in place of any that were undone; if the time is up, the game is lost instead. */
  void play(Step step) {
    if (checkClock()) {
      return;
    }
    State next = state().after(step);
    Seat actor = state().actor();
    Times times = times();
    if (!next.isOver() && next.actor() != actor) {
      times = times.with(actor, times.of(actor) + setup.clock().increment());
    }
    append(new Frame(step, next, times));
  }

  void resign() {
    play(Step.resignation(state().colourOf(person())));
  }

  /** Back one step; against Tengen, back to the person's turn. */
  void undo() {
    if (!canUndo()) {
      throw new Refusal("error.noUndo");
    }
    goTo(undoTarget());
  }

  void redo() {
    if (!canRedo()) {
      throw new Refusal("error.noRedo");
    }
    int target = cursor + 1;
    while (target < frames.size() - 1 && isSkipped(target)) {
      target++;
    }
    goTo(target);
  }

  void goTo(int index) {
    if (index < 0 || index >= frames.size()) {
      throw new Refusal("error.noStep", index);
    }
    setTimes(times());
    cursor = index;
  }

  /** Forgets the undone steps, so that play goes on from here. */
  void dropUndone() {
    setTimes(times());
    frames.subList(cursor + 1, frames.size()).clear();
  }

  /** The players change stones, and each keeps their own time. */
  void swapPlayers() {
    if (state().isOver()) {
      throw new Refusal("error.over");
    }
    setTimes(times());
    setup = setup.withPlayers(setup.second(), setup.first());
    frames.replaceAll(frame -> new Frame(frame.step(), frame.state(), frame.times().exchanged()));
  }

  /** Takes the clock away, as from a finished game whose times are unknown. */
  void removeClock() {
    setup =
        new Setup(setup.rules(), TimeControl.NONE, setup.level(), setup.first(), setup.second());
  }

  /** Seats other players, as a file names them. */
  void seat(Player first, Player second) {
    setup = setup.withPlayers(first, second);
  }

  boolean isClockRunning() {
    return setup.clock().isOn() && hasBegun() && !canRedo() && !state().isOver();
  }

  /** What the clocks show now. */
  Times times() {
    Times times = frames.get(cursor).times();
    Seat actor = state().actor();
    return isClockRunning()
        ? times.with(actor, Math.max(0, times.of(actor) - (now() - turnBegan)))
        : times;
  }

  void setTimes(Times times) {
    frames.set(cursor, new Frame(frames.get(cursor).step(), state(), times));
    turnBegan = now();
  }

  /** How long the player whose turn it is may still take; {@link Long#MAX_VALUE} for ever. */
  long millisLeft() {
    return isClockRunning() ? times().of(state().actor()) : Long.MAX_VALUE;
  }

  /** Ends the game if the time is up, and says whether it did. */
  boolean checkClock() {
    if (millisLeft() > 0) {
      return false;
    }
    Step step = Step.timeout(state().colourOf(state().actor()));
    append(new Frame(step, state().after(step), times()));
    return true;
  }

  private void append(Frame frame) {
    frames.subList(cursor + 1, frames.size()).clear();
    frames.add(frame);
    cursor++;
    turnBegan = now();
  }

  private int undoTarget() {
    int target = cursor - 1;
    while (target >= 0 && isSkipped(target)) {
      target--;
    }
    return target;
  }

  private boolean isSkipped(int index) {
    return setup.isPersonAgainstTengen()
        && setup.player(frames.get(index).state().actor()).isTengen();
  }

  private long now() {
    return time == null ? 0 : time.getAsLong();
  }
}

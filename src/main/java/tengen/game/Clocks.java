package tengen.game;

import java.time.Duration;

/** Both clocks. They belong to the seats, so a swap of colours leaves each player their own. */
public record Clocks(Clock first, Clock second) {

  public static Clocks start(TimeControl control) {
    return new Clocks(Clock.start(control), Clock.start(control));
  }

  public Clock of(Seat seat) {
    return seat == Seat.FIRST ? first : second;
  }

  public Clocks with(Seat seat, Clock clock) {
    return seat == Seat.FIRST ? new Clocks(clock, second) : new Clocks(first, clock);
  }

  public Clocks spend(Seat seat, Duration used) {
    return with(seat, of(seat).spend(used));
  }

  /** Adds the increment if the step between these states handed the turn to the other seat. */
  public Clocks afterStep(GameState before, GameState after) {
    Seat actor = before.actor();
    return after.isOver() || after.actor() == actor ? this : with(actor, of(actor).endTurn());
  }

  /** The clocks when the players change seats. */
  public Clocks exchanged() {
    return new Clocks(second, first);
  }
}

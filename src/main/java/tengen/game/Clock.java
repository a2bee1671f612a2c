package tengen.game;

import java.time.Duration;
import java.util.Locale;

/**
 * One player's clock, stopped. Whoever runs the game measures each turn and charges it here.
 *
 * @param left of the time for the game; below zero if that was overstepped
 */
public record Clock(TimeControl control, Duration left) {

  public static Clock start(TimeControl control) {
    return new Clock(
        control, Duration.ofMillis(control.isOn() ? control.millis() : TimeControl.UNLIMITED));
  }

  /** What the clock shows, which is never less than nothing. */
  public long millis() {
    return Math.max(0, left.toMillis());
  }

  /** Whether the time for the game would run out before the turn's limit does. */
  public boolean gameTimeBinds() {
    return control.isOn() && left.compareTo(Duration.ofMillis(control.turn())) < 0;
  }

  /** How long the next turn may take. */
  public Duration allowed() {
    return gameTimeBinds() ? left : Duration.ofMillis(control.turn());
  }

  public Clock spend(Duration used) {
    return control.isOn() ? new Clock(control, left.minus(used)) : this;
  }

  /** The clock with the increment for a finished turn. */
  public Clock endTurn() {
    return spend(Duration.ofMillis(-control.increment()));
  }

  /** Such as 4:07. It reads 0:00 only when the time is gone. */
  public String face() {
    long seconds = (millis() + 999) / 1000;
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}

package tengen.play.guest;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Which players have a page open, and the game's time, which waits until both have had one. */
final class Attendance {
  /** An open page asks again at least every {@link SeatRoutes#POLL_MILLIS}. */
  static final long AWAY_MILLIS = 10_000;

  private final LongSupplier time;
  private final Map<Role, Long> heard = new EnumMap<>(Role.class);
  private @Nullable Long met;

  Attendance(LongSupplier time) {
    this.time = time;
  }

  synchronized void hear(Role role) {
    heard.put(role, time.getAsLong());
    if (met == null && away().isEmpty()) {
      met = time.getAsLong();
    }
  }

  synchronized void leave(Role role) {
    heard.remove(role);
  }

  synchronized Set<Role> away() {
    long now = time.getAsLong();
    Set<Role> away = EnumSet.of(Role.HOST, Role.GUEST);
    away.removeIf(role -> now - heard.getOrDefault(role, now - AWAY_MILLIS) < AWAY_MILLIS);
    return away;
  }

  synchronized boolean haveMet() {
    return met != null;
  }

  /** It does not stop again, or a player short of time would only have to close the page. */
  synchronized long gameTime() {
    return met == null ? 0 : time.getAsLong() - met;
  }
}

package tengen.brain;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * How long the process took to start, for managers that put start-up on the clock. The JDK's own
 * answers cost tens of milliseconds to load, or are only good to a second.
 */
final class ProcessAge {
  /** Assumed where the system does not say. */
  private static final long ASSUMED_MILLIS = 400;

  /** An older process has spent the rest suspended, which is on nobody's clock. */
  private static final long MAX_MILLIS = 1_000;

  private static final long MILLIS_PER_TICK = 10;

  /** The place of the start time in /proc/self/stat, counted from after the program's name. */
  private static final int START_FIELD = 19;

  private ProcessAge() {}

  /** The time from the launch until a moment this long ago. */
  static long millisUntil(long millisAgo) {
    try {
      String stat = read("/proc/self/stat");
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      String uptime = read("/proc/uptime");
      long now = Long.parseLong(uptime.substring(0, uptime.indexOf(' ')).replace(".", ""));
      long age = (now + 1 - Long.parseLong(fields[START_FIELD])) * MILLIS_PER_TICK - millisAgo;
      return age > 0 ? Math.min(age, MAX_MILLIS) : ASSUMED_MILLIS;
    } catch (IOException | IndexOutOfBoundsException | NumberFormatException e) {
      return ASSUMED_MILLIS;
    }
  }

  private static String read(String path) throws IOException {
    try (InputStream in = new FileInputStream(path)) {
      byte[] bytes = new byte[1024];
      return new String(bytes, 0, in.read(bytes), StandardCharsets.ISO_8859_1);
    }
  }
}

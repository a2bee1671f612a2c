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

  /** Where the system does not say, an older process is taken to have been suspended. */
  private static final long MAX_MILLIS = 1_000;

  /** The launcher script, and the disk. */
  private static final long OUTSIDE_THREAD_MILLIS = 100;

  private static final long MILLIS_PER_TICK = 10;

  /** The place of the start time in /proc/self/stat, counted from after the program's name. */
  private static final int START_FIELD = 19;

  private ProcessAge() {}

  /** The time from the launch until a moment this long ago, on the system of this name. */
  static long millisUntil(long millisAgo, String system) {
    if (!system.equals("Linux")) {
      // Under Wine there is a /proc, but its "self" is Wine's server, which may be hours old.
      return ASSUMED_MILLIS;
    }
    try {
      String stat = read("/proc/self/stat");
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      String uptime = read("/proc/uptime");
      long now = Long.parseLong(uptime.substring(0, uptime.indexOf(' ')).replace(".", ""));
      long age = (now + 1 - Long.parseLong(fields[START_FIELD])) * MILLIS_PER_TICK - millisAgo;
      return age > 0 ? Math.min(age, mostAwake()) : ASSUMED_MILLIS;
    } catch (IOException | IndexOutOfBoundsException | NumberFormatException e) {
      return ASSUMED_MILLIS;
    }
  }

  /**
   * Time spent suspended is on nobody's clock. This thread started the JVM, so the time that it has
   * run or waited for a core bounds the rest, given room for the threads that it waited for.
   */
  private static long mostAwake() {
    try {
      String[] nanos = read("/proc/thread-self/schedstat").split(" ", -1);
      long millis = (Long.parseLong(nanos[0]) + Long.parseLong(nanos[1])) / 1_000_000;
      return millis > 0 ? millis * 3 / 2 + OUTSIDE_THREAD_MILLIS : MAX_MILLIS;
    } catch (IOException | IndexOutOfBoundsException | NumberFormatException e) {
      return MAX_MILLIS;
    }
  }

  private static String read(String path) throws IOException {
    try (InputStream in = new FileInputStream(path)) {
      byte[] bytes = new byte[1024];
      return new String(bytes, 0, in.read(bytes), StandardCharsets.ISO_8859_1);
    }
  }
}

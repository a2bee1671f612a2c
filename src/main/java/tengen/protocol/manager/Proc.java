package tengen.protocol.manager;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Linux's /proc. A process that has gone, or a system without /proc, reads as empty. */
final class Proc {
  // Wine shows a /proc too, but with other numbers for the processes.
  static final boolean AVAILABLE =
      "Linux".equals(System.getProperty("os.name")) && new File("/proc/self/status").exists();

  private static final long KIB = 1024;

  private Proc() {}

  static String read(long pid, String file) {
    try (InputStream in = new FileInputStream("/proc/" + pid + "/" + file)) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  /** The bytes given by a row such as "VmRSS: 12 kB", or -1 if there is no such row. */
  static long bytes(long pid, String file, String row) {
    String text = read(pid, file);
    int start = text.indexOf("\n" + row + ":");
    int end = start < 0 ? -1 : text.indexOf("kB", start);
    return end < 0
        ? -1
        : Long.parseLong(text.substring(start + row.length() + 2, end).strip()) * KIB;
  }

  /** The parent's number, or -1. */
  static long parent(long pid) {
    // The name comes first, and may hold anything; then the state, then the parent.
    String stat = read(pid, "stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ", 4);
    return fields.length < 4 ? -1 : Long.parseLong(fields[2]);
  }

  /** What the process's standard output leads to, such as "pipe:[1234]". */
  static String stdout(long pid) {
    try {
      return AVAILABLE ? Files.readSymbolicLink(Path.of("/proc/" + pid + "/fd/1")).toString() : "";
    } catch (IOException e) {
      return "";
    }
  }

  static List<Long> allPids() {
    List<Long> pids = new ArrayList<>();
    String[] names = AVAILABLE ? new File("/proc").list() : null;
    for (String name : names == null ? new String[0] : names) {
      if (Character.isDigit(name.charAt(0))) {
        pids.add(Long.parseLong(name));
      }
    }
    return pids;
  }

  /**
   * Wine's server and system services descend from whichever brain came first, but serve every Wine
   * program of the user, and leave by themselves after the last.
   */
  static boolean isWineService(long pid) {
    String program = read(pid, "cmdline").split("\0", 2)[0];
    String system = "C:\\windows\\";
    return program.regionMatches(true, 0, system, 0, system.length())
        || program.startsWith("wineserver", program.lastIndexOf('/') + 1);
  }
}

package tengen.cli;

import java.io.FileOutputStream;
import java.io.IOException;

/** Where the program logs to, if anywhere. Asking loads no logging class. */
final class LogFile {
  private static final String PROPERTY = "tengen.log";
  private static final String VARIABLE = "TENGEN_LOG";

  private LogFile() {}

  /** The file that was asked for; empty if none was. */
  static String name() {
    String name = System.getProperty(PROPERTY);
    name = name == null ? System.getenv(VARIABLE) : name;
    return name == null ? "" : name;
  }

  /** Asks for a file. It must come before the first use of a logger. */
  static void choose(String name) {
    System.setProperty(PROPERTY, name);
  }

  /** Whether a log was asked for. It fails now if Logback, which stays silent, would later. */
  static boolean open() throws IOException {
    if (name().isEmpty()) {
      return false;
    }
    try {
      new FileOutputStream(name(), true).close();
    } catch (IOException e) {
      throw new IOException("cannot write the log " + e.getMessage(), e);
    }
    return true;
  }
}

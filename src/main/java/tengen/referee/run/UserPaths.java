package tengen.referee.run;

import java.io.File;
import java.nio.file.Path;

/** Paths as people write them where no shell reads them first: in a file, or after an "=". */
public final class UserPaths {
  private UserPaths() {}

  /** A leading ~ is the home folder. */
  public static Path of(String text) {
    return Path.of(expand(text));
  }

  static String expand(String text) {
    if (!text.equals("~") && !text.startsWith("~/") && !text.startsWith("~" + File.separator)) {
      if (text.matches("~\\w+/.*") && !new File(text.substring(0, text.indexOf('/'))).exists()) {
        throw new IllegalArgumentException(
            "only ~/ stands for a home folder: write out the path '" + text + "'");
      }
      return text;
    }
    // Java's own idea of the home ignores HOME, which the shell goes by.
    String home = System.getenv("HOME");
    boolean unusable = home == null || !new File(home).isAbsolute();
    return (unusable ? System.getProperty("user.home") : home) + text.substring(1);
  }
}

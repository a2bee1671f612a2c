package tengen.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.brain.Brain;
import tengen.eval.Network;

/** The entry point. With no command it is the brain, since managers pass no arguments. */
public final class Main {
  private static final String UNREADABLE_NAME =
      "the locale cannot spell the current folder's name or an argument:"
          + " set LC_ALL to a locale of their encoding, such as C.UTF-8";

  private Main() {}

  public static void main(String[] args) {
    if (!serveIfPlainBrain(args)) {
      System.exit(runCommand(args));
    }
  }

  /** Starts the brain without picocli, whose loading would take longer than all the rest. */
  private static boolean serveIfPlainBrain(String[] args) {
    long seed = 0;
    String network = null;
    for (int i = args.length > 0 && args[0].equals("brain") ? 1 : 0; i < args.length; i++) {
      if (args[i].equals("--seed") && i + 1 < args.length) {
        try {
          seed = Long.parseLong(args[++i]);
        } catch (NumberFormatException e) {
          return false;
        }
      } else if (args[i].equals("--network") && i + 1 < args.length && network == null) {
        network = args[++i];
      } else if (!args[i].equals("--force-utf8")) {
        return false;
      }
    }
    serveBrain(seed, network);
    return true;
  }

  /** A failure to start is reported on standard output, where a manager shows it. */
  static void serveBrain(long seed, @Nullable String networkFile) {
    try {
      boolean logged = LogFile.open();
      Brain.serve(seed, logged, networkFile == null ? null : Network.read(Path.of(networkFile)));
    } catch (IOException | InvalidPathException e) {
      System.out.println("ERROR " + TengenCommand.describe(e));
      System.exit(1);
    }
  }

  private static int runCommand(String[] args) {
    boolean misread = hasUnreadableName(args);
    if (misread && args.length > 0 && List.of("match", "tune", "generation").contains(args[0])) {
      // These make folders, and would make them under the wrong name.
      System.err.println("error: " + UNREADABLE_NAME);
      return 1;
    }
    try {
      LogFile.open();
    } catch (IOException e) {
      System.err.println("error: " + e.getMessage());
      return 1;
    }
    int status = TengenCommand.commandLine().execute(args);
    if (misread && status != 0) {
      System.err.println("note: " + UNREADABLE_NAME);
    }
    return status;
  }

  /** Java replaces the bytes that it cannot decode, and would then use some other file. */
  private static boolean hasUnreadableName(String[] args) {
    return (System.getProperty("user.dir") + String.join(" ", args)).indexOf('\ufffd') >= 0;
  }
}

package tengen.cli;

import java.io.IOException;
import tengen.brain.Brain;

/** The entry point. With no command it is the brain, since managers pass no arguments. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (!serveIfPlainBrain(args)) {
      System.exit(runCommand(args));
    }
  }

  /** Starts the brain without picocli, whose loading would take longer than all the rest. */
  private static boolean serveIfPlainBrain(String[] args) {
    long seed = 0;
    for (int i = args.length > 0 && args[0].equals("brain") ? 1 : 0; i < args.length; i++) {
      if (args[i].equals("--seed") && i + 1 < args.length) {
        try {
          seed = Long.parseLong(args[++i]);
        } catch (NumberFormatException e) {
          return false;
        }
      } else if (!args[i].equals("--force-utf8")) {
        return false;
      }
    }
    serveBrain(seed);
    return true;
  }

  static void serveBrain(long seed) {
    boolean logged = false;
    try {
      logged = LogFile.open();
    } catch (IOException e) {
      System.out.println("ERROR " + e.getMessage());
      System.exit(1);
    }
    Brain.serve(seed, logged);
  }

  private static int runCommand(String[] args) {
    try {
      LogFile.open();
    } catch (IOException e) {
      System.err.println("error: " + e.getMessage());
      return 1;
    }
    return TengenCommand.commandLine().execute(args);
  }
}

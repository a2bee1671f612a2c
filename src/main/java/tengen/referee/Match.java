package tengen.referee;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import tengen.referee.run.Entries;
import tengen.referee.run.Run;

/** A match or tournament: collects its settings, then plays it. The keys are in docs/referee.md. */
public final class Match {
  private final Entries entries = Entries.forMatch();

  /** Takes settings and engines from a TOML file. Later calls override and add to them. */
  public void read(Path file) throws IOException {
    entries.read(file);
  }

  /** Sets something for the tournament, or for all its engines. */
  public void set(String key, String value) {
    entries.set(key, value);
  }

  /** Enters an engine by its command. */
  public void addEngine(String command) {
    entries.addEngine(command);
  }

  /** Sets something for the engine that was entered last. */
  public void setForLastEngine(String key, String value) {
    entries.setForLastEngine(key, value);
  }

  /** Plays whatever is still to be played, and prints the progress and the result. */
  public void play(PrintWriter out) throws IOException {
    Run.playMatch(entries, out);
  }
}

package tengen.protocol.manager;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A small shell that does two things Java cannot: it stops and continues processes, and it kills
 * them if this JVM is killed outright, which it sees as the end of its input. It is given nothing
 * but signal names and process numbers.
 */
final class Signaller implements AutoCloseable {
  static final boolean AVAILABLE = new File("/bin/sh").canExecute();

  private static final String SCRIPT =
      "trap '' INT TERM HUP PIPE; while read -r signal pids; do held=$pids;"
          + " kill -s $signal $pids; echo; done; kill -s KILL $held";

  private final @Nullable Process shell;
  private List<ProcessHandle> held = List.of();
  private int unanswered;

  Signaller() throws IOException {
    shell =
        AVAILABLE
            ? new ProcessBuilder("/bin/sh", "-c", SCRIPT)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
            : null;
  }

  /** Names the processes that must not outlive this JVM. */
  synchronized void guard(List<ProcessHandle> processes) {
    if (!processes.equals(held)) {
      tell("0", processes);
    }
  }

  /** Sends STOP or CONT, and returns once it is sent. The processes are guarded from then on. */
  synchronized void signal(String signal, List<ProcessHandle> processes) throws IOException {
    if (!tell(signal, processes) || !awaitAnswers()) {
      throw new IOException("the shell that suspends brains is not running");
    }
  }

  private boolean tell(String signal, List<ProcessHandle> processes) {
    if (shell == null || !awaitAnswers()) {
      return false;
    }
    StringBuilder line = new StringBuilder(signal);
    for (ProcessHandle process : processes) {
      line.append(' ').append(process.pid());
    }
    try {
      OutputStream out = shell.getOutputStream();
      out.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
      out.flush();
    } catch (IOException e) {
      return false;
    }
    held = processes;
    unanswered++;
    return true;
  }

  private boolean awaitAnswers() {
    try {
      while (shell != null && unanswered > 0 && shell.getInputStream().read() >= 0) {
        unanswered--;
      }
    } catch (IOException e) {
      return false;
    }
    return unanswered == 0;
  }

  /** Ends the shell without its killing anything. */
  @Override
  public void close() {
    if (shell != null) {
      shell.destroyForcibly();
    }
  }
}

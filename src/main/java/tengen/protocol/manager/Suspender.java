package tengen.protocol.manager;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Stops and continues processes. Java cannot send those signals, so a small shell does; it is given
 * nothing but process numbers. Should the manager die, it kills what was left stopped.
 */
final class Suspender implements AutoCloseable {
  private static final String SCRIPT =
      "trap '' INT TERM HUP PIPE; held=; while read -r signal pids; do kill -s $signal $pids;"
          + " held=; [ $signal = STOP ] && held=$pids; echo; done; kill -s KILL $held";

  private final Process shell;

  Suspender() throws IOException {
    shell =
        new ProcessBuilder("/bin/sh", "-c", SCRIPT)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  /** Sends STOP or CONT, and returns once it is sent. */
  void signal(String signal, List<ProcessHandle> processes) throws IOException {
    StringBuilder line = new StringBuilder(signal);
    processes.stream().filter(ProcessHandle::isAlive).forEach(p -> line.append(" " + p.pid()));
    OutputStream out = shell.getOutputStream();
    out.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    out.flush();
    if (shell.getInputStream().read() < 0) {
      throw new IOException("the shell that suspends brains has ended");
    }
  }

  @Override
  public void close() {
    shell.destroyForcibly();
  }
}

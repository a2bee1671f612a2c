package tengen.protocol.manager;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A small shell that does two things Java cannot: it stops and continues processes, and it kills
 * them if this JVM is killed outright, which it sees as the end of its input. It is given nothing
 * but signal names, process numbers and the brain's mark.
 */
final class Signaller implements AutoCloseable {
  // Wine finds /bin/sh too, but gives it no input, so that it would kill the brain at once.
  static final boolean AVAILABLE = File.separatorChar == '/' && new File("/bin/sh").canExecute();

  /**
   * At the end it also seeks children too young to have been named, by the mark in $1. Wine's
   * services carry the mark too, and are spared as in {@link Proc#isWineService}.
   */
  private static final String SCRIPT =
      """
      trap '' INT TERM HUP PIPE
      while read -r signal pids; do held=$pids; kill -s $signal $pids; echo; done
      kill -s KILL $held
      for sweep in 1 2; do
        for file in $(grep -lzxF -e "$1" /proc/[0-9]*/environ); do
          folder=${file%/*}
          grep -qizE '^C:.windows.|(^|/)wineserver[^/]*$' $folder/cmdline ||
            kill -s KILL ${folder##*/}
        done
      done
      """;

  /** In a session of its own the shell outlives a KILL to our whole group, as timeout(1) sends. */
  private static final List<String> OWN_SESSION =
      Stream.of("/usr/bin/setsid", "/bin/setsid")
          .filter(program -> new File(program).canExecute())
          .limit(1)
          .toList();

  private final @Nullable Process shell;
  private List<ProcessHandle> held = List.of();
  private int unanswered;

  Signaller(String mark) throws IOException {
    List<String> command = new ArrayList<>(OWN_SESSION);
    command.addAll(List.of("/bin/sh", "-c", SCRIPT, "tengen-guard", mark));
    shell =
        AVAILABLE
            ? new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start()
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

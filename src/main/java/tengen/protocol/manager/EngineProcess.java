package tengen.protocol.manager;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.rules.Internal;

/**
 * A brain as a child process. No call blocks past its deadline, memory stays bounded whatever the
 * brain writes, and neither the brain nor its children outlive {@link #close} or this JVM's
 * shutdown. One thread talks to it; any thread may {@link #kill} it.
 *
 * <p>Deadlines are values of {@link System#nanoTime}.
 */
public final class EngineProcess implements AutoCloseable {
  /** How long a brain has to leave after END, unless it is given another time. */
  @Internal public static final int END_MILLIS = 5000;

  private static final int MAX_LINE_BYTES = 1 << 20;

  /** More than this between one command and the next is a flood. */
  private static final int MAX_REPLY_BYTES = 16 << 20;

  private static final Duration DEATH_WAIT = Duration.ofSeconds(2);
  private static final long STDERR_WAIT_MILLIS = 250;
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

  private final Process process;
  private final InputStream stdout;
  private final ProcessTree tree;
  private final Signaller signaller;
  private final Watchdog watchdog;
  private final StderrTail stderr;
  private final Thread stderrThread;
  private final Thread shutdownHook;
  private final Transcript transcript = new Transcript();
  private byte[] line = new byte[256];
  private int lineLength;
  private int replyBytes;
  private boolean suspended;

  private EngineProcess(Process process, ProcessTree tree, Signaller signaller, long memoryLimit) {
    this.process = process;
    this.stdout = process.getInputStream();
    this.tree = tree;
    tree.setRoot(process.toHandle());
    this.signaller = signaller;
    signaller.guard(tree.members());
    this.watchdog = new Watchdog(process, tree, signaller, memoryLimit);
    this.stderr = new StderrTail(process.getErrorStream());
    this.stderrThread = daemon(stderr, "brain-stderr");
    this.shutdownHook = new Thread(this::killOnShutdown, "brain-shutdown");
    daemon(watchdog, "brain-watchdog");
  }

  /**
   * Starts a brain.
   *
   * @param command the program and its arguments; see {@link CommandWords}
   * @param directory its working directory, where a relative program is sought first; null for ours
   * @param memoryLimit bytes that it and its children may use together; 0 for no limit
   * @throws IOException with the cause, if the program cannot be started at all
   */
  public static EngineProcess start(
      List<String> command, @Nullable Path directory, long memoryLimit) throws IOException {
    ProcessBuilder builder = CommandWords.builder(command, directory);
    ProcessTree tree = new ProcessTree(builder);
    Signaller signaller = new Signaller(tree.mark());
    EngineProcess engine;
    try {
      engine = new EngineProcess(builder.start(), tree, signaller, memoryLimit);
    } catch (IOException e) {
      signaller.close();
      String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
      throw new IOException(
          "cannot start " + command.get(0) + ": " + cause.replaceFirst("^error=\\d+, ", ""), e);
    }
    try {
      Runtime.getRuntime().addShutdownHook(engine.shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      engine.kill();
    }
    return engine;
  }

  /** Whether this system lets memory be measured; if not, limits have no effect. */
  public static boolean measuresMemory() {
    return Proc.AVAILABLE;
  }

  /** Whether {@link #suspend} works on this system. */
  public static boolean canSuspend() {
    return Signaller.AVAILABLE;
  }

  /** Writes text, line ends included, at once. A brain that has not taken it in time is killed. */
  public void send(String text, long deadline) throws BrainFault {
    transcript.add(true, text);
    replyBytes = 0;
    watchdog.arm(deadline);
    try {
      process.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw lost("closed its input");
    } finally {
      watchdog.disarm();
    }
  }

  /** The next line that is not empty. A brain that has none by the deadline is killed. */
  public String readLine(long deadline) throws BrainFault {
    watchdog.arm(deadline);
    try {
      String text = null;
      while (text == null) {
        text = readByte();
      }
      if (System.nanoTime() - deadline > 0) {
        throw new BrainFault(BrainFault.Kind.TIME, "did not answer in time");
      }
      return text;
    } finally {
      watchdog.disarm();
    }
  }

  /** Like {@link #readLine}, but silence until the deadline is no fault. Exact to about 1 ms. */
  public Optional<String> pollLine(long deadline) throws BrainFault {
    do {
      while (hasInput()) {
        String text = readByte();
        if (text != null) {
          return Optional.of(text);
        }
      }
      LockSupport.parkNanos(POLL_NANOS);
    } while (System.nanoTime() - deadline < 0);
    return Optional.empty();
  }

  private boolean hasInput() {
    try {
      return stdout.available() > 0 || !process.isAlive();
    } catch (IOException e) {
      return true;
    }
  }

  /** Takes one byte, and returns the line if that completes one. */
  private @Nullable String readByte() throws BrainFault {
    int next;
    try {
      next = stdout.read();
    } catch (IOException e) {
      next = -1;
    }
    if (next < 0 && lineLength == 0) {
      throw lost("closed its output");
    }
    if (++replyBytes > MAX_REPLY_BYTES || lineLength == MAX_LINE_BYTES) {
      throw new BrainFault(BrainFault.Kind.ILLEGAL, "flooded its output");
    }
    if (next >= 0 && next != '\n' && next != '\r') {
      if (lineLength == line.length) {
        line = Arrays.copyOf(line, 2 * lineLength);
      }
      line[lineLength++] = (byte) next;
      return null;
    }
    if (lineLength == 0) {
      return null;
    }
    String text = new String(line, 0, lineLength, StandardCharsets.UTF_8);
    lineLength = 0;
    transcript.add(false, text);
    if (next < 0) {
      // Half a line, such as "7,1" of "7,12", must not pass for a move.
      throw lost("closed its output");
    }
    return text;
  }

  private BrainFault lost(String symptom) {
    watchdog.disarm();
    OptionalInt code = awaitExit(DEATH_WAIT);
    BrainFault cause = watchdog.fault();
    if (cause != null) {
      return cause;
    }
    return new BrainFault(
        BrainFault.Kind.CRASH, code.isPresent() ? "exited with code " + code.getAsInt() : symptom);
  }

  /**
   * Holds the brain to its memory limit now, besides the sampling that goes on anyway.
   *
   * @param findChildren whether to look for new child processes first, which is slower
   */
  public void checkMemory(boolean findChildren) throws BrainFault {
    watchdog.checkMemory(findChildren);
    BrainFault cause = watchdog.fault();
    if (cause != null && cause.kind() == BrainFault.Kind.MEMORY) {
      throw cause;
    }
  }

  /** The memory that the brain and its children use now; 0 if it cannot be measured. */
  public long memoryBytes() {
    tree.refresh();
    return tree.proportionalBytes();
  }

  /** Stops the brain and its children until {@link #resume}. */
  public void suspend() throws IOException {
    signaller.signal("STOP", tree.refresh());
    suspended = true;
  }

  /** Lets a suspended brain go on; does nothing to a running one. */
  public void resume() throws IOException {
    if (suspended) {
      suspended = false;
      signaller.signal("CONT", tree.refresh());
    }
  }

  /** The exit code, if the process ends within this time. */
  public OptionalInt awaitExit(Duration wait) {
    try {
      if (process.waitFor(wait.toNanos(), TimeUnit.NANOSECONDS)) {
        return OptionalInt.of(process.exitValue());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return OptionalInt.empty();
  }

  /** The last 4 KiB that the brain wrote to stderr. */
  public String stderrTail() {
    try {
      if (!process.isAlive()) {
        stderrThread.join(STDERR_WAIT_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return stderr.text();
  }

  /** The last lines sent ("&gt; ") and read ("&lt; "). */
  public List<String> transcript() {
    return transcript.lines();
  }

  /** Passes on each line sent or read from now on, whole, and marked as in the transcript. */
  @Internal
  public void listen(Consumer<String> listener) {
    transcript.listen(listener);
  }

  /** The brain and its children. */
  @Internal
  public List<ProcessHandle> processes() {
    return tree.refresh();
  }

  /** Ends the brain and its children without asking. */
  public void kill() {
    tree.kill();
    awaitExit(DEATH_WAIT);
  }

  /** Sends END, gives the brain five seconds to leave, and kills whatever remains. */
  @Override
  public void close() {
    end(System.lineSeparator(), Duration.ofMillis(END_MILLIS));
  }

  /**
   * Like {@link #close}, with this line end and this much time.
   *
   * @return false if the brain was still running after that time
   */
  @Internal
  public boolean end(String lineEnd, Duration grace) {
    long deadline = System.nanoTime() + grace.toNanos();
    try {
      if (process.isAlive()) {
        resume();
        send("END" + lineEnd, deadline);
        // What it still writes is read, so that it cannot block on a full pipe.
        while (process.isAlive() && System.nanoTime() - deadline < 0) {
          pollLine(Math.min(deadline, System.nanoTime() + POLL_NANOS));
        }
      }
    } catch (BrainFault | IOException closedItsPipes) {
      awaitExit(Duration.ofNanos(deadline - System.nanoTime()));
    }
    boolean left = !process.isAlive();
    release();
    return left;
  }

  private void release() {
    kill();
    watchdog.stop();
    signaller.close();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and will find nothing left to kill.
      return;
    }
  }

  private void killOnShutdown() {
    tree.kill();
    signaller.guard(List.of());
  }

  private static Thread daemon(Runnable task, String name) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}

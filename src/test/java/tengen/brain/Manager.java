package tengen.brain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The manager's end of the pipes to a brain, which is a thread or a process. */
final class Manager implements AutoCloseable {
  private final OutputStream toBrain;
  private final BufferedReader fromBrain;
  private final Runnable kill;
  private Thread brain = Thread.currentThread();

  private Manager(OutputStream toBrain, InputStream fromBrain, Runnable kill) {
    this.toBrain = toBrain;
    this.fromBrain = new BufferedReader(new InputStreamReader(fromBrain, UTF_8));
    this.kill = kill;
  }

  static Manager of(Process process) {
    return new Manager(
        process.getOutputStream(), process.getInputStream(), process::destroyForcibly);
  }

  static Manager inProcess() throws IOException {
    Pipe commands = Pipe.open();
    Pipe replies = Pipe.open();
    Thread thread =
        new Thread(
            () -> {
              try (OutputStream out = Channels.newOutputStream(replies.sink())) {
                new Brain(
                        Channels.newInputStream(commands.source()),
                        out,
                        new Options(0, null),
                        null,
                        () -> {})
                    .run();
              } catch (IOException e) {
                throw new AssertionError(e);
              }
            });
    thread.setDaemon(true);
    thread.start();
    Manager manager =
        new Manager(
            Channels.newOutputStream(commands.sink()),
            Channels.newInputStream(replies.source()),
            thread::interrupt);
    manager.brain = thread;
    return manager;
  }

  /** Waits until a brain in this process either rests or ponders, and says which. */
  boolean findsItPondering() throws InterruptedException {
    while (true) {
      Set<String> calls = new HashSet<>();
      for (StackTraceElement frame : brain.getStackTrace()) {
        calls.add(frame.getClassName() + "." + frame.getMethodName());
      }
      if (calls.contains("tengen.brain.Inbox.take")) {
        return false;
      }
      if (calls.containsAll(
          List.of("tengen.brain.Thinker.ponder", "tengen.search.Engine.search"))) {
        return true;
      }
      Thread.sleep(2);
    }
  }

  /** Sends these lines in one write. */
  void send(String... lines) throws IOException {
    toBrain.write((String.join("\r\n", lines) + "\r\n").getBytes(UTF_8));
    toBrain.flush();
  }

  String line() throws IOException {
    String line = fromBrain.readLine();
    assertNotNull(line, "the brain has ended");
    return line;
  }

  /** The lines up to and including the first that matches. */
  List<String> until(String pattern) throws IOException {
    List<String> lines = new ArrayList<>();
    do {
      lines.add(line());
    } while (!lines.get(lines.size() - 1).matches(pattern));
    return lines;
  }

  /** The next move, which must come after its summary and nothing else. */
  String move() throws IOException {
    String summary = line();
    assertTrue(
        summary.matches("MESSAGE depth \\d+ eval (-?|[+-]M)\\d+ nodes \\d+ nps \\d+ pv [0-9, ]+"),
        summary);
    return line();
  }

  /** All that the brain writes until it ends. */
  List<String> rest() {
    return fromBrain.lines().toList();
  }

  void closeInput() throws IOException {
    toBrain.close();
  }

  @Override
  public void close() throws IOException {
    toBrain.close();
    kill.run();
  }
}

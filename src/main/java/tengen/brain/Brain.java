package tengen.brain;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tengen.eval.Network;
import tengen.protocol.Command;
import tengen.protocol.Verb;
import tengen.rules.Internal;

/**
 * A Gomocup brain: takes commands in order and answers each. Start-up is on some managers' clocks,
 * so this package uses no lambda, stream or regular expression, which are slow to link.
 */
public final class Brain {
  /** A manager that is silent for this long has finished sending its options. */
  private static final long IDLE_MILLIS = 15;

  private static final long NANOS_PER_MILLI = 1_000_000;

  private final Inbox inbox;
  private final Outbox outbox;
  private final Session session;
  private boolean hasReplied;
  private boolean hasSearched;
  private long firstReply;
  private long lastSearchEnded;

  Brain(InputStream in, OutputStream out, Options options, @Nullable Logger log, Runnable onEnd) {
    this.inbox = new Inbox(in, onEnd);
    this.outbox = new Outbox(out, log);
    this.session = new Session(inbox, outbox, options);
  }

  /**
   * Makes this process a brain on its standard input and output, and ends it with status 0.
   *
   * @param seed zero for none
   * @param logged whether to log the conversation; if not, SLF4J is never loaded
   */
  public static void serve(long seed, boolean logged) {
    serve(seed, logged, null);
  }

  /** The same with this network; null is the built-in one. */
  @Internal
  public static void serve(long seed, boolean logged, @Nullable Network network) {
    // Piskvork forfeits a brain for any stray line, on either stream.
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    System.setOut(nowhere);
    System.setErr(nowhere);
    Runnable exit = new Exit();
    new Brain(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new Options(seed, network),
            logged ? LoggerFactory.getLogger(Brain.class) : null,
            exit)
        .run();
    exit.run();
  }

  /** Returns after END, the end of input, or the manager's closing of the output. */
  void run() {
    Thread reader = new Thread(inbox, "input");
    reader.setDaemon(true);
    reader.start();
    boolean optionsChanged = false;
    try {
      while (!inbox.hasEnded() && !outbox.isBroken()) {
        Inbox.Arrival arrival = inbox.take();
        Verb verb = arrival.command().verb();
        outbox.logReceived(arrival.command());
        if (verb == Verb.END) {
          return;
        }
        answer(arrival);
        optionsChanged = verb == Verb.INFO || (optionsChanged && !verb.thinks());
        if (optionsChanged && inbox.staysEmptyFor(IDLE_MILLIS)) {
          optionsChanged = false;
          inbox.beginIdleWork();
          session.prepare();
          inbox.endWork();
        }
        if (!inbox.hasEnded() && !outbox.isBroken()) {
          session.ponder();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void answer(Inbox.Arrival arrival) {
    Command command = arrival.command();
    boolean thinks = command.verb().thinks();
    String reply;
    try {
      reply = session.answer(command, thinks ? turnBegan(arrival.nanos()) : arrival.nanos());
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      outbox.reportFailure(e);
      reply = command.verb() == Verb.INFO ? Session.SILENCE : "ERROR internal error";
    }
    inbox.endWork();
    // Noted before the reply goes out, since the manager may suspend the process straight after.
    long now = System.nanoTime();
    if (thinks) {
      hasSearched = true;
      lastSearchEnded = now;
    }
    if (!reply.isEmpty() && !inbox.hasEnded()) {
      firstReply = hasReplied ? firstReply : now;
      hasReplied = true;
      outbox.send(reply);
    }
  }

  /**
   * When the manager's clock started. A manager that asked for the first move without waiting for
   * OK has been counting since the launch. In a script, each turn starts as the last one ends.
   */
  private long turnBegan(long arrived) {
    if (hasSearched) {
      return arrived - lastSearchEnded > 0 ? arrived : lastSearchEnded;
    }
    if (hasReplied && arrived - firstReply > 0) {
      return arrived;
    }
    long millisAgo = (System.nanoTime() - arrived) / NANOS_PER_MILLI;
    return arrived
        - ProcessAge.millisUntil(millisAgo, System.getProperty("os.name")) * NANOS_PER_MILLI;
  }

  /** Nothing is buffered, so there is nothing for an orderly shutdown to do. */
  private static final class Exit implements Runnable {
    @Override
    public void run() {
      Runtime.getRuntime().halt(0);
    }
  }
}

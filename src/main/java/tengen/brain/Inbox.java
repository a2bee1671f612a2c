package tengen.brain;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tengen.protocol.Command;
import tengen.protocol.CommandParser;
import tengen.protocol.Verb;

/**
 * Reads commands on a thread of its own, notes when each arrived, and decides which of them cut a
 * search short. Every command is also queued, so none is ever dropped or answered out of turn.
 */
final class Inbox implements Runnable {
  private static final int CHUNK_BYTES = 8192;

  /** With this many commands waiting, the rest of a long script stays in its pipe. */
  private static final int CAPACITY = 512;

  /** A command, and the {@link System#nanoTime} at which it was first there to be read. */
  record Arrival(Command command, long nanos) {}

  private final InputStream in;
  private final Runnable onEndDuringSearch;
  private final Deque<Arrival> queue = new ArrayDeque<>();
  private boolean searching;
  private boolean preparing;
  private long searchBegan;
  private volatile boolean moveNow;
  private volatile boolean ended;

  Inbox(InputStream in, Runnable onEndDuringSearch) {
    this.in = in;
    this.onEndDuringSearch = onEndDuringSearch;
  }

  @Override
  public void run() {
    try {
      readUntilEnd();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** It stops reading at END, because the JVM delays its exit for a thread blocked in a read. */
  private void readUntilEnd() throws InterruptedException {
    CommandParser parser = new CommandParser();
    byte[] chunk = new byte[CHUNK_BYTES];
    long arrived = System.nanoTime();
    boolean backlog = false;
    for (int length = read(chunk); length >= 0; length = read(chunk)) {
      // Bytes that stood behind the last chunk have been waiting as long as it has.
      arrived = backlog ? arrived : System.nanoTime();
      backlog = hasBacklog();
      if (post(parser.feed(chunk, length), arrived)) {
        return;
      }
    }
    if (!post(parser.finish(), arrived)) {
      enqueue(new Arrival(new Command(Verb.END, "", List.of()), arrived));
    }
  }

  private int read(byte[] chunk) {
    try {
      return in.read(chunk);
    } catch (IOException e) {
      return -1;
    }
  }

  private boolean hasBacklog() {
    try {
      return in.available() > 0;
    } catch (IOException e) {
      // Some pipes cannot tell, such as a Linux pipe under Wine.
      return false;
    }
  }

  /** Queues commands that arrived together, and says whether END was among them. */
  private synchronized boolean post(List<Command> commands, long arrived)
      throws InterruptedException {
    for (Command command : commands) {
      if (command.verb() == Verb.INFO && !Options.isKnown(command.key())) {
        continue;
      }
      if (searching && arrived - searchBegan > 0) {
        interrupt(command);
      } else if (searching && command.verb() == Verb.YXSTOP && !isSearchWaiting()) {
        moveNow = true;
      } else if (preparing && command.verb() == Verb.END && queue.isEmpty()) {
        interrupt(command);
      }
      enqueue(new Arrival(command, arrived));
      if (command.verb() == Verb.END) {
        return true;
      }
    }
    return false;
  }

  private void interrupt(Command command) {
    if (command.verb() == Verb.END) {
      ended = true;
      moveNow = true;
      onEndDuringSearch.run();
    } else if (command.verb() == Verb.YXSTOP || Options.meansMoveNow(command)) {
      moveNow = true;
    } else if (isTimeLeft(command) && !queue.isEmpty() && isTimeLeft(queue.getLast().command())) {
      // Yixin-Board repeats this throughout a search, which would fill the queue.
      queue.removeLast();
    }
  }

  private static boolean isTimeLeft(Command command) {
    return command.verb() == Verb.INFO && command.key().equals("time_left");
  }

  private boolean isSearchWaiting() {
    for (Arrival waiting : queue) {
      if (waiting.command().verb().thinks()) {
        return true;
      }
    }
    return false;
  }

  private synchronized void enqueue(Arrival arrival) throws InterruptedException {
    while (queue.size() >= CAPACITY) {
      wait();
    }
    queue.addLast(arrival);
    notifyAll();
  }

  /** Waits for the next command. One that asks for a search is open to interruption from now. */
  synchronized Arrival take() throws InterruptedException {
    while (queue.isEmpty()) {
      wait();
    }
    Arrival arrival = queue.removeFirst();
    notifyAll();
    searching = arrival.command().verb().thinks();
    searchBegan = System.nanoTime();
    moveNow = searching && isStopWaiting();
    return arrival;
  }

  /** A waiting YXSTOP belongs to the last search that was asked for before it. */
  private boolean isStopWaiting() {
    for (Arrival waiting : queue) {
      Verb verb = waiting.command().verb();
      if (verb == Verb.YXSTOP || verb.thinks()) {
        return verb == Verb.YXSTOP;
      }
    }
    return false;
  }

  synchronized boolean isEmpty() {
    return queue.isEmpty();
  }

  /** Whether no command comes within this time. */
  synchronized boolean staysEmptyFor(long millis) throws InterruptedException {
    if (queue.isEmpty()) {
      wait(millis);
    }
    return queue.isEmpty();
  }

  /** Marks the start of work that answers nothing, so that END need not wait for it. */
  synchronized void beginIdleWork() {
    preparing = true;
  }

  /** From here on END waits its turn, so that the commands before it are answered. */
  synchronized void endWork() {
    searching = false;
    preparing = false;
  }

  boolean mustMoveNow() {
    return moveNow;
  }

  /** Whether END came during a search. */
  boolean hasEnded() {
    return ended;
  }
}

package tengen.play.guest;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongSupplier;
import tengen.play.web.Reply;

/**
 * The threads of the guests' server. The JDK reads each request and writes each reply on one, and
 * would wait for ever; an interrupt closes that connection. So a transfer has a deadline, and when
 * there are too many the oldest is dropped, which lets a prompt client past any stalled ones.
 */
final class Transfers implements Executor {
  static final int MOST_TRANSFERS = 64;
  static final long TRANSFER_MILLIS = 10_000;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final LongSupplier time;

  /** When each began, the oldest first. */
  private final Map<Thread, Long> transfers = new LinkedHashMap<>();

  /** What is done between a request and its reply. */
  @FunctionalInterface
  interface Work {
    Reply get() throws IOException;
  }

  Transfers(LongSupplier time) {
    this.time = time;
  }

  @Override
  public void execute(Runnable exchange) {
    threads.execute(
        () -> {
          beginTransfer();
          try {
            exchange.run();
          } finally {
            endTransfer();
          }
        });
  }

  /** Does work that no interrupt may cut short, as it would the saving of a game. */
  Reply shelter(Work work) throws IOException {
    if (!endTransfer()) {
      throw new InterruptedIOException("the request came too slowly");
    }
    try {
      return work.get();
    } finally {
      beginTransfer();
    }
  }

  synchronized void dropStalled() {
    while (!transfers.isEmpty() && (transfers.size() > MOST_TRANSFERS || isOldestLate())) {
      Thread oldest = transfers.keySet().iterator().next();
      transfers.remove(oldest);
      oldest.interrupt();
    }
  }

  void stop() {
    threads.shutdown();
  }

  private boolean isOldestLate() {
    return time.getAsLong() - transfers.values().iterator().next() >= TRANSFER_MILLIS;
  }

  private synchronized void beginTransfer() {
    transfers.put(Thread.currentThread(), time.getAsLong());
    dropStalled();
  }

  /** False if it has been dropped. */
  private synchronized boolean endTransfer() {
    return transfers.remove(Thread.currentThread()) != null;
  }
}

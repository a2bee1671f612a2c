package tengen.protocol.manager;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Kills a brain that passes its deadline or its memory. That frees the thread which is blocked on
 * the brain's pipes, so that thread can use plain reads and writes, the fastest there are.
 */
final class Watchdog implements Runnable {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(25);
  private static final int TICKS_PER_SAMPLE = 4;
  private static final int TICKS_PER_REFRESH = 12;
  private static final long MIB = 1 << 20;

  private final Process process;
  private final ProcessTree tree;
  private final Signaller signaller;
  private final long memoryLimit;
  private final AtomicReference<@Nullable BrainFault> fault = new AtomicReference<>();
  private volatile long deadline;
  private volatile boolean armed;
  private volatile boolean stopped;

  Watchdog(Process process, ProcessTree tree, Signaller signaller, long memoryLimit) {
    this.signaller = signaller;
    this.process = process;
    this.tree = tree;
    this.memoryLimit = memoryLimit;
  }

  void arm(long deadlineNanos) {
    deadline = deadlineNanos;
    armed = true;
  }

  void disarm() {
    armed = false;
  }

  void stop() {
    stopped = true;
  }

  /** Why the brain was killed; null if it was not. */
  @Nullable BrainFault fault() {
    return fault.get();
  }

  @Override
  public void run() {
    for (long tick = 1; !stopped; tick++) {
      LockSupport.parkNanos(TICK_NANOS);
      // The clock is read first, so that a deadline set meanwhile cannot look overdue.
      long now = System.nanoTime();
      if (!process.isAlive()) {
        // What it left behind may hold the pipe open, and hide its death from the reader.
        tree.kill();
        signaller.guard(List.of());
        return;
      }
      if (armed && now - deadline > 0) {
        kill(new BrainFault(BrainFault.Kind.TIME, "did not answer in time"));
      } else if (tick % TICKS_PER_SAMPLE == 0) {
        checkMemory(tick % TICKS_PER_REFRESH == TICKS_PER_SAMPLE);
      }
    }
  }

  void checkMemory(boolean refresh) {
    if (refresh) {
      signaller.guard(tree.refresh());
    }
    if (memoryLimit <= 0 || !Proc.AVAILABLE) {
      return;
    }
    long used = tree.residentBytes() > memoryLimit ? tree.proportionalBytes() : 0;
    if (used > memoryLimit) {
      long usedMib = (used + MIB - 1) / MIB;
      String message = "used " + usedMib + " MB of memory; the limit is " + memoryLimit / MIB;
      kill(new BrainFault(BrainFault.Kind.MEMORY, message + " MB"));
    }
  }

  private void kill(BrainFault cause) {
    fault.compareAndSet(null, cause);
    tree.kill();
  }
}

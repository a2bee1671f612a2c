package tengen.play.web;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.play.session.Timekeeper;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/**
 * Work in the background whose results a page follows as they come. There is one job at a time: it
 * ends when another subject is asked for, or when no page has asked for a while.
 */
final class Latest<T> {
  private static final long POLL_MILLIS = 1_000;
  private static final long ABANDONED_MILLIS = 15_000;

  private final String name;
  private @Nullable Running running;
  private long count;

  /** What a job can do. */
  interface Job<T> {
    void publish(T result);

    boolean isUnwanted();
  }

  /**
   * A job as it stands.
   *
   * @param count grows with each result
   * @param result null until the first
   */
  record News<T>(long count, @Nullable T result, boolean done) {}

  Latest(String name) {
    this.name = name;
  }

  /** Starts the work unless it is on this subject, and waits a little for a result not yet seen. */
  synchronized News<T> follow(Object subject, long seen, Consumer<Job<T>> work)
      throws InterruptedException {
    Running job = running;
    if (job == null || !job.subject.equals(subject) || job.cancelled) {
      cancel();
      job = new Running(subject, work);
      running = job;
      count++;
      Thread thread = new Thread(job, name);
      thread.setDaemon(true);
      thread.start();
    }
    job.askedAt = Timekeeper.REAL_TIME.getAsLong();
    if (!job.done && (count == seen || job.result == null)) {
      wait(POLL_MILLIS);
    }
    if (job.failure != null) {
      job.cancelled = true;
      throw new Refusal("plain", job.failure);
    }
    return new News<>(count, job.result, job.done && !job.cancelled);
  }

  synchronized void cancel() {
    if (running != null && !running.done) {
      running.cancelled = true;
    }
  }

  private final class Running implements Job<T>, Runnable {
    private final Object subject;
    private final Consumer<Job<T>> work;
    private volatile long askedAt = Timekeeper.REAL_TIME.getAsLong();
    private volatile boolean cancelled;
    private @Nullable T result;
    private @Nullable Text failure;
    private boolean done;

    Running(Object subject, Consumer<Job<T>> work) {
      this.subject = subject;
      this.work = work;
    }

    @Override
    public void run() {
      Text cause = null;
      try {
        work.accept(this);
      } catch (IllegalArgumentException e) {
        cause = Refusal.explain(e);
      } catch (RuntimeException | OutOfMemoryError e) {
        LoggerFactory.getLogger(Latest.class).error("the {} failed", name, e);
        cause = Text.of("error.engine", e);
      }
      synchronized (Latest.this) {
        failure = cause;
        done = true;
        Latest.this.notifyAll();
      }
    }

    @Override
    public void publish(T next) {
      synchronized (Latest.this) {
        result = next;
        count++;
        Latest.this.notifyAll();
      }
    }

    @Override
    public boolean isUnwanted() {
      if (Timekeeper.REAL_TIME.getAsLong() - askedAt > ABANDONED_MILLIS) {
        cancelled = true;
      }
      return cancelled;
    }
  }
}

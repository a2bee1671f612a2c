package tengen.train.selfplay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/** Threads of their own for long jobs, whose failures reach the caller as they were thrown. */
public final class Workers {
  /** A job that may read or write files. */
  public interface Job {
    void run() throws IOException;
  }

  private Workers() {}

  /** Runs the job once on each thread, and returns when all have ended. */
  public static void runOnEach(int threads, Job job) throws IOException {
    await(
        CompletableFuture.allOf(
            Stream.generate(() -> start(job)).limit(threads).toArray(CompletableFuture<?>[]::new)));
  }

  public static CompletableFuture<?> start(Job job) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            job.run();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        task -> new Thread(task, "self-play").start());
  }

  public static void await(CompletableFuture<?> started) throws IOException {
    try {
      started.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException unchecked) {
        throw unchecked.getCause();
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}

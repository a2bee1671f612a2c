package tengen.referee.run;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.records.match.GameLog;
import tengen.records.match.Manifest;

/** The directory that a run writes to, held against any other run until it is closed. */
final class ResultsDirectory implements AutoCloseable {
  private static final String LOCK_FILE = ".lock";

  private final Path path;
  private final FileChannel lock;
  private @Nullable RandomAccessFile log;

  private ResultsDirectory(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  /** The system frees the lock when its holder dies, so none is ever stale. */
  static ResultsDirectory open(Path path) throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new IOException(path + " is a file, and the results need a directory");
    }
    Files.createDirectories(path);
    FileChannel lock =
        FileChannel.open(
            path.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    boolean held = false;
    try {
      held = lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      held = false;
    } finally {
      if (!held) {
        lock.close();
      }
    }
    if (!held) {
      throw new IOException(path + " is in use by another run of tengen");
    }
    return new ResultsDirectory(path, lock);
  }

  Path path() {
    return path;
  }

  /** The manifest of the run that a directory holds; empty if there was no run. */
  static Optional<Manifest> earlierRun(Path path) throws IOException {
    if (!Files.exists(path.resolve(Manifest.FILE))) {
      Path games = path.resolve(GameLog.FILE);
      if (Files.exists(games) && Files.size(games) > 0) {
        throw new IOException(
            path + " holds games but no " + Manifest.FILE + ", so their settings are unknown");
      }
      return Optional.empty();
    }
    return Optional.of(Manifest.read(path));
  }

  /** Visits the games played so far, cuts off a torn last line and gets ready to add more. */
  void resume(GameLog.Visitor visitor) throws IOException {
    long length = GameLog.read(path, visitor);
    RandomAccessFile file = new RandomAccessFile(path.resolve(GameLog.FILE).toFile(), "rw");
    log = file;
    file.setLength(length);
    file.seek(Math.max(0, length - 1));
    if (length > 0 && file.read() != '\n') {
      file.write('\n');
    }
  }

  /** One write, with no buffer of ours in between: the game survives a kill that comes next. */
  void append(String line) throws IOException {
    if (log == null) {
      throw new IllegalStateException("resume comes before append");
    }
    try {
      log.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new IOException(
          "cannot write " + path.resolve(GameLog.FILE) + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (log != null) {
        log.close();
      }
    }
  }
}

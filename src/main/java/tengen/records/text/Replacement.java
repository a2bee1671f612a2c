package tengen.records.text;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import tengen.records.TextFiles.Content;

/**
 * Replaces a file in one step, by way of a hidden one beside it. The writer holds a lock on that,
 * so one with no lock was left by a process that was killed, and the next write there removes it.
 */
public final class Replacement {
  private static final Pattern HIDDEN = Pattern.compile("\\.tengen-[0-9a-f-]+\\.tmp");

  /** Testing a lock of this process would release it, so its files are told by their names. */
  private static final String OURS = ".tengen-" + unique() + "-";

  /** An empty file may be one that its writer is just about to lock. */
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

  private Replacement() {}

  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a directory, not a file");
    }
    try {
      if (Files.exists(file) && (!Files.isRegularFile(file) || isDescriptor(file))) {
        // A pipe or a device must be written to, not replaced.
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, APPEND))) {
          content.writeTo(out);
        }
      } else {
        replace(file, content);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + cause(e), e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    sweep(target.resolveSibling("."));
    Path hidden = target.resolveSibling(OURS + unique() + ".tmp");
    try (FileChannel channel = FileChannel.open(hidden, CREATE_NEW, WRITE)) {
      lock(channel);
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
      content.writeTo(out);
      out.flush();
      channel.force(true);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && old != null) {
        Files.setPosixFilePermissions(hidden, old.readAttributes().permissions());
      }
      Files.move(hidden, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      if (Files.exists(hidden)) {
        Files.delete(hidden);
      }
    }
  }

  /** False also where the file system has no locks: writing works there, and nothing is swept. */
  private static boolean lock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (IOException e) {
      return false;
    }
  }

  private static void sweep(Path directory) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, ".tengen-*.tmp")) {
      files.forEach(Replacement::removeIfAbandoned);
    } catch (IOException | DirectoryIteratorException e) {
      // A directory that cannot be listed may still take the file.
    }
  }

  /** Synchronized since two threads may not test one lock at once. */
  private static synchronized void removeIfAbandoned(Path file) {
    String name = String.valueOf(file.getFileName());
    if (name.startsWith(OURS)
        || !HIDDEN.matcher(name).matches()
        || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return;
    }
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      Instant due = Files.getLastModifiedTime(file).toInstant().plus(TIME_TO_LOCK);
      if ((channel.size() > 0 || due.isBefore(Instant.now())) && lock(channel)) {
        Files.delete(file);
      }
    } catch (IOException e) {
      // It is another user's, or its writer has just finished.
    }
  }

  /** A name such as /dev/stdout may lead to a log that the shell has open. */
  private static boolean isDescriptor(Path file) {
    String name = file.toAbsolutePath().normalize().toString();
    return name.matches("/dev/std(out|err)|(/dev|/proc/[^/]+)/fd/\\d+");
  }

  private static String cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "its directory does not exist";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    // The message would name the hidden file.
    return e instanceof FileSystemException refusal && refusal.getReason() != null
        ? refusal.getReason()
        : String.valueOf(e.getMessage());
  }

  private static String unique() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}

package tengen.play.guest;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.play.text.Refusal;
import tengen.records.TextFiles;
import tengen.rules.Stone;

/** The invitation and its game on disk. One process at a time has them, by a lock. */
final class InvitationFile implements AutoCloseable {
  static final int FORMAT = 1;

  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final FileChannel lock;

  /**
   * The file's content.
   *
   * @param game as a saved game, in which the guest holds the colour {@code guest}
   */
  record Stored(
      int format, Invitation invitation, Stone guest, @Nullable Proposal proposal, String game) {
    Stored {
      Objects.requireNonNull(invitation, "invitation");
      Objects.requireNonNull(guest, "guest");
      Objects.requireNonNull(game, "game");
    }
  }

  private InvitationFile(Path file, FileChannel lock) {
    this.file = file;
    this.lock = lock;
  }

  static boolean existsIn(Path state) {
    return Files.exists(path(state));
  }

  /** Takes the file in this folder of Tengen's state, whether or not there is one yet. */
  static InvitationFile take(Path state) throws IOException {
    Path folder = Files.createDirectories(path(state).getParent());
    PosixFileAttributeView access =
        Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    if (access != null) {
      access.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
    if (!isOurs(lock)) {
      lock.close();
      throw new Refusal("guest.elsewhere");
    }
    return new InvitationFile(path(state), lock);
  }

  Optional<Stored> read() throws IOException {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode content = JSON.readTree(TextFiles.read(file));
      int format = content.path("format").asInt();
      if (format > FORMAT) {
        throw new Refusal("error.version", format, FORMAT);
      }
      if (format < 1) {
        throw new Refusal("guest.damaged", file);
      }
      return Optional.of(JSON.treeToValue(content, Stored.class));
    } catch (JsonProcessingException e) {
      throw new Refusal("guest.damaged", file);
    }
  }

  boolean isOlderThan(Duration age) throws IOException {
    return Files.getLastModifiedTime(file).toInstant().plus(age).isBefore(Instant.now());
  }

  void write(Stored content) throws IOException {
    TextFiles.write(file, JSON.writeValueAsBytes(content));
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }

  /** Keeps a file that cannot be read under another name, which it returns. */
  Path setAside() throws IOException {
    return Files.move(file, file.resolveSibling("unread-" + System.currentTimeMillis() + ".json"));
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private static boolean isOurs(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  private static Path path(Path state) {
    return state.resolve("guest").resolve("invitation.json");
  }
}

package tengen.train.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Streams a self-play file: magic and version, then blocks of length, CRC-32 and payload. The first
 * block is the run's settings as text, and each later one a whole game, which from format 2 on may
 * end in branches. Bytes that are no whole block are reported and passed over, so damage costs only
 * the games that it touches.
 */
final class GameReader {
  static final int MAGIC = 'T' << 24 | 'G' << 16 | 'S' << 8 | 'P';
  static final int VERSION = 2;

  /** Of the file, and of each block. */
  static final int HEADER_BYTES = 8;

  private static final int MOST_PAYLOAD_BYTES = 1 << 15;

  private final Path path;
  private final FileChannel channel;
  private final Consumer<String> warnings;
  private final long size;
  private final ByteBuffer window = ByteBuffer.allocate(1 << 16).limit(0);
  private long windowStart;
  private long position;
  private String settings = "";

  /** Reads as far as the settings. The channel stays the caller's. */
  GameReader(Path path, FileChannel channel, Consumer<String> warnings) throws IOException {
    this.path = path;
    this.channel = channel;
    this.warnings = warnings;
    size = channel.size();
    if (wasNeverBegun()) {
      return;
    }
    ByteBuffer header = bytes(0, HEADER_BYTES);
    if (header.remaining() < HEADER_BYTES || header.getInt() != MAGIC) {
      throw new IOException(path + " is not a Tengen self-play file");
    }
    int version = header.getInt();
    if (version < 1 || version > VERSION) {
      throw new IOException(
          path
              + " has self-play format "
              + version
              + "; this Tengen reads formats 1 to "
              + VERSION);
    }
    position = HEADER_BYTES;
    ByteBuffer payload = payloadAt(position);
    if (payload != null) {
      position += HEADER_BYTES + payload.remaining();
      settings = StandardCharsets.UTF_8.decode(payload).toString();
    }
  }

  /**
   * What a crash leaves of a file whose first bytes had not reached the disk: zeros, or nothing.
   */
  private boolean wasNeverBegun() throws IOException {
    for (long at = 0; at < size; at++) {
      ByteBuffer one = bytes(at, 1);
      if (one.hasRemaining() && one.get() != 0) {
        return false;
      }
    }
    return true;
  }

  /** Empty if they were cut short or damaged. */
  String settings() {
    return settings;
  }

  /** The offset after the last whole block read. */
  long position() {
    return position;
  }

  void seek(long earlierPosition) {
    position = earlierPosition;
  }

  /** Null at the end, after which it is not called again. */
  @Nullable PlayedGame next() throws IOException {
    for (long at = position; at < size; at++) {
      ByteBuffer payload = payloadAt(at);
      int length = payload == null ? 0 : payload.remaining();
      Optional<PlayedGame> game = payload == null ? Optional.empty() : PlayedGame.of(payload);
      if (game.isPresent()) {
        warnOfGap(at, "is damaged");
        position = at + HEADER_BYTES + length;
        return game.get();
      }
    }
    warnOfGap(size, "is cut short or damaged");
    return null;
  }

  private void warnOfGap(long end, String fault) {
    if (end > position) {
      warnings.accept(
          "warning: %s %s at byte %d: dropped %d bytes that hold no whole game"
              .formatted(path, fault, position, end - position));
    }
  }

  private @Nullable ByteBuffer payloadAt(long at) throws IOException {
    ByteBuffer header = bytes(at, HEADER_BYTES);
    int length = header.remaining() < HEADER_BYTES ? 0 : header.getInt();
    if (length <= 0 || length > MOST_PAYLOAD_BYTES) {
      return null;
    }
    int checksum = header.getInt();
    ByteBuffer payload = bytes(at + HEADER_BYTES, length);
    return payload.remaining() == length && checksum(payload.duplicate()) == checksum
        ? payload
        : null;
  }

  /** A view that holds until the next call. It is shorter than asked only at the file's end. */
  private ByteBuffer bytes(long at, int length) throws IOException {
    if (at < windowStart || Math.min(size, at + length) > windowStart + window.limit()) {
      windowStart = at;
      window.clear();
      try {
        for (int read = 0; read >= 0 && window.hasRemaining(); ) {
          read = channel.read(window, at + window.position());
        }
      } catch (IOException e) {
        throw new IOException(path + " cannot be read: " + e.getMessage(), e);
      }
      window.flip();
    }
    int offset = (int) Math.min(window.limit(), at - windowStart);
    return window.slice(offset, Math.min(length, window.limit() - offset));
  }

  static int checksum(ByteBuffer payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    return (int) crc.getValue();
  }
}

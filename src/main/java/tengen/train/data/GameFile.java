package tengen.train.data;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import java.util.function.Consumer;

/** A self-play file that is open for adding games. {@link GameReader} gives the format. */
public final class GameFile implements Closeable {
  private final Path path;
  private final FileChannel channel;
  private final BitSet held = new BitSet();

  private GameFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Hands over a file's games one at a time, and tells of any bytes that it had to drop. */
  public static void read(Path path, Consumer<String> warnings, Consumer<PlayedGame> games)
      throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      GameReader reader = new GameReader(path, channel, warnings);
      for (PlayedGame game = reader.next(); game != null; game = reader.next()) {
        games.accept(game);
      }
    }
  }

  /** Whether this is a regular file that begins as a self-play file does. */
  public static boolean isOne(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (var stream = Channels.newInputStream(FileChannel.open(path))) {
      byte[] start = stream.readNBytes(Integer.BYTES);
      return start.length == Integer.BYTES && ByteBuffer.wrap(start).getInt() == GameReader.MAGIC;
    }
  }

  /** Whether {@link #append} would take this file for a run with these settings. */
  public static boolean suits(Path path, String settings) throws IOException {
    if (!Files.exists(path)) {
      return true;
    }
    try (FileChannel channel = FileChannel.open(path)) {
      GameReader reader = new GameReader(path, channel, warning -> {});
      return reader.settings().isEmpty()
          ? reader.next() == null
          : reader.settings().equals(settings);
    }
  }

  /** Opens a new file, or one that was written with the same settings. */
  public static GameFile append(Path path, String settings, Consumer<String> warnings)
      throws IOException {
    GameFile file = new GameFile(path, openLocked(path));
    try {
      file.resume(settings, warnings);
      return file;
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** Creates or opens a file that no other run may have open in this way. */
  public static FileChannel openLocked(Path path) throws IOException {
    FileChannel channel =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() == null) {
        throw new OverlappingFileLockException();
      }
      return channel;
    } catch (OverlappingFileLockException e) {
      channel.close();
      throw new IOException(path + " is in use by another run", e);
    }
  }

  private void resume(String wanted, Consumer<String> warnings) throws IOException {
    GameReader reader = new GameReader(path, channel, warnings);
    String settings = reader.settings();
    if (!settings.isEmpty() && !settings.equals(wanted)) {
      throw new IOException(path + " holds a run with other settings (" + settings + ")");
    }
    for (PlayedGame game = reader.next(); game != null; game = reader.next()) {
      held.set(game.number());
    }
    if (!settings.isEmpty()) {
      channel.truncate(reader.position()).position(reader.position());
    } else if (held.isEmpty()) {
      channel.truncate(0);
      write(ByteBuffer.allocate(8).putInt(GameReader.MAGIC).putInt(GameReader.VERSION).flip());
      writeBlock(wanted.getBytes(StandardCharsets.UTF_8));
    } else {
      throw new IOException(
          path + " is damaged in its settings: it can be trained on, but not added to");
    }
  }

  /** The numbers of the games that the file held when it was opened. */
  public BitSet held() {
    return (BitSet) held.clone();
  }

  public synchronized void add(PlayedGame game) throws IOException {
    writeBlock(game.toBytes());
  }

  private void writeBlock(byte[] payload) throws IOException {
    ByteBuffer block = ByteBuffer.allocate(GameReader.HEADER_BYTES + payload.length);
    block.putInt(payload.length).putInt(GameReader.checksum(ByteBuffer.wrap(payload)));
    write(block.put(payload).flip());
  }

  private void write(ByteBuffer bytes) throws IOException {
    try {
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + path + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}

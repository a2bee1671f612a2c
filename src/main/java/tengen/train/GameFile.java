package tengen.train;

import java.io.Closeable;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import tengen.rules.Rule;

/**
 * Self-play games on disk: magic and version, then blocks of length, CRC-32 and payload. The first
 * block is the run's settings as text, and each later one a whole game. A block cut short by a kill
 * is dropped; any other damage is an error.
 */
final class GameFile implements Closeable {
  private static final int MAGIC = 'T' << 24 | 'G' << 16 | 'S' << 8 | 'P';
  private static final int VERSION = 1;
  private static final int BLOCK_HEADER = 8;
  private static final int MOST_BLOCK_BYTES = 1 << 14;
  private static final int GAME_HEADER = 10;
  private static final int PLY_BYTES = 6;

  private final Path path;
  private final FileChannel channel;
  private final List<PlayedGame> games = new ArrayList<>();
  private String settings = "";

  private GameFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  static List<PlayedGame> read(Path path) throws IOException {
    try (GameFile file = new GameFile(path, FileChannel.open(path))) {
      file.load();
      return file.games;
    }
  }

  /** Opens a new file, or one that was written with the same settings, for adding games. */
  static GameFile append(Path path, String settings) throws IOException {
    FileChannel channel =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    GameFile file = new GameFile(path, channel);
    try {
      file.resume(settings);
      return file;
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  private void resume(String wanted) throws IOException {
    try {
      if (channel.tryLock() == null) {
        throw new OverlappingFileLockException();
      }
    } catch (OverlappingFileLockException e) {
      throw new IOException(path + " is in use by another run", e);
    }
    long end = channel.size() == 0 ? 0 : load();
    if (settings.isEmpty()) {
      channel.truncate(0).write(ByteBuffer.allocate(8).putInt(MAGIC).putInt(VERSION).flip());
      writeBlock(wanted.getBytes(StandardCharsets.UTF_8));
    } else if (settings.equals(wanted)) {
      channel.truncate(end).position(end);
    } else {
      throw new IOException(path + " holds a run with other settings (" + settings + ")");
    }
  }

  /** The games that the file held when it was opened. */
  List<PlayedGame> games() {
    return games;
  }

  synchronized void add(PlayedGame game) throws IOException {
    ByteBuffer out = ByteBuffer.allocate(GAME_HEADER + PLY_BYTES * game.moves().length);
    out.putInt(game.number()).put((byte) game.rule().code()).put((byte) game.side());
    out.put((byte) game.openingLength()).put((byte) game.result());
    out.putShort((short) game.moves().length);
    out.asShortBuffer().put(game.moves()).put(game.best()).put(game.scores());
    writeBlock(out.array());
  }

  private void writeBlock(byte[] payload) throws IOException {
    ByteBuffer block = ByteBuffer.allocate(BLOCK_HEADER + payload.length);
    block.putInt(payload.length).putInt(checksum(ByteBuffer.wrap(payload))).put(payload).flip();
    while (block.hasRemaining()) {
      channel.write(block);
    }
  }

  /** Returns the offset after the last whole block. */
  private long load() throws IOException {
    ByteBuffer in = contents();
    if (in.remaining() < 8 || in.getInt() != MAGIC) {
      throw new IOException(path + " is not a Tengen self-play file");
    }
    int version = in.getInt();
    if (version != VERSION) {
      throw new IOException(
          path + " has self-play format " + version + "; this Tengen reads format " + VERSION);
    }
    while (in.remaining() >= BLOCK_HEADER) {
      int start = in.position();
      int length = in.getInt();
      int checksum = in.getInt();
      if (length > 0 && length <= MOST_BLOCK_BYTES && length > in.remaining()) {
        return start;
      }
      try {
        ByteBuffer payload = in.slice(in.position(), length);
        if (length == 0 || checksum(payload.duplicate()) != checksum) {
          throw new IllegalArgumentException("wrong checksum");
        }
        accept(payload);
        in.position(in.position() + length);
      } catch (IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException e) {
        throw new IOException(path + " is damaged at byte " + start, e);
      }
    }
    return in.position();
  }

  private ByteBuffer contents() throws IOException {
    if (channel.size() > Integer.MAX_VALUE - 8) {
      throw new IOException(path + " is over 2 GB; split a run with --shard");
    }
    ByteBuffer in = ByteBuffer.allocate((int) channel.size());
    try {
      for (int read = 0; read >= 0 && in.hasRemaining(); ) {
        read = channel.read(in);
      }
    } catch (IOException e) {
      throw new IOException(path + " cannot be read: " + e.getMessage(), e);
    }
    return in.flip();
  }

  private void accept(ByteBuffer in) {
    if (settings.isEmpty()) {
      settings = StandardCharsets.UTF_8.decode(in).toString();
      return;
    }
    int number = in.getInt();
    Rule rule = Rule.ofCode(in.get()).orElseThrow(IllegalArgumentException::new);
    int side = in.get();
    int openingLength = in.get();
    int result = in.get();
    short[] moves = new short[in.getChar()];
    short[] best = new short[moves.length];
    short[] scores = new short[moves.length];
    in.asShortBuffer().get(moves).get(best).get(scores);
    games.add(new PlayedGame(number, rule, side, openingLength, result, moves, best, scores));
  }

  private static int checksum(ByteBuffer payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    return (int) crc.getValue();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}

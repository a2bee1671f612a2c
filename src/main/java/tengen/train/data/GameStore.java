package tengen.train.data;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * The games of some files, left on disk. It keeps only where each chunk of them starts, and deals
 * them out in heaps of random chunks, so memory does not grow with the data.
 */
public final class GameStore {
  private static final int CHUNK_LINES = 256;
  private static final int HEAP_CHUNKS = 200;
  private static final int MOST_HELD_OUT_POSITIONS = 120_000;

  private record Chunk(Path path, long start, int games) {}

  private record HeldOut(Chunk game, int positions) {}

  private final List<Chunk> chunks = new ArrayList<>();
  private final Deque<HeldOut> heldOut = new ArrayDeque<>();
  private long games;
  private long trainingLines;
  private int heldOutPositions;

  /** Reads every file through once, and shows each game to the visitor. */
  public GameStore(List<Path> files, Consumer<String> warnings, Consumer<PlayedGame> visitor)
      throws IOException {
    for (Path path : files) {
      try (FileChannel channel = FileChannel.open(path)) {
        index(path, new GameReader(path, channel, warnings), visitor);
      }
    }
  }

  private void index(Path path, GameReader reader, Consumer<PlayedGame> visitor)
      throws IOException {
    long start = reader.position();
    long gameStart = start;
    int count = 0;
    int lines = 0;
    for (PlayedGame game = reader.next(); game != null; game = reader.next()) {
      visitor.accept(game);
      games++;
      count++;
      lines += 1 + game.branches().size();
      if (game.isHeldOut()) {
        holdOut(new HeldOut(new Chunk(path, gameStart, 1), game.positions()));
      } else {
        trainingLines += 1 + game.branches().size();
      }
      gameStart = reader.position();
      if (lines >= CHUNK_LINES) {
        chunks.add(new Chunk(path, start, count));
        start = reader.position();
        count = 0;
        lines = 0;
      }
    }
    if (count > 0) {
      chunks.add(new Chunk(path, start, count));
    }
  }

  private void holdOut(HeldOut game) {
    heldOut.add(game);
    heldOutPositions += game.positions();
    while (heldOutPositions > MOST_HELD_OUT_POSITIONS) {
      heldOutPositions -= heldOut.remove().positions();
    }
  }

  public long games() {
    return games;
  }

  /** How many {@link #deal} hands over. */
  public long trainingLines() {
    return trainingLines;
  }

  /** The lines of the latest games that are never dealt. */
  public List<PlayedGame> heldOut() throws IOException {
    List<PlayedGame> lines = new ArrayList<>();
    for (HeldOut held : heldOut) {
      load(held.game(), true, lines);
    }
    return lines;
  }

  /**
   * Hands over the {@link PlayedGame#lines lines} of every training game once, in heaps of about
   * equal size.
   */
  public void deal(Random random, Consumer<List<PlayedGame>> heaps) throws IOException {
    Collections.shuffle(chunks, random);
    int count = (chunks.size() + HEAP_CHUNKS - 1) / HEAP_CHUNKS;
    for (int first = 0; first < count; first++) {
      heaps.accept(heap(first, count));
      // Java 25 would rather grow to its limit than collect the heaps that are done with.
      System.gc();
    }
  }

  private List<PlayedGame> heap(int firstChunk, int stride) throws IOException {
    List<PlayedGame> heap = new ArrayList<>();
    for (int i = firstChunk; i < chunks.size(); i += stride) {
      load(chunks.get(i), false, heap);
    }
    return heap;
  }

  private static void load(Chunk chunk, boolean heldOut, List<PlayedGame> heap) throws IOException {
    try (FileChannel channel = FileChannel.open(chunk.path())) {
      GameReader reader = new GameReader(chunk.path(), channel, warnedAlready -> {});
      reader.seek(chunk.start());
      for (int i = 0; i < chunk.games(); i++) {
        PlayedGame game = reader.next();
        if (game == null) {
          throw new IOException(chunk.path() + " has lost games since training began");
        }
        if (game.isHeldOut() == heldOut) {
          heap.addAll(game.lines());
        }
      }
    }
  }
}

package tengen.train.feed;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import tengen.train.data.PlayedGame;
import tengen.train.fit.Boards;
import tengen.train.fit.Sample;

/** Mixes samples, turns each at random, and writes them in {@link Batch batches}. */
public final class Batcher {
  /** A position's number must fit 16 bits. */
  private static final int LARGEST = 1 << 14;

  private static final int SYMMETRIES = 8;

  private final Map<Integer, Batch> batches = new HashMap<>();
  private final List<Sample> pool = new ArrayList<>();
  private final Boards boards = new Boards();
  private final int size;
  private final int poolSize;
  private final SplittableRandom random;
  private final OutputStream out;
  private long taken;

  /** The pool is how many samples wait, to be mixed with later ones. */
  public Batcher(int size, int poolSize, SplittableRandom random, OutputStream out) {
    if (size < 1 || size > LARGEST) {
      throw new IllegalArgumentException(
          "a batch must have from 1 to " + LARGEST + " positions, not " + size);
    }
    this.size = size;
    this.poolSize = poolSize;
    this.random = random;
    this.out = out;
  }

  /** Half of what comes is passed on while the pool fills, so that the reader need not wait. */
  public void add(Sample sample) {
    taken++;
    pool.add(sample);
    if (pool.size() > poolSize || random.nextBoolean()) {
      Sample drawn = pool.set(random.nextInt(pool.size()), sample);
      pool.remove(pool.size() - 1);
      PlayedGame turned = drawn.game().turned(random.nextInt(SYMMETRIES));
      addAsItIs(new Sample(turned, drawn.ply(), drawn.value()));
    }
  }

  /** How many samples {@link #add} has had. */
  public long taken() {
    return taken;
  }

  /** Neither mixed nor turned. */
  public void addAsItIs(Sample sample) {
    PlayedGame game = sample.game();
    Batch batch = batches.computeIfAbsent(game.side(), side -> new Batch());
    batch.add(sample, boards.replay(game, sample.ply()));
    if (batch.count() == size) {
      try {
        batch.moveTo(out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}

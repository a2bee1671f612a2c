package tengen.player;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import tengen.rules.Game;

/** Balanced openings from several threads, in an order that the seed alone decides. */
public final class OpeningSeries implements AutoCloseable {
  /** Some openings take many times as long as others, and the threads work on meanwhile. */
  private static final int AHEAD_PER_THREAD = 16;

  private final Supplier<BalancedOpenings> makers;
  private final BalancedOpenings given;
  private final SplittableRandom seeds;
  private final SplittableRandom spareSeeds;
  private final ExecutorService pool;
  private final Deque<CompletableFuture<Game>> coming = new ArrayDeque<>();
  private int unordered;

  /** Each maker must have an engine of its own that has searched nothing yet. */
  public OpeningSeries(Supplier<BalancedOpenings> makers, long seed, int count, int threads) {
    this.makers = makers;
    this.given = makers.get();
    this.seeds = new SplittableRandom(seed);
    this.spareSeeds = seeds.split();
    this.pool = Executors.newFixedThreadPool(threads);
    this.unordered = count;
    while (unordered > 0 && coming.size() < AHEAD_PER_THREAD * threads) {
      order();
    }
  }

  public boolean hasNext() {
    return !coming.isEmpty();
  }

  /** An opening that is no turn or mirror image of an earlier one. */
  public Game next() {
    if (unordered > 0) {
      order();
    }
    Game opening = coming.remove().join();
    return given.admit(opening) ? opening : given.next(spareSeeds);
  }

  private void order() {
    SplittableRandom random = seeds.split();
    coming.add(CompletableFuture.supplyAsync(() -> makers.get().next(random), pool));
    unordered--;
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}

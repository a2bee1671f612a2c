package tengen.train.selfplay;

import java.util.BitSet;
import java.util.Locale;
import java.util.function.Consumer;
import tengen.train.data.PlayedGame;

/** Hands the numbers of a shard's missing games to its threads, and tells how far they are. */
public final class Backlog {
  private static final long REPORT_NANOS = 20_000_000_000L;

  private final int games;
  private final int shards;
  private final BitSet held;
  private final Consumer<String> progress;
  private final long share;
  private final long start = System.nanoTime();
  private long reported = start;
  private long next;
  private long done;
  private long positions;

  public Backlog(int games, int shard, int shards, BitSet held, Consumer<String> progress) {
    this.games = games;
    this.shards = shards;
    this.held = held;
    this.progress = progress;
    next = shard - 1;
    share = Math.max(0, ((long) games + shards - shard) / shards);
    done = held.stream().filter(number -> number < games && number % shards == shard - 1).count();
  }

  /** Negative when none is left. */
  public synchronized int take() {
    while (next < games && held.get((int) next)) {
      next += shards;
    }
    long number = next;
    next += shards;
    return number < games ? (int) number : -1;
  }

  public synchronized void finished(PlayedGame game) {
    done++;
    positions += game.positions();
    if (System.nanoTime() - reported > REPORT_NANOS) {
      report();
    }
  }

  public synchronized boolean isDone() {
    return done == share;
  }

  public synchronized void report() {
    reported = System.nanoTime();
    progress.accept(
        String.format(
            Locale.ROOT,
            "games %d of %d; %d new positions, %.0f a second",
            done,
            share,
            positions,
            positions * 1e9 / Math.max(1, reported - start)));
  }
}

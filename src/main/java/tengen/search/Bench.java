package tengen.search;

import java.util.List;
import tengen.eval.KernelChoice;
import tengen.eval.Network;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * A fixed piece of search over every rule.
 *
 * @param signature a hash of every depth, score and move, which changes only if the search does
 */
public record Bench(long nodes, long millis, long signature) {
  private static final long HASH_BYTES = 16 << 20;

  private static final List<Position> POSITIONS =
      List.of(
          position(Rule.FREESTYLE, 15, "i15g11f13f12g13f14e12l14"),
          position(Rule.FREESTYLE, 15, "n11i10m11l11l12k12k13n10j13i13m13m12j11j12k11j10"),
          position(Rule.FREESTYLE, 20, "q3r4l6r6p6q7r7p4"),
          position(Rule.FREESTYLE, 20, "a7a10g10f8c4c5c7e8e7e9g8d7f9e10g7g6"),
          position(Rule.STANDARD, 15, "f15f14c12h14i14d14e14e11"),
          position(Rule.STANDARD, 15, "o3l2l5k5l6l7j6k6k7i5j5j8k3j3i8i6"),
          position(Rule.RENJU, 15, "j10j9i10k10m9j7k8i9"),
          position(Rule.RENJU, 15, "n13o15m15o11m14o8l11l13m13k10k12j13j12l12i13m11"),
          position(Rule.CARO, 15, "o10n14n9l13k11k13j13l11"),
          position(Rule.CARO5, 15, "a13d14e13e11f11e9d12g10c11f14c12c13e10d9c9d11"));

  private static Position position(Rule rule, int side, String moves) {
    return Position.of(rule, Size.square(side), Pos.parse(moves));
  }

  /** Waits for the fastest kernels to be compiled, and names them. */
  public static String warmKernels() {
    return KernelChoice.settled(Network.builtIn()).name();
  }

  /** Searches each position from an empty table. */
  public static Bench run(long nodesEach, int depth, int threads) {
    Engine engine = new Engine(HASH_BYTES);
    engine.setThreads(threads);
    SearchLimits limits = SearchLimits.NONE.withNodes(nodesEach).withDepth(depth);
    long nodes = 0;
    long nanos = 0;
    long signature = 0;
    for (Position position : POSITIONS) {
      engine.prepare(position.rule(), position.grid().size());
      engine.clear();
      long start = System.nanoTime();
      SearchResult result = engine.search(position, limits, SearchObserver.NONE);
      nanos += System.nanoTime() - start;
      nodes += result.nodes();
      for (long fact : new long[] {result.nodes(), result.depth(), result.score()}) {
        signature = signature * 1_000_003 + fact;
      }
      signature = signature * 1_000_003 + result.best().moves().hashCode();
    }
    return new Bench(nodes, nanos / 1_000_000, signature);
  }

  public long nodesPerSecond() {
    return nodes * 1000 / Math.max(1, millis);
  }
}

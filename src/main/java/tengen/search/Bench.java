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
          position(Rule.FREESTYLE, 15, "c5e6d8f4g7"),
          position(Rule.FREESTYLE, 15, "h8h9j10i9j9j8k7i7i8g9f9g10"),
          position(Rule.FREESTYLE, 20, "d15f14e12c13g16f17"),
          position(Rule.FREESTYLE, 20, "r4p5q7o3n6o6o7"),
          position(Rule.STANDARD, 15, "k3j5l6h4i7k8"),
          position(Rule.STANDARD, 15, "h8i9f6g7g9i7f10e11"),
          position(Rule.RENJU, 15, "h8h9h6i10g8i8i9j9"),
          position(Rule.RENJU, 15, "e11f9c10g12d8"),
          position(Rule.CARO, 15, "h8i9j8g7i7"),
          position(Rule.CARO5, 15, "f6g8h6e7g5i6"));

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

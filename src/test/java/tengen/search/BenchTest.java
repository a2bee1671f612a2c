package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tengen.board.Board;
import tengen.eval.KernelChoice;
import tengen.eval.Kernels;
import tengen.eval.Network;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

class BenchTest {
  /** What {@code tengen bench --nodes 10000} prints. A commit that changes it gives its match. */
  private static final String SIGNATURE = "706490f5ed3d5b62";

  @Test
  void theSignatureIsPinned() {
    assertEquals(SIGNATURE, Long.toHexString(Bench.run(10_000, 0, 1).signature()));
  }

  /** On the scalar kernels: vectors are boxed until the compiler has got to them. */
  @Test
  void aNodeAllocatesNothing() {
    Board board = Board.of(Position.of(Rule.RENJU, Size.square(15), Pos.parse("e11f9c10g12d8")));
    Searcher searcher =
        new Searcher(
            board,
            Network.builtIn(),
            new TranspositionTable(1 << 20),
            new BusyMoves(),
            new History(new Parameters(Map.of())));
    Kernels scalar = KernelChoice.scalar();
    searcher.evaluator.use(scalar);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    for (int cell : new int[] {110, 111}) {
      searcher.counter.start(
          System.nanoTime(), SearchLimits.NONE.withNodes(50_000), SearchObserver.NONE);
      searcher.start();
      allocated = -threads.getCurrentThreadAllocatedBytes();
      searcher.searchMove(cell, -Score.INFINITE, Score.INFINITE, 40 * Parameters.PLY, -1, 0, false);
      allocated += threads.getCurrentThreadAllocatedBytes();
    }
    assertEquals(50_000, searcher.counter.nodes());
    assertTrue(allocated < 5000, allocated + " bytes");
  }
}

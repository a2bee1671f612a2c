package tengen.eval;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** Each benchmark adds one stage to the one before, over every candidate of a middle game. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class EvaluatorBenchmark {
  @Param({"vector", "scalar"})
  public String path;

  private final Board board =
      Board.of(
          Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse("h8h9j10i9j9j8k7i7i8g9f9g10")));
  private final ForcedMoves forced = new ForcedMoves(board);
  private final Accumulator accumulator = new Accumulator(board, Network.builtIn());
  private final Evaluator evaluator = new Evaluator(board, Network.builtIn());
  private final int[] moves = new int[225];
  private final int[] replies = new int[225];
  private final int[] logits = new int[225];
  private final int count = forced.candidates(moves, 0);
  private Kernels kernels;
  private int next;

  @Setup
  public void start() {
    kernels = path.equals("vector") ? KernelChoice.vector().orElseThrow() : KernelChoice.scalar();
    evaluator.use(kernels);
    evaluator.value();
    accumulator.sync(kernels);
    board.play(moves[0]);
  }

  @Benchmark
  public long undoAndMove() {
    board.undo();
    next = next + 1 == count ? 0 : next + 1;
    board.play(moves[next]);
    return board.hash();
  }

  @Benchmark
  public int update() {
    undoAndMove();
    return accumulator.sync(kernels);
  }

  @Benchmark
  public float value() {
    undoAndMove();
    return evaluator.value();
  }

  @Benchmark
  public int valueAndPolicy() {
    value();
    evaluator.policy(replies, forced.candidates(replies, 0), logits);
    return logits[0];
  }
}

package tengen.eval;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import tengen.board.Board;
import tengen.board.ForcedMoves;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * Picks the fastest kernels. Vector code runs some hundred times slower than scalar until it is
 * compiled, so a background thread exercises it and switches over once it has become the faster.
 */
public final class KernelChoice {
  /** Set this system property to {@code scalar} to keep the Vector API out. */
  private static final String PROPERTY = "tengen.kernels";

  /** Rounds after which vectors are taken to have no compiler support here. */
  private static final int MOST_ROUNDS = 4000;

  /**
   * The launchers' flags have the kernels compiled by now, so that they never pay for the check.
   */
  private static final int COMPILER_CHECK_ROUND = 60;

  private static final int OPTIMISING_TIER = 4;
  private static final int ROUND_MOVES = 12;

  /** Enough that every kernel has been compiled, so that a search never waits for one. */
  private static final int WINS_NEEDED = 30;

  private static final Kernels SCALAR = new ScalarKernels();
  private static final AtomicReference<Kernels> FASTEST = new AtomicReference<>(SCALAR);
  private static final AtomicBoolean STARTED = new AtomicBoolean();
  private static final AtomicInteger ROUNDS = new AtomicInteger();
  private static final CountDownLatch SETTLED = new CountDownLatch(1);

  private KernelChoice() {}

  public static Kernels scalar() {
    return SCALAR;
  }

  /** The vector kernels, compiled or not; empty where the module is missing. */
  public static Optional<Kernels> vector() {
    if ("scalar".equals(System.getProperty(PROPERTY)) || !VectorModule.load()) {
      return Optional.empty();
    }
    try {
      Class<?> type = Class.forName("tengen.eval.VectorKernels");
      return Optional.of((Kernels) type.getDeclaredConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty();
    }
  }

  /** The fastest kernels at this moment. */
  public static Kernels fastest() {
    return Objects.requireNonNull(FASTEST.get());
  }

  /** Starts the warm-up, once in a process. */
  public static void warmUp(Network network) {
    if (STARTED.compareAndSet(false, true)) {
      Thread thread = new WarmUp(network);
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Waits for the warm-up to end, and returns its choice. */
  public static Kernels settled(Network network) {
    warmUp(network);
    try {
      SETTLED.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return fastest();
  }

  /** The rounds of the warm-up so far. */
  static int rounds() {
    return ROUNDS.get();
  }

  private static final class WarmUp extends Thread {
    private final Network network;

    WarmUp(Network network) {
      super("kernel-warm-up");
      this.network = network;
    }

    @Override
    public void run() {
      try {
        Optional<Kernels> vector = vector();
        if (vector.isPresent() && overtakesScalar(vector.get())) {
          FASTEST.set(vector.get());
        }
      } catch (RuntimeException | LinkageError | InterruptedException e) {
        // The scalar kernels give the same results, and a stack trace would forfeit the game.
        FASTEST.set(SCALAR);
      } finally {
        SETTLED.countDown();
      }
    }

    private boolean overtakesScalar(Kernels vector) throws InterruptedException {
      Board board = new Board(Rule.FREESTYLE, Size.square(15));
      Evaluator evaluator = new Evaluator(board, network);
      int wins = 0;
      while (rounds() < MOST_ROUNDS && wins < WINS_NEEDED) {
        int round = ROUNDS.getAndIncrement();
        if (round == COMPILER_CHECK_ROUND && wins < WINS_NEEDED / 4 && !hasOptimisingCompiler()) {
          return false;
        }
        long scalarNanos = time(board, evaluator, SCALAR, round);
        boolean won = time(board, evaluator, vector, round) < scalarNanos;
        wins = won ? wins + 1 : wins / 2;
        if (!won) {
          // Leaves the core to the compiler, which is what this loop is waiting for.
          Thread.sleep(1);
        }
      }
      return wins == WINS_NEEDED;
    }

    /** Only that compiler makes vectors fast. A JVM that does not say is taken to have one. */
    private static boolean hasOptimisingCompiler() {
      try {
        HotSpotDiagnosticMXBean jvm =
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return Boolean.parseBoolean(jvm.getVMOption("UseCompiler").getValue())
            && Integer.parseInt(jvm.getVMOption("TieredStopAtLevel").getValue()) >= OPTIMISING_TIER;
      } catch (RuntimeException | LinkageError e) {
        return true;
      }
    }

    /** Real positions, so that the compiler sees the loop counts that a search will have. */
    private static long time(Board board, Evaluator evaluator, Kernels kernels, int seed) {
      SplittableRandom random = new SplittableRandom(seed);
      ForcedMoves moves = new ForcedMoves(board);
      int[] cells = new int[board.emptyCount()];
      int[] logits = new int[cells.length];
      evaluator.use(kernels);
      long start = System.nanoTime();
      board.play(random.nextInt(cells.length));
      while (board.ply() < ROUND_MOVES) {
        int count = moves.candidates(cells, 0);
        evaluator.value();
        evaluator.policy(cells, 1 + random.nextInt(count), logits);
        board.play(cells[random.nextInt(count)]);
      }
      long nanos = System.nanoTime() - start;
      while (board.ply() > 0) {
        board.undo();
      }
      evaluator.value();
      return nanos;
    }
  }
}

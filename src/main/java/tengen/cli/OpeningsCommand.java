package tengen.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.eval.Network;
import tengen.player.BalancedOpenings;
import tengen.player.OpeningSeries;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.search.Engine;

@Command(
    name = "openings",
    description = "Print balanced openings in pos notation, no two alike under symmetry.",
    showDefaultValues = true)
final class OpeningsCommand implements Callable<Integer> {
  /** All are kept in memory, to tell a new one from a repeat. */
  private static final int MOST_OPENINGS = 1_000_000;

  private static final long HASH_BYTES = 2 << 20;
  private static final int MOST_THREADS = 256;

  @Option(names = "--rule", description = "freestyle, standard, renju, caro or caro5.")
  private Rule rule = Rule.FREESTYLE;

  @Option(names = "--size", paramLabel = "N", description = "The side of the board.")
  private int size = 15;

  @Option(names = "--count", paramLabel = "N", description = "How many.")
  private int count = 100;

  @Option(names = "--seed", paramLabel = "N", description = "Decides them all.")
  private long seed = 1;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The longest search that each must pass; more is fairer and slower.")
  private long nodes = 64_000;

  @Option(names = "--threads", paramLabel = "N", description = "They do not change the openings.")
  private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  @Mixin private NetworkOption network = new NetworkOption();

  @Mixin private RowsOption rows = new RowsOption();

  @Override
  public Integer call() throws IOException {
    if (count < 1 || count > MOST_OPENINGS) {
      throw new IllegalArgumentException(
          "--count must be from 1 to " + MOST_OPENINGS + ", not " + count);
    }
    if (nodes < 1) {
      throw new IllegalArgumentException("--nodes must be 1 or more, not " + nodes);
    }
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException(
          "--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
    Size board = Size.square(size);
    Network judge = network.orBuiltIn();
    Supplier<BalancedOpenings> makers =
        () -> new BalancedOpenings(new Engine(HASH_BYTES, judge), rule, board, nodes);
    try (OpeningSeries openings = new OpeningSeries(makers, seed, count, threads)) {
      while (openings.hasNext()) {
        System.out.println(rows.rows().names(openings.next().moves(), board, ""));
        if (System.out.checkError()) {
          throw new IOException("cannot write the openings: the output is closed or full");
        }
      }
    }
    return 0;
  }
}

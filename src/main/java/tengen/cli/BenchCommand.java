package tengen.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tengen.eval.Network;
import tengen.search.Bench;

@Command(
    name = "bench",
    description = "Search ten fixed positions; print nodes per second and a signature.",
    showDefaultValues = true)
final class BenchCommand implements Callable<Integer> {
  private static final long WARM_UP_NODES = 150_000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes for each position.")
  private long nodes = 400_000;

  @Option(names = "--depth", paramLabel = "N", description = "Search to this depth instead.")
  private int depth;

  @Option(names = "--threads", paramLabel = "N", description = "Only one repeats exactly.")
  private int threads = 1;

  @Override
  public Integer call() {
    if (nodes < 1 || depth < 0 || threads < 1 || threads > 256) {
      throw new IllegalArgumentException(
          "--nodes and --depth must be positive, and --threads from 1 to 256");
    }
    System.out.println("network: " + Network.builtIn().origin());
    System.out.println("kernels: " + Bench.warmKernels());
    Bench.run(Math.min(nodes, WARM_UP_NODES), 0, threads);
    Bench bench = Bench.run(depth > 0 ? 0 : nodes, depth, threads);
    System.out.println("nodes: " + bench.nodes());
    System.out.println("time: " + bench.millis() + " ms");
    System.out.println("nodes per second: " + bench.nodesPerSecond());
    System.out.println("signature: " + Long.toHexString(bench.signature()));
    return 0;
  }
}

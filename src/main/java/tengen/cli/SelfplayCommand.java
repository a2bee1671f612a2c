package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.rules.Rule;
import tengen.train.League;
import tengen.train.Selfplay;

@Command(
    name = "selfplay",
    description = "Play node-limited games to train on. The same command again resumes.",
    showDefaultValues = true)
final class SelfplayCommand implements Callable<Integer> {
  @Option(names = "--out", paramLabel = "FILE", description = "The file of games.")
  private Path out = Path.of("selfplay.games");

  @Option(names = "--games", paramLabel = "N", description = "Games in the run, over all shards.")
  private int games = 10_000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a move, on average.")
  private long nodes = 2000;

  @Option(
      names = "--branches",
      paramLabel = "N",
      description = "Positions inside each search to learn from too, on average.")
  private int branches = 4;

  @Option(names = "--seed", paramLabel = "N", description = "Decides every game.")
  private long seed = 1;

  @Option(names = "--shard", paramLabel = "I/N", description = "Play only this share of the games.")
  private String shard = "1/1";

  @Option(names = "--threads", paramLabel = "N", description = "Games at once.")
  private int threads = 1;

  @Option(names = "--rule", description = "One rule, instead of a mix of all at sizes 15 and 20.")
  private @Nullable Rule rule;

  @Option(names = "--size", paramLabel = "N", description = "One size, instead of the mix.")
  private @Nullable Integer size;

  @Mixin private NetworkOption network = new NetworkOption();

  @Override
  public Integer call() throws IOException {
    if (games < 1) {
      throw new IllegalArgumentException("--games must be 1 or more, not " + games);
    }
    SelfplayShard share = SelfplayShard.parse(shard);
    List<League> leagues =
        League.MIX.stream()
            .map(mixed -> new League(rule == null ? mixed.rule() : rule, side(mixed)))
            .toList();
    new Selfplay(network.orBuiltIn(), leagues, nodes, seed, share.index(), share.count(), branches)
        .run(out, games, threads, System.out::println);
    return 0;
  }

  private int side(League mixed) {
    return size != null ? size : rule == null ? mixed.side() : 15;
  }
}

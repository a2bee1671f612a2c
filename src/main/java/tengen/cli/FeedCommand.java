package tengen.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tengen.train.Feed;
import tengen.train.fit.Blueprint;

@Command(
    name = "feed",
    hidden = true,
    description = "Write what the GPU's trainer reads. It is private to that trainer.")
final class FeedCommand implements Callable<Integer> {
  enum Source {
    BLUEPRINT,
    TRAINING,
    HELD_OUT,
    SEARCHED
  }

  @Parameters(index = "0", paramLabel = "SOURCE", description = "${COMPLETION-CANDIDATES}")
  private Source source = Source.BLUEPRINT;

  @Parameters(index = "1..*", paramLabel = "GAMES", description = "Files from tengen selfplay.")
  private List<Path> games = new ArrayList<>();

  @Mixin private NetworkOption network = new NetworkOption();

  @Option(names = "--batch", paramLabel = "N", description = "Positions in each.")
  private int batch = 1024;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the games and the order.")
  private long seed = 1;

  @Option(names = "--shard", paramLabel = "I/N", description = "Only this share of the games.")
  private String shard = "1/1";

  @Override
  public Integer call() throws IOException {
    SelfplayShard share = SelfplayShard.parse(shard);
    // System.out would swallow the error that ends an endless source.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    Feed feed = new Feed(batch, seed, out);
    switch (source) {
      case BLUEPRINT -> new ObjectMapper().writeValue(out, Blueprint.of(network.orBuiltIn()));
      case TRAINING -> feed.training(games, share.index(), share.count(), System.err::println);
      case HELD_OUT -> feed.heldOut(games, System.err::println);
      case SEARCHED -> feed.searched(network.orBuiltIn());
    }
    return 0;
  }
}

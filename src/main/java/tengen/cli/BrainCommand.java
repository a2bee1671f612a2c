package tengen.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The brain's full command line. {@link Main} starts the usual forms without it. */
@Command(
    name = "brain",
    description = "Speak the Gomocup protocol on standard input and output, as pbrain-tengen does.")
final class BrainCommand implements Runnable {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Vary the choice among nearly equal moves; 0, the default, does not.")
  private long seed;

  @Option(
      names = "--log",
      paramLabel = "FILE",
      description = "Append the conversation to this file. TENGEN_LOG=FILE does the same.")
  private @Nullable Path log;

  @Option(names = "--force-utf8", description = "Ignored; Yixin-Board passes it.")
  private boolean forceUtf8;

  @Mixin private NetworkOption network = new NetworkOption();

  @Override
  public void run() {
    if (log != null) {
      LogFile.choose(log.toString());
    }
    Main.serveBrain(seed, network.file().map(Path::toString).orElse(null));
  }
}

package tengen.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.search.Engine;
import tengen.search.Tunable;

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

  @Option(
      names = "--parameters",
      description = "Print the search's numbers as a file for tengen tune, and exit.")
  private boolean parameters;

  @Override
  public void run() {
    if (parameters) {
      for (Tunable number : Engine.parameters()) {
        System.out.printf(
            Locale.ROOT,
            "[[parameter]]%nname = \"%s\"%nstart = %d%nmin = %d%nmax = %d%nstep = %d%n%n",
            number.name(),
            number.standard(),
            number.least(),
            number.most(),
            number.step());
      }
      return;
    }
    if (log != null) {
      LogFile.choose(log.toString());
    }
    Main.serveBrain(seed, network.file().map(Path::toString).orElse(null));
  }
}

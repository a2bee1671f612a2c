package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tengen.referee.run.Entries;
import tengen.referee.run.Tuner;

@Command(
    name = "tune",
    description = "Fit a brain's numeric INFO options by SPSA, and test the result.",
    sortOptions = false,
    customSynopsis = "tengen tune FILE --engine CMD [--with KEY=VALUE]... [OPTIONS]",
    footer = {
      "",
      "FILE has the settings of a match, and a table for each option:",
      "  [[parameter]]",
      "  name = \"margin\"",
      "  start = 150",
      "  min = 0",
      "  max = 400"
    })
final class TuneCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "The parameters in TOML. Options override it.")
  @Nullable Path file;

  @Mixin(name = RunOptions.MIXIN)
  RunOptions options = new RunOptions();

  @Option(names = "--games", paramLabel = "N", description = "Games to tune by (default 2000).")
  @Nullable String games;

  @Option(
      names = "--final-games",
      paramLabel = "N",
      description = "Games of the result against the start (default 200).")
  @Nullable String finalGames;

  @Option(
      names = "--rate",
      paramLabel = "X",
      description = "Scales how far a trial shifts the values (default 1).")
  @Nullable String rate;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the trials (default 1).")
  @Nullable String seed;

  @Override
  public Integer call() throws IOException {
    CommandSpec command = Objects.requireNonNull(spec);
    Tuner.tune(options.fill(Entries.forTuning(), file, command), command.commandLine().getOut());
    return 0;
  }
}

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
import tengen.referee.run.Run;

@Command(
    name = "match",
    description = "Referee a match or tournament between Gomocup brains.",
    sortOptions = false,
    customSynopsis =
        "tengen match [FILE] --engine CMD [--with KEY=VALUE]... --engine CMD [OPTIONS]")
final class MatchCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A tournament in TOML. Options override it, and engines are added to it.")
  @Nullable Path file;

  @Mixin(name = RunOptions.MIXIN)
  RunOptions options = new RunOptions();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games for each pairing (default 10; with --sprt at most 100000).")
  @Nullable String games;

  @Option(names = "--gauntlet", description = "The first engine meets the rest; no round robin.")
  boolean gauntlet;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description = "Stop once the first engine is shown to be ELO0 or ELO1 above the second.")
  @Nullable String sprt;

  @Option(
      names = "--alpha",
      paramLabel = "P",
      description = "The chance that the test accepts ELO1 wrongly (default 0.05).")
  @Nullable String alpha;

  @Option(
      names = "--beta",
      paramLabel = "P",
      description = "The chance that it accepts ELO0 wrongly (default 0.05).")
  @Nullable String beta;

  @Option(
      names = "--sprt-model",
      paramLabel = "NAME",
      description = "The Elo of --sprt: logistic (default) or normalised.")
  @Nullable String sprtModel;

  @Option(names = "--shard", paramLabel = "I/N", description = "Play share I of N, from 1.")
  @Nullable String shard;

  @Override
  public Integer call() throws IOException {
    CommandSpec command = Objects.requireNonNull(spec);
    Run.playMatch(options.fill(Entries.forMatch(), file, command), command.commandLine().getOut());
    return 0;
  }
}

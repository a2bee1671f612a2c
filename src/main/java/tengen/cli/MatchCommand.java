package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Stack;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tengen.referee.Match;

/** Each option reaches {@link Match} under its own name, which is also its key in a TOML file. */
@Command(
    name = "match",
    description = "Referee a match or tournament between Gomocup brains.",
    sortOptions = false,
    customSynopsis =
        "tengen match [FILE] --engine CMD [--with KEY=VALUE]... --engine CMD [OPTIONS]")
final class MatchCommand implements Callable<Integer> {
  private final List<Consumer<Match>> engineSteps = new ArrayList<>();

  @Spec @Nullable CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A tournament in TOML. Options override it, and engines are added to it.")
  @Nullable Path file;

  @Option(
      names = "--engine",
      paramLabel = "CMD",
      parameterConsumer = InOrder.class,
      description = "A brain: its program and arguments, with quotes for spaces. Give two or more.")
  @Nullable String engine;

  @Option(
      names = "--with",
      paramLabel = "KEY=VALUE",
      parameterConsumer = InOrder.class,
      description =
          "A setting for the engine before it: name, dir, turn-time, match-time, increment, nodes,"
              + " depth, memory, info, or replay-forfeits (how often to replay a game that it"
              + " forfeits).")
  @Nullable String with;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "freestyle (default), standard, renju, caro or caro5.")
  @Nullable String rule;

  @Option(names = "--size", paramLabel = "N", description = "The board's side (default 15).")
  @Nullable String size;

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
      names = "--openings",
      paramLabel = "FILE",
      description = "In pos or offset notation; 'none' for an empty board (default: built in).")
  @Nullable String openings;

  @Option(names = "--opening-rule", paramLabel = "NAME", description = "fixed (default) or swap2.")
  @Nullable String openingRule;

  @Option(
      names = "--move-cap",
      paramLabel = "N",
      description = "Draw at this many stones; 0 for never (default: 200 in renju, else 0).")
  @Nullable String moveCap;

  @Option(
      names = "--turn-time",
      paramLabel = "MS",
      description = "For a move (default: the match time; 30000 with nodes or depth; else 1000).")
  @Nullable String turnTime;

  @Option(
      names = "--match-time",
      paramLabel = "MS",
      description = "For a game (default: no limit).")
  @Nullable String matchTime;

  @Option(names = "--increment", paramLabel = "MS", description = "Added after each move.")
  @Nullable String increment;

  @Option(
      names = "--tolerance",
      paramLabel = "MS",
      description = "By how much either time may be passed (default 1000).")
  @Nullable String tolerance;

  @Option(
      names = "--start-time",
      paramLabel = "MS",
      description = "From launch to OK, off the clocks (default 10000).")
  @Nullable String startTime;

  @Option(names = "--nodes", paramLabel = "N", description = "Sent as INFO max_node.")
  @Nullable String nodes;

  @Option(names = "--depth", paramLabel = "N", description = "Sent as INFO max_depth.")
  @Nullable String depth;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "For a brain and its children; 0 for no limit (default 350).")
  @Nullable String memory;

  @Option(names = "--info", paramLabel = "'KEY VALUE'", description = "An extra INFO line.")
  List<String> info = new ArrayList<>();

  @Option(names = "--suspend", description = "Suspend each brain between its moves.")
  boolean suspend;

  @Option(names = "--fresh", description = "Start new processes for every game.")
  boolean fresh;

  @Option(names = "--concurrency", paramLabel = "N", description = "Games at once (default 1).")
  @Nullable String concurrency;

  @Option(names = "--shard", paramLabel = "I/N", description = "Play share I of N, from 1.")
  @Nullable String shard;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Keep games.jsonl and report.html here; the same command again resumes.")
  @Nullable String out;

  @Override
  public Integer call() throws IOException {
    CommandSpec command = Objects.requireNonNull(spec);
    Match match = new Match();
    if (file != null) {
      match.read(file);
    }
    engineSteps.forEach(step -> step.accept(match));
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
      if (option.parameterConsumer() == null) {
        Object value = option.getValue();
        for (Object item : value instanceof List<?> items ? items : List.of(value)) {
          match.set(option.longestName().substring(2), item.toString());
        }
      }
    }
    match.play(command.commandLine().getOut());
    return 0;
  }

  /** Keeps --engine and --with in the order given, since each --with belongs to an engine. */
  static final class InOrder implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> args, ArgSpec arg, CommandSpec command) {
      String name = ((OptionSpec) arg).longestName();
      boolean isEngine = name.equals("--engine");
      String value = args.isEmpty() ? "--" : args.pop();
      int equals = value.indexOf('=');
      if (value.startsWith("--") || (!isEngine && equals < 0)) {
        throw new ParameterException(command.commandLine(), name + " needs " + arg.paramLabel());
      }
      ((MatchCommand) command.userObject())
          .engineSteps.add(
              isEngine
                  ? match -> match.addEngine(value)
                  : match ->
                      match.setForLastEngine(
                          value.substring(0, equals), value.substring(equals + 1)));
    }
  }
}

package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Stack;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import tengen.referee.run.Entries;

/** What match and tune share. An option's name is also its key in a TOML file. */
final class RunOptions {
  /** The name under which a command holds these. */
  static final String MIXIN = "run";

  private final List<Consumer<Entries>> engineSteps = new ArrayList<>();

  @Option(
      names = "--engine",
      paramLabel = "CMD",
      parameterConsumer = InOrder.class,
      description = "A brain: its program and arguments, with quotes for spaces.")
  @Nullable String engine;

  @Option(
      names = "--with",
      paramLabel = "KEY=VALUE",
      parameterConsumer = InOrder.class,
      description =
          "A setting for the engine before it: name, dir, turn-time, match-time, increment, nodes,"
              + " depth, memory, info, pause, line-end, end-time, or replay-forfeits (how often to"
              + " replay a game that it forfeits).")
  @Nullable String with;

  @Option(
      names = "--rule",
      paramLabel = "RULE",
      description = "freestyle (default), standard, renju, caro or caro5.")
  @Nullable String rule;

  @Option(names = "--size", paramLabel = "N", description = "The board's side (default 15).")
  @Nullable String size;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "In pos or offset notation; 'none' for an empty board (default: built in).")
  @Nullable String openings;

  @Mixin RowsOption rows = new RowsOption();

  @Option(
      names = "--shuffle",
      paramLabel = "SEED",
      description = "Play the openings in a random order.")
  @Nullable String shuffle;

  @Option(names = "--symmetry", description = "Turn and mirror the openings, anew each time round.")
  boolean symmetry;

  @Option(names = "--opening-rule", paramLabel = "NAME", description = "fixed (default) or swap2.")
  @Nullable String openingRule;

  @Option(
      names = "--move-cap",
      paramLabel = "N",
      description = "Draw at this many stones; 0 for never (default: 200 in renju, else 0).")
  @Nullable String moveCap;

  @Option(
      names = "--win-score",
      paramLabel = "N|mate",
      description = "End a game when both engines score it this clear.")
  @Nullable String winScore;

  @Option(
      names = "--win-moves",
      paramLabel = "N",
      description = "For so many moves each (default 2).")
  @Nullable String winMoves;

  @Option(
      names = "--draw-score",
      paramLabel = "N",
      description = "Draw a game when both engines score it this level.")
  @Nullable String drawScore;

  @Option(
      names = "--draw-moves",
      paramLabel = "N",
      description = "For so many moves each (default 10).")
  @Nullable String drawMoves;

  @Option(
      names = "--draw-after",
      paramLabel = "N",
      description = "With so many stones on the board (default 80).")
  @Nullable String drawAfter;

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

  @Option(
      names = "--end-time",
      paramLabel = "MS",
      description = "From END until a brain is killed (default 5000).")
  @Nullable String endTime;

  @Option(
      names = "--pause",
      paramLabel = "MS",
      description = "From a reply to the next command, off the clocks.")
  @Nullable String pause;

  @Option(
      names = "--line-end",
      paramLabel = "NAME",
      description = "lf, crlf, or auto (default): whichever works.")
  @Nullable String lineEnd;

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

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Keep games.jsonl and report.html here; the same command again resumes.")
  @Nullable String out;

  @Option(names = "--keep-search", description = "Record depth, nodes and line for each move.")
  boolean keepSearch;

  @Option(names = "--log", description = "Keep every conversation in DIR/conversations.log.")
  boolean log;

  @Option(names = "--watch", description = "Serve the report on this machine as it grows.")
  boolean watch;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port for --watch (default: any free one).")
  @Nullable String port;

  /** Enters the file, then the engines, then every option of the command that was given. */
  Entries fill(Entries entries, @Nullable Path file, CommandSpec command) throws IOException {
    if (file != null) {
      entries.read(file);
    }
    engineSteps.forEach(step -> step.accept(entries));
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
      if (option.parameterConsumer() == null) {
        Object value = option.getValue();
        for (Object item : value instanceof List<?> items ? items : List.of(value)) {
          entries.set(option.longestName().substring(2), item.toString());
        }
      }
    }
    return entries;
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
      ((RunOptions) Objects.requireNonNull(command.mixins().get(MIXIN)).userObject())
          .engineSteps.add(
              isEngine
                  ? entries -> entries.addEngine(value)
                  : entries ->
                      entries.setForLastEngine(
                          value.substring(0, equals), value.substring(equals + 1)));
    }
  }
}

package tengen.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tengen.protocol.manager.CommandWords;
import tengen.referee.check.CheckSettings;
import tengen.referee.check.Conformance;
import tengen.rules.Rule;

@Command(
    name = "check",
    description = "Test a brain against the Gomocup protocol. The status is 1 if a check fails.")
final class CheckCommand implements Callable<Integer> {
  @Option(
      names = "--engine",
      required = true,
      paramLabel = "CMD",
      description = "The brain and its arguments, with quotes for spaces; no shell is used.")
  private String engine = "";

  @Option(names = "--dir", paramLabel = "DIR", description = "The brain's working directory.")
  private @Nullable Path directory;

  @Option(
      names = "--rule",
      split = ",",
      paramLabel = "RULE",
      description = "The rules that the brain must play (default: all that it does not refuse).")
  private List<Rule> rules = new ArrayList<>();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "Run only these checks or groups: start, command, rule, clock, memory, output.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--turn-time",
      paramLabel = "MS",
      description = "The time for a move (default: ${DEFAULT-VALUE}).")
  private int turnMillis = 300;

  @Option(
      names = "--tolerance",
      paramLabel = "MS",
      description = "How late a move may be in the clock checks (default: ${DEFAULT-VALUE}).")
  private int toleranceMillis = 1000;

  @Option(
      names = "--reply-time",
      paramLabel = "MS",
      description = "How long a reply is awaited beyond thinking time (default: ${DEFAULT-VALUE}).")
  private int replyMillis = 5000;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The memory limit (default: ${DEFAULT-VALUE}).")
  private int memoryMegabytes = 350;

  @Override
  public Integer call() throws IOException {
    CheckSettings settings =
        new CheckSettings(
            CommandWords.split(engine),
            directory,
            rules,
            turnMillis,
            toleranceMillis,
            replyMillis,
            memoryMegabytes);
    PrintWriter out = new PrintWriter(System.out, false, Charset.defaultCharset());
    return Conformance.run(settings, only, out) ? 0 : 1;
  }
}

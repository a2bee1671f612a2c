package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.play.analysis.Problem;
import tengen.play.analysis.ProofSgf;
import tengen.play.analysis.StudyJson;
import tengen.play.analysis.StudyText;
import tengen.records.TextFiles;
import tengen.rules.Position;
import tengen.solver.Proof;
import tengen.solver.ProofText;
import tengen.solver.Solution;
import tengen.solver.SolveLimits;
import tengen.solver.Solver;
import tengen.solver.Verdict;

@Command(
    name = "solve",
    description = "Prove a win by threats for the side to move: prints win, none or unknown.")
final class SolveCommand implements Callable<Integer> {
  private static final long DEFAULT_MILLIS = 5_000;

  @Mixin private StudyOptions study = new StudyOptions();

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "The search time for each position (default: 5000, or none with --nodes).")
  private @Nullable Long millis;

  @Option(names = "--nodes", paramLabel = "N", description = "A limit that repeats exactly.")
  private @Nullable Long nodes;

  @Option(names = "--hash", paramLabel = "MB", description = "The table's limit (default: 64).")
  private @Nullable Integer hash;

  @Option(names = "--vcf", description = "Attack with fours only.")
  private boolean foursOnly;

  @Option(names = "--json", description = "Print one JSON object for each position.")
  private boolean json;

  @Option(names = "--proof", paramLabel = "FILE", description = "Write the proofs, for verify.")
  private @Nullable Path proofFile;

  @Option(names = "--sgf", paramLabel = "FILE", description = "Write them as SGF with variations.")
  private @Nullable Path sgfFile;

  private final List<Verdict> verdicts = new ArrayList<>();
  private final List<Proof> proofs = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    SolveLimits limits = limits();
    requireOutputs();
    List<Problem> problems = study.problems();
    for (Problem problem : problems) {
      solve(problem, limits, problems.size() > 1);
    }
    int refused = problems.size() - verdicts.size();
    if (problems.size() > 1) {
      System.err.printf(
          "%s positions: %s win, %s none, %s unknown, %s refused%n",
          problems.size(),
          count(Verdict.WIN),
          count(Verdict.NONE),
          count(Verdict.UNKNOWN),
          refused);
    }
    write(proofFile, isSgf(proofFile) ? ProofSgf::format : ProofText::format);
    write(sgfFile, ProofSgf::format);
    return refused > 0 ? 1 : 0;
  }

  private SolveLimits limits() {
    StudyOptions.requireRange("--time", millis, Integer.MAX_VALUE);
    StudyOptions.requireRange("--nodes", nodes, Long.MAX_VALUE);
    SolveLimits limits =
        SolveLimits.NONE
            .withMillis(millis != null ? millis : nodes == null ? DEFAULT_MILLIS : 0)
            .withNodes(nodes == null ? 0 : nodes)
            .withFoursOnly(foursOnly);
    return hash == null ? limits : limits.withTableBytes(StudyOptions.tableBytes(hash));
  }

  private void requireOutputs() throws IOException {
    study.requireWritable(proofFile);
    study.requireWritable(sgfFile);
    if (proofFile != null
        && sgfFile != null
        && proofFile.toAbsolutePath().normalize().equals(sgfFile.toAbsolutePath().normalize())) {
      throw new IllegalArgumentException("--proof and --sgf name the same file");
    }
  }

  /** One bad position among many does not stop the others. */
  private void solve(Problem problem, SolveLimits limits, boolean many) {
    Position position;
    try {
      position = study.position(problem);
    } catch (IllegalArgumentException e) {
      System.err.println("error: " + e.getMessage());
      if (json) {
        System.out.print(StudyJson.error(problem, String.valueOf(e.getMessage())));
      }
      return;
    }
    Solution solution = Solver.solve(position, limits, () -> false);
    verdicts.add(solution.verdict());
    if (proofFile != null || sgfFile != null) {
      solution.proof().ifPresent(proofs::add);
    }
    if (json) {
      System.out.print(StudyJson.solution(problem, position, solution));
    } else if (many) {
      System.out.print(StudyText.solutionRow(problem, solution));
    } else {
      System.out.print(StudyText.solution(position, solution, foursOnly));
    }
    System.out.flush();
  }

  private void write(@Nullable Path file, Function<Proof, String> format) throws IOException {
    if (file != null && proofs.isEmpty()) {
      System.err.println("No win was proven, so " + file + " was not written.");
    } else if (file != null) {
      TextFiles.write(file, proofs.stream().map(format).collect(Collectors.joining("\n")));
    }
  }

  private int count(Verdict verdict) {
    return Collections.frequency(verdicts, verdict);
  }

  private static boolean isSgf(@Nullable Path file) {
    return file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".sgf");
  }
}

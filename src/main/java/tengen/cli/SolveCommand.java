package tengen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.play.analysis.DefenceText;
import tengen.play.analysis.Problem;
import tengen.play.analysis.ProofSgf;
import tengen.play.analysis.StudyJson;
import tengen.play.analysis.StudyText;
import tengen.records.TextFiles;
import tengen.rules.Position;
import tengen.solver.Defences;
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
  private static final long DEFENCES_MILLIS = 30_000;

  @Mixin private StudyOptions study = new StudyOptions();

  @Option(
      names = "--time",
      paramLabel = "MS",
      description =
          "The search time for each position (default: 5000; 30000 with --defences; none with --nodes).")
  private @Nullable Long millis;

  @Option(names = "--nodes", paramLabel = "N", description = "A limit that repeats exactly.")
  private @Nullable Long nodes;

  @Option(names = "--hash", paramLabel = "MB", description = "The table's limit (default: 64).")
  private @Nullable Integer hash;

  @Option(names = "--vcf", description = "Attack with fours only.")
  private boolean foursOnly;

  @Option(
      names = {"--defences", "--defenses"},
      description = "Judge every move of the side to move: does the other side then have a win?")
  private boolean defences;

  @Option(names = "--json", description = "Print one JSON object for each position.")
  private boolean json;

  @Option(names = "--proof", paramLabel = "FILE", description = "Write the proofs, for verify.")
  private @Nullable Path proofFile;

  @Option(names = "--sgf", paramLabel = "FILE", description = "Write them as SGF with variations.")
  private @Nullable Path sgfFile;

  private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
  private final List<Proof> proofs = new ArrayList<>();
  private int positions;
  private int refused;

  @Override
  public Integer call() throws IOException {
    SolveLimits limits = limits();
    requireOutputs();
    study.forEach((problem, many) -> solve(problem, limits, many));
    if (positions > 1) {
      System.err.printf(
          "%s positions%s: %s win, %s none, %s unknown, %s refused%n",
          positions,
          defences ? ", counting each defence" : "",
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
    long usual = defences ? DEFENCES_MILLIS : DEFAULT_MILLIS;
    SolveLimits limits =
        SolveLimits.NONE
            .withMillis(millis != null ? millis : nodes == null ? usual : 0)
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
    positions++;
    Position position;
    try {
      position = study.position(problem);
      study.printNotes(problem);
    } catch (IllegalArgumentException e) {
      refused++;
      System.err.println("error: " + e.getMessage());
      if (json) {
        System.out.print(StudyJson.error(problem, String.valueOf(e.getMessage())));
      }
      return;
    }
    System.out.print(
        defences
            ? defend(problem, position, limits, many)
            : attack(problem, position, limits, many));
    System.out.flush();
  }

  private String attack(Problem problem, Position position, SolveLimits limits, boolean many) {
    Solution solution = Solver.solve(position, limits, () -> false);
    keep(solution.verdict(), solution.proof());
    if (json) {
      return StudyJson.solution(problem, position, solution);
    }
    return many
        ? StudyText.solutionRow(problem, solution)
        : StudyText.solution(position, solution, foursOnly, problem.rows());
  }

  private String defend(Problem problem, Position position, SolveLimits limits, boolean many) {
    Defences found = Defences.of(position, limits, () -> false, defence -> {});
    found.all().forEach(defence -> keep(defence.verdict(), defence.proof()));
    if (json) {
      return StudyJson.defences(problem, found);
    }
    return many
        ? DefenceText.row(problem, found)
        : DefenceText.of(found, foursOnly, problem.rows());
  }

  private void keep(Verdict verdict, Optional<Proof> proof) {
    verdicts.merge(verdict, 1L, Long::sum);
    if (proofFile != null || sgfFile != null) {
      proof.ifPresent(proofs::add);
    }
  }

  private void write(@Nullable Path file, Function<Proof, String> format) throws IOException {
    if (file != null && proofs.isEmpty()) {
      System.err.println("No win was proven, so " + file + " was not written.");
    } else if (file != null) {
      TextFiles.write(
          file,
          out -> {
            for (int i = 0; i < proofs.size(); i++) {
              out.write(((i == 0 ? "" : "\n") + format.apply(proofs.get(i))).getBytes(UTF_8));
            }
          });
    }
  }

  private long count(Verdict verdict) {
    return verdicts.getOrDefault(verdict, 0L);
  }

  private static boolean isSgf(@Nullable Path file) {
    return file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".sgf");
  }
}

package tengen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tengen.game.Ply;
import tengen.play.analysis.AnnotatedSgf;
import tengen.play.analysis.MoveReview;
import tengen.play.analysis.PositionAnalysis;
import tengen.play.analysis.Problem;
import tengen.play.analysis.Reviewer;
import tengen.play.analysis.StudyJson;
import tengen.play.analysis.StudyText;
import tengen.records.GameRecord;
import tengen.records.TextFiles;
import tengen.rules.Position;
import tengen.rules.Size;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.search.TimeBudget;
import tengen.solver.SolveLimits;

@Command(
    name = "analyze",
    description = "Show a position's best moves and threats, or review the game in a file.")
final class AnalyzeCommand implements Callable<Integer> {
  private static final long POSITION_MILLIS = 3_000;
  private static final long REVIEW_MILLIS = 500;
  private static final int MOST_THREADS = 256;
  private static final int MOST_DEPTH = 99;

  /** The solver gets one part in this many of the time or the nodes. */
  private static final int SOLVER_SHARE = 4;

  /** A depth means nothing to the solver. */
  private static final long SOLVER_NODES_AT_DEPTH = 50_000;

  @Mixin private StudyOptions study = new StudyOptions();

  @Mixin private NetworkOption network = new NetworkOption();

  @Option(names = "--review", description = "Review the moves of POS, as for a game in a file.")
  private boolean review;

  @Option(
      names = {"-n", "--lines"},
      paramLabel = "N",
      description = "How many best moves to show for a position (default: 3).")
  private int lines = 3;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "The time for each position (default: 3000, or 500 in a review).")
  private @Nullable Long millis;

  @Option(names = "--nodes", paramLabel = "N", description = "A node limit for each position.")
  private @Nullable Long nodes;

  @Option(names = "--depth", paramLabel = "N", description = "A depth limit for each position.")
  private @Nullable Integer depth;

  @Option(names = "--threads", paramLabel = "N", description = "Search threads (default: 1).")
  private int threads = 1;

  @Option(names = "--hash", paramLabel = "MB", description = "The hash table (default: 64).")
  private int hash = 64;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Option(names = "--sgf", paramLabel = "FILE", description = "Also write annotated SGF.")
  private @Nullable Path sgfFile;

  @Override
  public Integer call() throws IOException {
    StudyOptions.requireRange("--lines", lines, Size.MAX_SIDE * Size.MAX_SIDE);
    StudyOptions.requireRange("--time", millis, Integer.MAX_VALUE);
    StudyOptions.requireRange("--nodes", nodes, Long.MAX_VALUE);
    StudyOptions.requireRange("--depth", depth, MOST_DEPTH);
    StudyOptions.requireRange("--threads", threads, MOST_THREADS);
    study.requireWritable(sgfFile);
    Problem problem = study.one();
    study.printNotes(problem);
    GameRecord record = study.record(problem);
    Engine engine = new Engine(StudyOptions.tableBytes(hash), network.orBuiltIn());
    engine.setThreads(threads);
    boolean wholeGame = review || (study.namesWholeFile() && !record.moves().isEmpty());
    String sgf = wholeGame ? review(problem, record, engine) : analyze(problem, record, engine);
    if (sgfFile != null) {
      TextFiles.write(sgfFile, sgf);
    }
    return 0;
  }

  private String analyze(Problem problem, GameRecord record, Engine engine) {
    Position position = study.position(problem);
    engine.prepare(position.rule(), record.size());
    SearchLimits limits = searchLimits(POSITION_MILLIS).withLines(lines);
    PositionAnalysis analysis =
        PositionAnalysis.of(position, engine, limits, solveLimits(POSITION_MILLIS));
    print(
        json
            ? StudyJson.analysis(problem, analysis)
            : StudyText.analysis(analysis, problem.rows()));
    return AnnotatedSgf.position(record.withRule(position.rule()), analysis);
  }

  private String review(Problem problem, GameRecord record, Engine engine) {
    Position start = study.start(problem);
    engine.prepare(start.rule(), record.size());
    Reviewer reviewer =
        new Reviewer(engine, searchLimits(REVIEW_MILLIS), solveLimits(REVIEW_MILLIS), () -> false);
    String assumed = record.rule() == null ? " (assumed)" : "";
    printText("Rule: " + start.rule().label() + assumed + ", " + record.size() + "\n\n");
    printText(StudyText.REVIEW_HEADING);
    List<MoveReview> reviews =
        reviewer.review(
            record,
            start.rule(),
            problem.presetMoves(record),
            move -> {
              printPasses(record, move.number() - 1);
              printText(StudyText.reviewRow(move, problem.rows(), record.size()));
            });
    printPasses(record, reviews.size() < record.moves().size() ? 0 : record.plies().size());
    print(
        json ? StudyJson.review(problem, start, reviews) : "\n" + StudyText.reviewSummary(reviews));
    if (reviews.size() < record.moves().size()) {
      System.err.println(
          "The game ends at move "
              + reviews.get(reviews.size() - 1).number()
              + " but the record goes on; it may have been played under another rule.");
    }
    record
        .illegalMoveNote()
        .ifPresent(note -> System.err.println(problem.rows().reword(note, record.size()) + "."));
    return AnnotatedSgf.review(record.withRule(start.rule()), reviews);
  }

  /** The rows of the passes that run up to the move with this number. */
  private void printPasses(GameRecord record, int last) {
    List<Ply> plies = record.plies();
    int first = last;
    while (first > 0 && plies.get(first - 1).point() == null) {
      first--;
    }
    for (int i = first; i < last; i++) {
      printText(StudyText.passRow(i + 1, plies.get(i).stone()));
    }
  }

  /** Zero for none: a node or depth limit takes the place of the default time. */
  private long time(long usual) {
    return millis != null ? millis : nodes == null && depth == null ? usual : 0;
  }

  private SearchLimits searchLimits(long usual) {
    long time = time(usual);
    return SearchLimits.NONE
        .withTime(time == 0 ? TimeBudget.NONE : TimeBudget.fixed(time - time / SOLVER_SHARE))
        .withNodes(nodes == null ? 0 : nodes)
        .withDepth(depth == null ? 0 : depth);
  }

  private SolveLimits solveLimits(long usual) {
    long time = time(usual);
    long atDepth = depth == null ? 0 : SOLVER_NODES_AT_DEPTH;
    return SolveLimits.NONE
        .withMillis(time == 0 ? 0 : Math.max(1, time / SOLVER_SHARE))
        .withNodes(nodes == null ? atDepth : Math.max(1, nodes / SOLVER_SHARE));
  }

  private void printText(String text) {
    if (!json) {
      print(text);
    }
  }

  private static void print(String text) {
    System.out.print(text);
    System.out.flush();
  }
}

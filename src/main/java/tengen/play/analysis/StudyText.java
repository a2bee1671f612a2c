package tengen.play.analysis;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.Diagram;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchResult;
import tengen.solver.Proof;
import tengen.solver.ProofStep;
import tengen.solver.Solution;

/** Solutions, analyses and reviews for people to read. Every line ends in LF. */
public final class StudyText {
  /** Heads the rows of {@link #reviewRow}. */
  public static final String REVIEW_HEADING = "Move  Side   Point  Black's win rate\n";

  private static final int SHOWN_MOVES = 12;

  private StudyText() {}

  /** The verdict's word, its meaning, the main line, and the board with that line numbered. */
  public static String solution(Position position, Solution solution, boolean foursOnly) {
    return solution(position, solution, foursOnly, Rows.TOP);
  }

  @Internal
  public static String solution(
      Position position, Solution solution, boolean foursOnly, Rows rows) {
    String side = position.toMove().label();
    String means = foursOnly ? "fours" : "threats";
    String meaning =
        switch (solution.verdict()) {
          case WIN -> side + " wins by " + means + ", and the proof has been checked";
          case NONE -> side + " has no win by " + means + ", which is not a draw or a loss";
          case UNKNOWN -> "The search ended before it could tell whether " + side + " wins";
        };
    List<Point> line = solution.mainLine();
    return solution.verdict().label()
        + "\n"
        + solution
            .proof()
            .map(p -> "Main line: " + moves(line) + " (" + ending(p) + ")\n")
            .map(text -> rows.reword(text, position.grid().size()))
            .orElse("")
        + "\n"
        + Diagram.of(position.grid()).rows(rows).line(position.toMove(), line)
        + "\n%s.\n%s; %s nodes in %s ms, checked in %s ms.\n"
            .formatted(
                meaning,
                setting(position),
                solution.nodes(),
                solution.searchMillis(),
                solution.checkMillis());
  }

  /** One line for a problem among many: the verdict, the number, the name and the main line. */
  public static String solutionRow(Problem problem, Solution solution) {
    return String.join(
            "\t",
            solution.verdict().label(),
            String.valueOf(problem.number()),
            problem.name(),
            solution.searchMillis() + " ms",
            solution
                .proof()
                .map(p -> problem.rows().names(p.mainLine(), p.position().grid().size(), " "))
                .orElse(""))
        + "\n";
  }

  /** The board with the best moves and fouls marked, then those moves, then the threats. */
  public static String analysis(PositionAnalysis analysis) {
    return analysis(analysis, Rows.TOP);
  }

  @Internal
  public static String analysis(PositionAnalysis analysis, Rows rows) {
    Position position = analysis.position();
    Size size = position.grid().size();
    SearchResult search = analysis.search();
    Diagram diagram = Diagram.of(position.grid()).rows(rows);
    StringBuilder threats = new StringBuilder();
    for (BoardThreat threat : analysis.threats()) {
      threats.append("  ").append(rows.reword(threat.describe(), size)).append('\n');
      if (threat.kind().isFoul()) {
        diagram.mark(threat.points().get(0), "*");
      }
    }
    String best = bestMoves(analysis, diagram, rows);
    return "%s\n\n%s\nBest moves, with %s's win rate and score (depth %s, %s nodes, %s ms):\n%s"
            .formatted(
                setting(position),
                diagram,
                position.toMove().label(),
                search.depth(),
                search.nodes(),
                search.millis(),
                best)
        + analysis
            .solution()
            .proof()
            .map(p -> "Proven win: " + rows.names(p.mainLine(), size, " ") + "\n")
            .orElse("")
        + (threats.isEmpty() ? "No threats on the board.\n" : "Threats:\n" + threats);
  }

  /** A row for each line; its move is marked on the diagram, and so are that move's mirrors. */
  private static String bestMoves(PositionAnalysis analysis, Diagram diagram, Rows rows) {
    Size size = analysis.position().grid().size();
    BestLines best = new BestLines(analysis.position());
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (Line line : analysis.search().lines()) {
      String label = String.valueOf(++number);
      List<Point> mirrors = best.mirrors(line.move());
      diagram.mark(line.move(), label);
      mirrors.forEach(mirror -> diagram.mark(mirror, label));
      text.append(
          "%3s. %-4s %6s %6s  %s%s\n"
              .formatted(
                  label,
                  rows.name(line.move(), size),
                  percent(Score.winRate(line.score())),
                  Score.format(line.score()),
                  rows.names(line.moves().stream().limit(SHOWN_MOVES).toList(), size, " "),
                  mirrors.isEmpty() ? "" : "  (mirrored: " + rows.names(mirrors, size, " ") + ")"));
    }
    return text.toString();
  }

  public static String reviewRow(MoveReview review) {
    return reviewRow(review, review.move().toString(), remark(review));
  }

  @Internal
  public static String reviewRow(MoveReview review, Rows rows, Size size) {
    return reviewRow(review, rows.name(review.move(), size), rows.reword(remark(review), size));
  }

  @Internal
  public static String passRow(int number, Stone side) {
    return "%4s  %-5s  pass\n".formatted(number, side.label());
  }

  private static String reviewRow(MoveReview review, String move, String remark) {
    String row =
        "%4s  %-5s  %-5s  %6s  %s"
            .formatted(
                review.number(),
                review.side().label(),
                move,
                percent(review.blackWinRate()),
                remark);
    return row.stripTrailing() + "\n";
  }

  /** Each side's count of each mark. */
  public static String reviewSummary(List<MoveReview> reviews) {
    StringBuilder text = new StringBuilder();
    for (Stone side : Stone.values()) {
      text.append(
          "%s: mistakes %s, blunders %s, missed wins %s\n"
              .formatted(
                  side.label(),
                  count(reviews, side, Mark.MISTAKE),
                  count(reviews, side, Mark.BLUNDER),
                  count(reviews, side, Mark.MISSED_WIN)));
    }
    reviews.stream()
        .filter(MoveReview::lostGame)
        .forEach(
            lost ->
                text.append(
                    "%s lost the game with move %s\n"
                        .formatted(lost.side().label(), lost.number())));
    return text.toString();
  }

  /** The rule, the size and the side to move. */
  public static String setting(Position position) {
    return "%s to move, %s, %s"
        .formatted(position.toMove().label(), position.rule().label(), position.grid().size());
  }

  /** What was wrong with a move and what was better; empty if nothing was. */
  static String remark(MoveReview review) {
    return flaw(review) + (review.lostGame() ? "; this lost the game" : "");
  }

  private static String flaw(MoveReview review) {
    return switch (review.mark()) {
      case NONE -> "";
      case MISSED_WIN -> "missed win: " + moves(review.bestLine());
      case MISTAKE, BLUNDER ->
          "%s: %s falls from %s to %s; better was %s"
              .formatted(
                  review.mark().label(),
                  review.side().label(),
                  percent(review.winRateBefore()),
                  percent(review.winRateAfter()),
                  review.bestLine().get(0));
    };
  }

  static String percent(double rate) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * rate);
  }

  private static long count(List<MoveReview> reviews, Stone side, Mark mark) {
    return reviews.stream().filter(r -> r.side() == side && r.mark() == mark).count();
  }

  private static String ending(Proof proof) {
    ProofStep step = proof.start();
    for (List<Point> defences = step.defences(); !defences.isEmpty(); defences = step.defences()) {
      step = step.after(defences.get(0));
    }
    return ProofSgf.ending(step);
  }

  private static String moves(List<Point> line) {
    return line.stream().map(Point::toString).collect(Collectors.joining(" "));
  }
}

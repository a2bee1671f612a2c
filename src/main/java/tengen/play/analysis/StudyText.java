package tengen.play.analysis;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.Diagram;
import tengen.rules.Point;
import tengen.rules.Position;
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
            .orElse("")
        + "\n"
        + Diagram.of(position.grid()).line(position.toMove(), line)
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
            moves(solution.mainLine()))
        + "\n";
  }

  /** The board with the best moves and fouls marked, then those moves, then the threats. */
  public static String analysis(PositionAnalysis analysis) {
    Position position = analysis.position();
    SearchResult search = analysis.search();
    Diagram diagram = Diagram.of(position.grid());
    StringBuilder threats = new StringBuilder();
    for (BoardThreat threat : analysis.threats()) {
      threats.append("  ").append(threat.describe()).append('\n');
      if (threat.kind().isFoul()) {
        diagram.mark(threat.points().get(0), "*");
      }
    }
    StringBuilder best = new StringBuilder();
    for (int i = 0; i < search.lines().size(); i++) {
      Line line = search.lines().get(i);
      diagram.mark(line.move(), String.valueOf(i + 1));
      best.append(
          "%3s. %-4s %6s %6s  %s\n"
              .formatted(
                  i + 1,
                  line.move(),
                  percent(Score.winRate(line.score())),
                  Score.format(line.score()),
                  shortened(line.moves())));
    }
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
            .map(p -> "Proven win: " + moves(p.mainLine()) + "\n")
            .orElse("")
        + (threats.isEmpty() ? "No threats on the board.\n" : "Threats:\n" + threats);
  }

  public static String reviewRow(MoveReview review) {
    String row =
        "%4s  %-5s  %-5s  %6s  %s"
            .formatted(
                review.number(),
                review.side().label(),
                review.move(),
                percent(review.blackWinRate()),
                remark(review));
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
    return text.toString();
  }

  /** The rule, the size and the side to move. */
  public static String setting(Position position) {
    return "%s to move, %s, %s"
        .formatted(position.toMove().label(), position.rule().label(), position.grid().size());
  }

  /** What was wrong with a move and what was better; empty if nothing was. */
  static String remark(MoveReview review) {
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

  private static String shortened(List<Point> line) {
    return moves(line.subList(0, Math.min(line.size(), SHOWN_MOVES)));
  }

  private static String moves(List<Point> line) {
    return line.stream().map(Point::toString).collect(Collectors.joining(" "));
  }
}

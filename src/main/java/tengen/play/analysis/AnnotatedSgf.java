package tengen.play.analysis;

import java.util.List;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.GameRecord;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Stone;
import tengen.search.Line;
import tengen.search.Score;

/**
 * A game with win rates as comments and better play as variations. Comments count rows from the
 * bottom, as SGF viewers do.
 */
public final class AnnotatedSgf {
  private AnnotatedSgf() {}

  /** Every move gets Black's win rate; a marked one gets BM and the better line beside it. */
  public static String review(GameRecord game, List<MoveReview> reviews) {
    SgfNode root = Sgf.tree(game);
    List<SgfNode> nodes = root.mainLine();
    for (MoveReview review : reviews) {
      SgfNode node = nodes.get(review.number());
      comment(node, "Black's win rate: " + StudyText.percent(review.blackWinRate()));
      if (review.mark() != Mark.NONE) {
        comment(node, Rows.BOTTOM.reword(StudyText.remark(review), game.size()));
        node.set("BM", review.mark() == Mark.MISTAKE ? "1" : "2");
        String note = review.mark() == Mark.MISSED_WIN ? "Proven win" : "Better";
        addLine(nodes.get(review.number() - 1), review.side(), review.bestLine(), note);
      }
    }
    return Sgf.format(root);
  }

  /** The game up to the analysed position, whose best moves are its variations. */
  public static String position(GameRecord game, PositionAnalysis analysis) {
    SgfNode root = Sgf.tree(game);
    List<SgfNode> nodes = root.mainLine();
    SgfNode last = nodes.get(nodes.size() - 1);
    Stone side = analysis.position().toMove();
    analysis
        .threats()
        .forEach(threat -> comment(last, Rows.BOTTOM.reword(threat.describe(), game.size())));
    analysis.solution().proof().ifPresent(p -> addLine(last, side, p.mainLine(), "Proven win"));
    for (Line line : analysis.search().lines()) {
      String rate = StudyText.percent(Score.winRate(line.score()));
      addLine(last, side, line.moves(), side.label() + "'s win rate: " + rate);
    }
    return Sgf.format(root);
  }

  private static void addLine(SgfNode from, Stone first, List<Point> moves, String note) {
    SgfNode node = from.addMove(first, moves.get(0)).set("C", note);
    for (int i = 1; i < moves.size(); i++) {
      node = node.addMove(i % 2 == 0 ? first : first.opponent(), moves.get(i));
    }
  }

  private static void comment(SgfNode node, String text) {
    node.set("C", node.get("C").map(old -> old + "\n" + text).orElse(text));
  }
}

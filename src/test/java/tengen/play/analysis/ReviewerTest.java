package tengen.play.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.play.analysis.MoveReview.Mark;
import tengen.records.GameRecord;
import tengen.records.Records;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.solver.SolveLimits;

class ReviewerTest {
  private final List<MoveReview> heard = new ArrayList<>();

  private static GameRecord game(String moves) {
    return GameRecord.of(null, Size.square(15), Pos.parse(moves));
  }

  private List<MoveReview> review(Rule rule, String moves, int stopAfter) {
    Reviewer reviewer =
        new Reviewer(
            new Engine(1 << 20),
            SearchLimits.NONE.withNodes(2_000),
            SolveLimits.NONE.withNodes(2_000),
            () -> heard.size() >= stopAfter);
    return reviewer.review(game(moves), rule, heard::add);
  }

  @Test
  void findsAMissedWinAndAnnotatesIt() {
    // Black has an open three at move 7 and plays elsewhere, which lets White's three through.
    String moves = "h8c3i8c4j8c5o1c6o3c7";
    List<MoveReview> reviews = review(Rule.FREESTYLE, moves, Integer.MAX_VALUE);
    assertEquals(reviews, heard);
    MoveReview missed = reviews.get(6);
    assertEquals(Mark.MISSED_WIN, missed.mark());
    assertEquals(1, missed.winRateBefore());
    assertEquals(0, missed.winRateAfter());
    assertEquals(missed.missedWin().orElseThrow().mainLine(), missed.bestLine());
    // Either end of White's three and of White's four wins, whichever the proof chose.
    assertEquals(Mark.NONE, reviews.get(7).mark());
    assertEquals(Mark.NONE, reviews.get(9).mark());
    assertEquals(0, reviews.get(9).blackWinRate());

    SgfNode root = Sgf.parse(AnnotatedSgf.review(game(moves), reviews)).get(0);
    assertEquals(Pos.parse(moves), Sgf.record(root).points());
    assertEquals(2, root.mainLine().get(6).children().size());
    assertTrue(root.mainLine().get(7).get("C").orElseThrow().contains("missed win"));
  }

  @Test
  void namesTheMoveThatLostAndBlamesNoPresetStone() {
    // White answers the open three far away, and every later move is lost anyway.
    String moves = "h8i9g8g9i8a1f8e8j8";
    List<MoveReview> lost =
        review(Rule.FREESTYLE, moves, 99).stream().filter(MoveReview::lostGame).toList();
    assertEquals(1, lost.size());
    assertEquals(Stone.WHITE, lost.get(0).side());
    assertTrue(lost.get(0).number() <= 6 && lost.get(0).mark() != Mark.NONE, lost.toString());
    GameRecord timed =
        Records.parse("Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n9,8,0\n1,15,0\n10,8,7\n", null)
            .get(0);
    assertEquals(4, Reviewer.presetMoves(timed, ""));
    assertEquals(5, Reviewer.presetMoves(game(moves), "Taraguchi-10"));
    assertEquals(0, Reviewer.presetMoves(game(moves), "renju"));
    Reviewer reviewer =
        new Reviewer(
            new Engine(1 << 20),
            SearchLimits.NONE.withNodes(2_000),
            SolveLimits.NONE.withNodes(2_000),
            () -> false);
    assertTrue(
        reviewer.review(timed, Rule.FREESTYLE, move -> {}).stream()
            .limit(4)
            .allMatch(move -> move.mark() == Mark.NONE));
  }

  @Test
  void stopsAtAFoul() {
    List<MoveReview> reviews = review(Rule.RENJU, "f8a1i8a3h9o1h10o3h8a5", Integer.MAX_VALUE);
    assertEquals(9, reviews.size());
    assertEquals(0, reviews.get(8).winRateAfter());
  }

  @Test
  void keepsWhatWasDoneWhenCancelled() {
    assertEquals(2, review(Rule.FREESTYLE, "h8h9i9g7j10", 2).size());
  }
}

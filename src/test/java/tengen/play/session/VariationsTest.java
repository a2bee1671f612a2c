package tengen.play.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.at;
import static tengen.play.Games.moves;
import static tengen.play.Games.opened;
import static tengen.play.Games.play;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tengen.game.Step;
import tengen.game.tree.GameTree;
import tengen.game.tree.Node;
import tengen.play.Games;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Stone;

class VariationsTest {
  /** Each line of a saved game to its end, the main one first. */
  private static List<String> lines(Sitting sitting) {
    GameTree tree = opened(SavedGame.write(sitting)).study().tree();
    return tree.root().preorder().stream()
        .filter(node -> node.children().isEmpty())
        .map(Node::path)
        .map(path -> path.stream().flatMap(node -> Stop.step(node).stream()).map(Step::toString))
        .map(steps -> steps.collect(Collectors.joining(" ")))
        .toList();
  }

  private static String summary(Sitting sitting) {
    return Language.EN.say(Narrator.summary(sitting));
  }

  @Test
  void aMoveTakenBackStaysAsAVariation() {
    Sitting sitting = played(twoPeople(Rule.FREESTYLE), "h8i9j10");
    sitting.undo();
    sitting.undo();
    assertEquals(List.of("h8 c3", "h8 i9 j10"), lines(play(sitting, "c3")));
    at(sitting, 1).resign(Stone.WHITE);
    assertEquals(List.of("h8 white_resigns", "h8 c3", "h8 i9 j10"), lines(sitting));
  }

  @Test
  void aMoveTriedInAFinishedGameLeavesItAsItWas() {
    Sitting sitting = played(Games.againstTengen(), "h8i9");
    sitting.resign(Stone.BLACK);
    sitting.time().begin(() -> 0);
    at(sitting, 0).enter(Step.parse("c3"));
    assertFalse(sitting.waitsForTengen());
    sitting.playOn(sitting.setup());
    assertTrue(sitting.waitsForTengen());
    assertEquals(List.of("h8 i9 black_resigns", "c3 d4"), lines(play(sitting, "d4")));
    assertTrue(SavedGame.write(sitting).contains("RE[W+R]"));
  }

  @Test
  void aLineFromTheAnalysisDecidesNothing() {
    Sitting sitting = played(twoPeople(Rule.FREESTYLE), "h8a1i8a3j8a5");
    sitting.tryLine(Pos.parse("k8l8g8"));
    assertEquals(Optional.empty(), sitting.result());
    sitting.resume();
    assertEquals("h8 a1 i8 a3 j8 a5 c3", lines(play(sitting, "c3")).get(0));
  }

  @Test
  void aRecordOpensAsItIsAndIsSavedWithNothingLostOrAdded() {
    Sitting sitting = opened(Games.STUDY);
    sitting.time().begin(() -> 0);
    assertFalse(sitting.waitsForTengen() || sitting.isInProgress());
    assertEquals("White wins: Black resigned", status(sitting));
    assertEquals("Renju, 15x15, Soosõrv-8, Club night, 2024-03-09", summary(sitting));
    assertEquals("White to move (Lea)", status(at(sitting, 1)));
    assertEquals(
        properties(Games.STUDY), properties(SavedGame.write(sitting).replace("CA[UTF-8]", "")));
  }

  private static List<String> properties(String sgf) {
    return Stream.of(sgf.strip().split("(?<=])\\s*(?!\\[)|(?<=[;()])"))
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .sorted()
        .toList();
  }

  @Test
  void aRecordsResultStaysWithItsOwnLine() {
    Sitting sitting = opened(Games.STUDY);
    sitting.enter(Step.parse("a1"));
    assertEquals("White to move (Lea)", status(sitting));
    sitting.promote();
    assertEquals(
        List.of("h8 i7 j6 g7 a1", "h8 i7 j6 g7 black_resigns", "h8 i7 f6 i9"), lines(sitting));
    assertEquals("White to move (Lea)", status(opened(SavedGame.write(sitting))));
  }

  @Test
  void playingOnKeepsTheRecordsPlayers() {
    Wishes wishes = new Wishes(null, null, null, null, null, null, "tengen", null, null, null);
    Sitting sitting = opened(Games.STUDY, wishes);
    assertEquals("Black to move (Tengen)", status(sitting));
    String sgf = SavedGame.write(play(sitting, "a1"));
    assertTrue(
        sgf.contains("PB[Kim]") && sgf.contains("RE[W+R]") && sgf.contains("XY[kept][too]"), sgf);
    assertEquals("White to move (You)", status(opened(sgf)));
  }

  @Test
  void aLevelAloneSeatsTengenInABarePositionButNotInOthersGame() {
    Wishes level = new Wishes(null, null, null, null, null, 4, null, null, null, null);
    assertEquals("White to move (Tengen)", status(opened("h8h9j10", level)));
    assertEquals("White to move (Lea)", status(opened("(;GM[4]PW[Lea];B[hh])", level)));
    Sitting finished = opened("(;GM[4]RE[B+T];B[hh])", level);
    assertEquals("Black wins: White ran out of time", status(finished));
    assertEquals(4, finished.setup().level().number());
  }

  @Test
  void deletionsComeBackInTurn() {
    Sitting sitting = opened(Games.STUDY);
    String before = SavedGame.write(sitting);
    at(sitting, 3).delete();
    assertEquals(List.of("h8 i7 f6 i9"), lines(sitting));
    at(sitting, 1).delete();
    assertThrows(Refusal.class, sitting::delete);
    sitting.restore();
    sitting.restore();
    assertEquals(before, SavedGame.write(sitting));
  }

  @Test
  void anUnstatedRuleIsAssumedFromTheMovesAndCanBeChanged() {
    assertEquals("Standard (assumed), 15x15", summary(opened("e8a1f8a3g8a5i8a7j8a9h8o1")));
    Sitting sitting = opened(Games.BEFORE_FOUL + "h8");
    assertEquals("Freestyle (assumed), 15x15", summary(sitting));
    assertEquals("White to move (Player 2)", status(sitting));
    sitting.setRule(Rule.RENJU);
    assertEquals("White wins: Black played a foul (double three)", status(sitting));
    assertEquals("Renju, 15x15", summary(opened(SavedGame.write(sitting))));
  }

  @Test
  void aRecordMayHaveSetUpStonesAndABadVariation() {
    Sitting sitting = opened("(;GM[4]SZ[15]AB[aa][bb][cc];W[hh](;W[ii];B[])(;B[aa]))");
    assertEquals(3, sitting.state().plies().size());
    assertEquals(Stone.WHITE, at(sitting, 0).state().toMove());
    Node bad = at(sitting, 1).study().here().node().children().get(1);
    assertEquals(
        "move 2: a1 is occupied.",
        assertThrows(Refusal.class, () -> sitting.goTo(bad)).getMessage());
    assertEquals("h8", moves(sitting));
  }
}

package tengen.play.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.at;
import static tengen.play.Games.moves;
import static tengen.play.Games.opened;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.play.Games;
import tengen.records.Records;
import tengen.records.Sgf;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Stone;

class SavedGameTest {
  private static String refusal(String text) {
    return assertThrows(IllegalArgumentException.class, () -> opened(text)).getMessage();
  }

  private static Sitting ofFormat1(String name) throws IOException {
    return Imports.ofSavedGame(Path.of("src/test/resources/tengen/play/format1", name + ".sgf"));
  }

  private static void takeRandomStep(Sitting sitting, Random random) {
    List<Step> options = sitting.state().options();
    if (sitting.canUndo() && (sitting.state().isOver() || random.nextInt(8) == 0)) {
      sitting.undo();
    } else if (random.nextInt(15) == 0) {
      at(sitting, random.nextInt(sitting.study().line().size()));
    } else if (random.nextInt(20) == 0) {
      sitting.swapPlayers();
    } else if (sitting.state().task() == Task.DECLARE
        || (!options.isEmpty() && random.nextBoolean())) {
      sitting.play(options.get(random.nextInt(options.size())));
    } else {
      List<Point> open = sitting.state().openPoints();
      sitting.play(Step.at(open.get(random.nextInt(open.size()))));
    }
  }

  @Test
  void everyMomentOfRandomGamesComesBackAsItWas() {
    Random random = new Random(7);
    for (int game = 0; game < 14; game++) {
      Setup setup =
          twoPeople(Rule.values()[game % 5], OpeningRule.values()[game % 7], game % 3 > 0);
      setup = setup.withPlayers(Participant.PERSON.named("小明 ]\\ (;B[aa])"), Participant.PERSON);
      Sitting sitting = new Sitting(Games.timed(Games.sized(setup, 7), "1+1"));
      AtomicLong now = new AtomicLong();
      sitting.time().begin(now::get);
      for (int i = 0; i < 40; i++) {
        takeRandomStep(sitting, random);
        now.addAndGet(random.nextInt(1_000));
        String sgf = SavedGame.write(sitting);
        Sitting loaded = opened(sgf);
        assertEquals(sitting.setup(), loaded.setup(), sgf);
        assertEquals(status(sitting), status(loaded), sgf);
        assertEquals(sitting.state().plies(), loaded.state().plies(), sgf);
        assertEquals(sitting.state().openPoints(), loaded.state().openPoints(), sgf);
        assertEquals(sitting.time().clocks(), loaded.time().clocks(), sgf);
        assertEquals(sitting.isAtTip(), loaded.isAtTip(), sgf);
        assertEquals(sitting.isInProgress(), loaded.isInProgress(), sgf);
        assertEquals(
            Sgf.parse(sgf).get(0).mainLine().size(), loaded.study().mainLine().size(), sgf);
      }
    }
  }

  @Test
  void gamesOfFormat1OpenWhole() throws IOException {
    Sitting rif = ofFormat1("rif-offering");
    assertEquals("Black to offer fifth move 2 of 2 (Bo)", status(rif));
    assertEquals(Pos.parse("i9"), rif.state().offers());
    assertEquals(609_922, rif.time().clocks().first().millis());
    Sitting undone = ofFormat1("swap2-undone");
    assertEquals("Choose a colour (小明)", status(undone));
    undone.redo();
    undone.redo();
    assertEquals("Black to move (B]o)", status(undone));
    assertEquals("a1b2c4h8h9j9k9", moves(at(opened(SavedGame.write(undone)), 9)));
    assertEquals(
        "White wins: Black played a foul (double three)", status(ofFormat1("foul-claimed")));
    Sitting resigned = ofFormat1("resigned");
    assertEquals("White wins: Black resigned", status(resigned));
    assertEquals(Games.sized(Games.againstTengen(), 13), resigned.setup());
  }

  @Test
  void aResignationIsSavedAsOtherProgramsReadIt() {
    Sitting sitting = played(Games.againstTengen(), "h8i9");
    sitting.resign(Stone.BLACK);
    String sgf = SavedGame.write(at(sitting, 1));
    assertTrue(sgf.contains("RE[W+R]") && sgf.contains("PW[Tengen]"), sgf);
    assertEquals(Pos.parse("h8i9"), Records.parse(sgf, null).get(0).points());
    assertEquals(sitting.setup(), opened(sgf).setup());
  }

  @Test
  void choicesComeBeforeTheFile() {
    Sitting sitting = played(twoPeople(Rule.RENJU, OpeningRule.RIF, false), "h8h9h10");
    sitting.play(Step.take(Stone.BLACK));
    Wishes wishes = new Wishes(null, null, null, null, null, 5, null, "tengen", null, null);
    Sitting loaded = opened(SavedGame.write(sitting), wishes);
    assertEquals("White to move (Tengen)", status(loaded));
    assertEquals(5, loaded.setup().level().number());
  }

  @Test
  void aNewerOrBrokenFileIsRefusedWithItsCause() {
    String sgf = SavedGame.write(played(Games.timed(twoPeople(Rule.FREESTYLE), "1"), "h8i9"));
    assertTrue(refusal(sgf.replace("TGV[2]", "TGV[3]")).contains("newer Tengen"));
    assertTrue(refusal(sgf.replace("TGL[1]", "TGL[x]")).contains("TGL"));
    assertTrue(refusal(sgf.replace("WL[60]", "WL[soon]")).contains("WL"));
    assertEquals(
        "move 1: Move 1 must be at the centre, h8.",
        refusal(sgf.replace("TGO[free]", "TGO[rif]").replace("[hh]", "[aa]")));
  }

  @Test
  void aNameCannotCarryControlCodes() {
    assertFalse(
        Participant.PERSON
            .named("a\u001B[2Jb\nc")
            .name()
            .chars()
            .anyMatch(Character::isISOControl));
  }
}

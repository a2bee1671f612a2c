package tengen.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.Games.moves;
import static tengen.play.Games.played;
import static tengen.play.Games.status;
import static tengen.play.Games.twoPeople;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import tengen.records.Records;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;

class SavedGameTest {
  private final GameLoader loader = new GameLoader(Setup.USUAL, Choices.NONE);

  private String refusal(String text) {
    return assertThrows(IllegalArgumentException.class, () -> loader.parse(text)).getMessage();
  }

  private static void takeRandomStep(Match match, Random random) {
    List<Step.Kind> options = match.state().options();
    if (match.canUndo() && (match.state().isOver() || random.nextInt(6) == 0)) {
      match.undo();
    } else if (random.nextInt(20) == 0) {
      match.swapPlayers();
    } else if (!options.isEmpty() && random.nextInt(4) > 0) {
      match.play(Step.of(options.get(random.nextInt(options.size()))));
    } else {
      List<Point> open = match.state().openPoints();
      match.play(Step.at(open.get(random.nextInt(open.size()))));
    }
  }

  @Test
  void everyMomentOfRandomGamesComesBackAsItWas() {
    Random random = new Random(7);
    for (int game = 0; game < 40; game++) {
      Setup setup =
          twoPeople(Rule.values()[game % 5], OpeningRule.values()[game % 4], game % 3 > 0);
      setup = setup.withPlayers(Player.PERSON.named("小明 ]\\ (;B[aa])"), Player.PERSON);
      Match match = new Match(Games.timed(Games.sized(setup, 7), "1+1"));
      AtomicLong now = new AtomicLong();
      match.begin(now::get);
      for (int i = 0; i < 40; i++) {
        takeRandomStep(match, random);
        now.addAndGet(random.nextInt(1_000));
        String sgf = SavedGame.write(match);
        Match loaded = loader.parse(sgf);
        assertEquals(match.setup(), loaded.setup(), sgf);
        assertEquals(match.state(), loaded.state(), sgf);
        assertEquals(match.lastState(), loaded.lastState(), sgf);
        assertEquals(match.times(), loaded.times(), sgf);
        assertEquals(match.state().moves(), Records.parse(sgf, null).get(0).points(), sgf);
      }
    }
  }

  @Test
  void aResignationIsSavedAsOtherProgramsReadIt() {
    Match match = played(Games.againstTengen(), "h8i9");
    match.resign();
    String sgf = SavedGame.write(match);
    assertTrue(sgf.contains("RE[W+R]") && sgf.contains("PW[Tengen]"), sgf);
    assertEquals(match.setup(), loader.parse(sgf).setup());
    assertEquals("White wins: Black resigned", status(loader.parse(sgf)));
  }

  @Test
  void itLoadsPosPsqAndOtherProgramsSgf() throws IOException {
    assertEquals("h8i9", moves(loader.read("H8 i9\r\n".getBytes(UTF_16))));
    Match psq = loader.parse("Piskvorky 20x20, 11:11, 0\n10,10,0\n20,20,5\n-1\n");
    assertEquals("j10t20", moves(psq));
    assertEquals(Size.square(20), psq.setup().rules().size());
    Match sgf = loader.parse("(;GM[4]SZ[15]RU[renju]PB[Ann]PW[Bo]RE[B+R];B[hh];W[ii])");
    assertEquals("Black wins: White resigned", status(sgf));
    assertEquals(Rule.RENJU, sgf.setup().rules().rule());
    assertEquals(Player.PERSON.named("Bo"), sgf.setup().second());
  }

  @Test
  void playAfterAnOverlineOrAFoulShowsTheRule() {
    assertEquals(Rule.STANDARD, loader.parse("e8a1f8a3g8a5i8a7j8a9h8o1").setup().rules().rule());
    GameLoader renju = new GameLoader(twoPeople(Rule.RENJU), Choices.NONE);
    assertEquals(
        "White wins: Black played a foul (double three)",
        status(renju.parse(Games.BEFORE_FOUL + "h8")));
    assertTrue(renju.parse(Games.BEFORE_FOUL + "h8o1").setup().rules().claimFouls());
    assertTrue(refusal(Games.BLACK_WINS + "o1").contains("after move 9"));
  }

  @Test
  void choicesComeBeforeTheFile() {
    Match match = played(twoPeople(Rule.RENJU, OpeningRule.RIF, false), "h8h9h10");
    match.play(Step.of(Step.Kind.TAKE_BLACK));
    Choices choices = new Choices(null, null, null, null, null, 5, null, "tengen", null, null);
    Match loaded = new GameLoader(choices.newGame(), choices).parse(SavedGame.write(match));
    assertEquals("White to move (Tengen)", status(loaded));
    assertEquals(5, loaded.setup().level().number());
  }

  @Test
  void aNewerOrBrokenFileIsRefusedWithItsCause() {
    String sgf = SavedGame.write(played(twoPeople(Rule.FREESTYLE), "h8i9"));
    assertTrue(refusal(sgf.replace("TGV[1]", "TGV[2]")).contains("newer Tengen"));
    assertTrue(refusal(sgf.replace("TGL[1]", "TGL[x]")).contains("TGL"));
    assertTrue(refusal(sgf.replace(";W[ii]", ";B[ii]")).contains("out of turn"));
    assertEquals(
        "move 1: Move 1 must be at the centre, h8.",
        refusal(sgf.replace("TGO[free]", "TGO[rif]").replace("[hh]", "[aa]")));
  }

  @Test
  void aNameCannotCarryControlCodes() {
    assertFalse(
        Player.PERSON.named("a\u001B[2Jb\nc").name().chars().anyMatch(Character::isISOControl));
  }
}

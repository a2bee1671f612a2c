package tengen.train.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tengen.rules.Rule;
import tengen.train.data.PlayedGame;

class SamplesTest {
  private static final short[] MOVES = {0, 50, 100, 150};

  /** The second ply of a drawn game, whose own search found it level. */
  private static Sample sample(int nextScore, int searchedMove) {
    short[] best = MOVES.clone();
    best[1] = (short) searchedMove;
    short[] scores = {0, 0, (short) nextScore, (short) -nextScore};
    PlayedGame game = new PlayedGame(1, Rule.FREESTYLE, 15, 1, 1, MOVES, best, scores);
    return Samples.of(game, new Boards()).all().get(0);
  }

  @Test
  void aMoveIsTrustedByHowItTurnedOut() {
    assertEquals(1, sample(0, MOVES[1]).trust(), 1e-6);
    assertTrue(sample(300, MOVES[1]).trust() < 0.1);
    assertTrue(sample(-300, MOVES[1]).trust() > 1.9);
    assertTrue(sample(300, MOVES[1]).value() < 0.45);
  }

  @Test
  void whatFollowsAnExploringMoveSaysNothingOfTheSearchedOne() {
    Sample sample = sample(300, 51);
    assertEquals(1, sample.trust(), 1e-6);
    assertEquals(0.5, sample.value(), 1e-6);
  }
}

package tengen.train.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.rules.Rule;
import tengen.search.Score;
import tengen.train.data.Branch;
import tengen.train.data.PlayedGame;

class SamplesTest {
  private static final short[] MOVES = {0, 50, 100, 150};

  /** The second ply of a drawn game, whose own search found it level. */
  private static Sample sample(int nextScore, int searchedMove) {
    short[] best = MOVES.clone();
    best[1] = (short) searchedMove;
    short[] scores = {0, 0, (short) nextScore, (short) -nextScore};
    PlayedGame game = new PlayedGame(1, Rule.FREESTYLE, 15, 1, 1, MOVES, best, scores, List.of());
    return Samples.of(game, new Boards()).all().get(0);
  }

  @Test
  void aTargetLeansOnTheNextSearches() {
    assertEquals(0.5, sample(0, MOVES[1]).value(), 1e-6);
    assertTrue(sample(300, MOVES[1]).value() < 0.45);
  }

  @Test
  void aBranchLearnsFromItsOwnSearchesAndNotFromTheResultOfItsGame() {
    Branch branch = new Branch(1, new short[] {7, 8}, new short[] {90, 120}, new short[] {0, 200});
    PlayedGame game =
        new PlayedGame(1, Rule.FREESTYLE, 15, 1, 0, MOVES, MOVES, new short[4], List.of(branch));
    List<Sample> samples = Samples.of(game.lines().get(1), new Boards()).all();
    assertEquals(List.of(90, 120), samples.stream().map(Sample::bestMove).toList());
    assertEquals(List.of(3, 4), samples.stream().map(Sample::ply).toList());
    assertEquals(Score.winRate(200), samples.get(1).value(), 1e-6);
    assertEquals(0.25 * 0.5 + 0.75 * Score.winRate(-200), samples.get(0).value(), 1e-6);
  }

  @Test
  void whatFollowsAnExploringMoveSaysNothingOfTheSearchedOne() {
    assertEquals(0.5, sample(300, 51).value(), 1e-6);
  }
}

package tengen.play.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import tengen.game.GameState;
import tengen.play.Games;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Line;
import tengen.search.Score;
import tengen.search.SearchObserver;

class WinGuideTest {
  private final Engine engine = new Engine(1 << 20);
  private final WinGuide guide = new WinGuide(engine);

  private static GameState state(String moves) {
    return GameState.start(Position.of(Rule.FREESTYLE, Size.square(15), Pos.parse(moves)));
  }

  @Test
  void aWinThatTheSearchClaimsWithNoLineIsPlayedOutToTheFive() {
    GameState state = state(Games.BEFORE_FOUR_THREE);
    Line claim = new Line(Score.MATE - 5, Pos.parse("h8"));
    List<Point> line = guide.complete(state, claim, SearchObserver.NONE);
    assertEquals(Stone.BLACK, state.afterPoints(line).ending().orElseThrow().winner());
  }

  @Test
  void aLostSideBlocksWhatItCanAndElsePutsTheEndOff() {
    assertTrue(
        guide
            .defence(state("h8a1i8a15j8").position(), SearchObserver.NONE)
            .toString()
            .matches("[gk]8"));
    Position twoThrees = state("f8a1g8a2h9a3h10o15h8").position();
    assertTrue(guide.defence(twoThrees, SearchObserver.NONE).toString().matches("a[45]"));
  }
}

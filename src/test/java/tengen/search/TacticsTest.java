package tengen.search;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * A floor under the search, since the bench's signature notices change but not weakening. The 60
 * positions come from self-play on 15x15, and in each Tengen once proved a win of 11 plies or more.
 */
class TacticsTest {
  @ParameterizedTest
  @CsvSource({"3000, 30", "30000, 53"})
  void provesLongWinsWithinItsNodes(long nodes, int floor) throws Exception {
    List<String> wins = Files.readAllLines(Path.of(getClass().getResource("wins.txt").toURI()));
    Engine engine = new Engine(1 << 20);
    int proven = 0;
    for (String win : wins) {
      String[] words = win.split(" ");
      Position position = Position.of(Rule.valueOf(words[0]), Size.square(15), Pos.parse(words[1]));
      engine.clear();
      SearchResult result =
          engine.search(position, SearchLimits.NONE.withNodes(nodes), SearchObserver.NONE);
      proven += Score.isWin(result.score()) ? 1 : 0;
    }
    assertTrue(proven >= floor, proven + " of " + wins.size());
  }
}

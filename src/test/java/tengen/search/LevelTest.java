package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tengen.rules.Direction;
import tengen.rules.Game;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class LevelTest {
  private static final Size SIZE = Size.square(15);
  private static final int SEEDS = 100;

  private final Engine engine = new Engine(1 << 20);

  private Point move(Level level, Position position, long seed) {
    SearchLimits limits = SearchLimits.NONE.withNodes(2_000).withSeed(seed);
    return level.search(engine, position, limits, SearchObserver.NONE).move();
  }

  private String move(Level level, Rule rule, String moves, long seed) {
    return move(level, Position.of(rule, SIZE, Pos.parse(moves)), seed).toString();
  }

  private long blocksOfABrokenThree(Level level) {
    return LongStream.range(0, SEEDS)
        .mapToObj(seed -> move(level, Rule.FREESTYLE, "h8h5i9i5k11", seed))
        .filter(List.of("g7", "j10", "l12")::contains)
        .count();
  }

  @Test
  void everyLevelMakesFiveBlocksAFourAndPlaysNoFoul() {
    for (Level level : Level.values()) {
      assertEquals("a5", move(level, Rule.FREESTYLE, "a1h8a2i8a3j8a4k8", 1));
      assertEquals("h8", move(level, Rule.FREESTYLE, "c3d4h10e5j12f6l10g7", 1));
      assertNotEquals("h8", move(level, Rule.RENJU, "f8h4g8h5i9h6j10h7h3a1", 1));
    }
  }

  @Test
  void onlyTheBeginnerOverlooksAThree() {
    long beginner = blocksOfABrokenThree(Level.BEGINNER);
    assertTrue(beginner > SEEDS / 3 && beginner < SEEDS * 9 / 10, beginner + " blocks");
    assertEquals(SEEDS, blocksOfABrokenThree(Level.CASUAL));
  }

  @Test
  void aSeedRepeatsItsMistakes() {
    for (long seed = 0; seed < SEEDS; seed++) {
      assertEquals(
          move(Level.BEGINNER, Rule.RENJU, "h8h7i9", seed),
          move(Level.BEGINNER, Rule.RENJU, "h8h7i9", seed));
    }
  }

  @Test
  void theCasualLevelBeatsTheBeginnerEvenAsWhite() {
    int wins = 0;
    for (long seed = 0; seed < SEEDS; seed++) {
      Game game = new Game(Rule.STANDARD, SIZE);
      while (game.outcome().isEmpty()) {
        game.play(
            move(
                game.toMove() == Stone.BLACK ? Level.BEGINNER : Level.CASUAL,
                game.position(),
                seed));
      }
      wins += game.outcome().get().winner() == Stone.WHITE ? 1 : 0;
    }
    assertTrue(wins >= SEEDS * 7 / 10, wins + " wins");
  }

  @Test
  void aNoviceWhoSeesOnlyUnbrokenRowsOftenBeatsTheBeginner() {
    int wins = 0;
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Stone novice = Stone.ofMove((int) seed);
      Game game = new Game(Rule.FREESTYLE, SIZE);
      while (game.outcome().isEmpty()) {
        Position position = game.position();
        game.play(
            game.toMove() == novice
                ? noviceMove(position, random)
                : move(Level.BEGINNER, position, seed));
      }
      wins += game.outcome().get().winner() == novice ? 1 : 0;
    }
    assertTrue(wins >= SEEDS / 3, wins + " wins");
  }

  /** Makes or stops the longest row, one line at a time, and so never plans a fork. */
  private static Point noviceMove(Position position, Random random) {
    Point best = SIZE.centre();
    double bestValue = 0;
    for (Point point : SIZE.points()) {
      for (Direction direction : Direction.values()) {
        int own = rowValue(position.grid(), point, direction, position.toMove());
        int other = rowValue(position.grid(), point, direction, position.toMove().opponent());
        double value = Math.max(2 * own + 1, 2 * other) + random.nextDouble();
        if (position.grid().filled() > 0 && position.grid().isEmpty(point) && value > bestValue) {
          bestValue = value;
          best = point;
        }
      }
    }
    return best;
  }

  private static int rowValue(Grid grid, Point point, Direction direction, Stone stone) {
    int length = 1;
    int openEnds = 0;
    for (int way : new int[] {-1, 1}) {
      Point next = point.step(direction, way);
      for (; grid.at(next) == stone; next = next.step(direction, way)) {
        length++;
      }
      openEnds += grid.isEmpty(next) ? 1 : 0;
    }
    return length >= 5 ? 9 : openEnds == 0 ? 0 : length + openEnds;
  }

  @Test
  void aMiddleLevelKeepsToItsNodesWithoutAnyOtherLimit() {
    Position position = Position.of(Rule.FREESTYLE, SIZE, Pos.parse("h8i9"));
    assertTrue(
        Level.CLUB.search(engine, position, SearchLimits.NONE, SearchObserver.NONE).nodes()
            < 5_000);
    assertThrows(IllegalArgumentException.class, () -> Level.of(6));
  }
}

package tengen.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.board.BruteForce;
import tengen.board.RandomPositions;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

class EngineTest {
  private static final SearchLimits SHORT = SearchLimits.NONE.withNodes(5000);
  private final Engine engine = new Engine(1 << 20);

  private static Position position(Rule rule, String moves) {
    return Position.of(rule, Size.square(15), Pos.parse(moves));
  }

  private SearchResult search(Position position, SearchLimits limits) {
    return engine.search(position, limits, SearchObserver.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "FREESTYLE, c3d4h10e5j12f6l10g7, h8",
    "FREESTYLE, h8d4h10d5j12d6l10d7, d3 d8",
    "STANDARD, h8h9i8h10g8h11j13h12g14h14i15, f8 j8",
    "CARO5, h8f8g8f9i8f7j8l8, f5 f6 f10 f11"
  })
  void playsTheForcedMove(Rule rule, String moves, String right) {
    assertTrue(Pos.parse(right).contains(search(position(rule, moves), SHORT).move()));
  }

  @Test
  void aForcedMoveIsPlayedAtOnceButRatedInFull() {
    Position even = position(Rule.FREESTYLE, "a1h8a2o1a3o15a4");
    assertEquals(2, search(even, SHORT).depth());
    assertEquals(SHORT.nodes(), search(even, SHORT.forRating()).nodes());
  }

  @Test
  void aForcedMoveThatLooksWinningIsSearchedOn() {
    assertTrue(search(position(Rule.FREESTYLE, "a1h8a2i9a3j8a4"), SHORT).depth() > 2);
  }

  /** In each, a side that is lost to a three can put it off with many fours, in any order. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "j10k11j13k8l12j12i13h13m11l10k10g10m9m10l9k9h9h7k7j6g11f10i10m8k13j14h6g8f9e7g7e9e8d6c5"
            + "j5j4f5i4f4c7e4g6f3f2",
        "k15j14i12l11l13n11l12k14j11i10h10i14h14j9k10h13g12g9f9f12e8d7d8k12m10f8g7e6c8f6h6h7m8n7"
            + "l8m9k9f5k8j8"
      })
  void foursThatOnlyDelayDoNotHoldUpAShallowSearch(String moves) {
    SearchLimits limits = SearchLimits.NONE.withDepth(4).withLines(6).withNodes(200_000);
    assertEquals(4, search(position(Rule.CARO5, moves), limits).depth());
  }

  @Test
  void aForbiddenBlockIsALossAndStillGetsALegalMove() {
    Position position = position(Rule.RENJU, "f8h4g8h5i9h6j10h7h3a1");
    SearchResult result = search(position, SHORT);
    assertEquals("-M2", Score.format(result.score()));
    assertTrue(Judge.foul(position.grid(), result.move()).isEmpty());
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void everyMoveIsLegalUpToTheLastPoint(Rule rule) {
    Random random = new Random(rule.code());
    for (int i = 0; i < 60; i++) {
      Size size = new Size(5 + random.nextInt(28), 5 + random.nextInt(28));
      Position position = RandomPositions.dense(random, rule, size, random.nextDouble() * 1.1);
      Grid grid = position.grid();
      if (grid.isFull()) {
        assertThrows(IllegalArgumentException.class, () -> search(position, SHORT));
        continue;
      }
      SearchLimits limits = SearchLimits.NONE.withNodes(1 + random.nextInt(500));
      Point move = search(position, limits.withLines(1 + i % 3)).move();
      assertTrue(grid.isEmpty(move));
      if (Judge.foul(rule, grid, move, position.toMove()).isPresent()) {
        assertEquals(size.area() - grid.filled(), Judge.forbiddenPoints(grid).size());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"FREESTYLE, 1", "STANDARD, 1", "RENJU, 1", "CARO, 1", "CARO5, 1", "RENJU, 3"})
  void shortProofsHoldAgainstEveryMove(Rule rule, int threads) {
    engine.setThreads(threads);
    Random random = new Random(30 + rule.code());
    int proofs = 0;
    for (int i = 0; i < 160; i++) {
      Position position = RandomPositions.dense(random, rule, new Size(7, 6), 0.55);
      int score = search(position, SHORT).score();
      int plies = Score.plies(score);
      if (Score.isProven(score) && plies > 2 && plies <= 7) {
        assertTrue(
            score > 0
                ? BruteForce.wins(position, Math.min(plies, 7))
                : BruteForce.loses(position, plies),
            Score.format(score) + " in position " + i);
        proofs++;
      }
    }
    assertTrue(proofs > 10, "proofs met: " + proofs);
  }

  /** The defender searches ten times as long as the side that claimed the win. */
  @ParameterizedTest
  @CsvSource({"FREESTYLE, 1", "STANDARD, 1", "RENJU, 1", "CARO, 1", "CARO5, 1", "STANDARD, 3"})
  void aClaimedWinIsWon(Rule rule, int threads) {
    engine.setThreads(threads);
    Random random = new Random(40 + rule.code());
    Engine defender = new Engine(1 << 20);
    int claims = 0;
    for (int i = 0; i < 60; i++) {
      Position position = RandomPositions.dense(random, rule, Size.square(15), 0.1);
      Stone winner = position.toMove();
      int score = search(position, SHORT).score();
      if (Score.isWin(score) && Score.plies(score) > 5) {
        claims++;
        while (true) {
          boolean attacking = position.toMove() == winner;
          SearchResult result =
              attacking
                  ? search(position, SHORT.withNodes(200_000))
                  : defender.search(position, SHORT.withNodes(50_000), SearchObserver.NONE);
          assertFalse(attacking && !Score.isWin(result.score()), "position " + i);
          if (Judge.wins(rule, position.grid(), result.move(), position.toMove())) {
            break;
          }
          position = position.after(result.move());
        }
        assertEquals(winner, position.toMove());
      }
    }
    assertTrue(claims >= 3, "claims met: " + claims);
  }

  @Test
  void aWinFoundEarlierIsKeptWithNoTimeToFindItAgain() {
    Random random = new Random(5);
    int followed = 0;
    for (int i = 0; i < 150; i++) {
      Position position = RandomPositions.dense(random, Rule.FREESTYLE, Size.square(15), 0.1);
      SearchResult first = search(position, SHORT);
      if (Score.isWin(first.score()) && Score.plies(first.score()) > 9) {
        Position next = position.after(first.move());
        next = next.after(search(next, SHORT).move());
        assertTrue(Score.isWin(search(next, SearchLimits.NONE.withDepth(1)).score()), "at " + i);
        followed++;
      }
    }
    assertTrue(followed >= 5, "wins followed: " + followed);
  }

  @Test
  void linesAreDistinctAndBestFirst() {
    List<Line> lines =
        search(position(Rule.RENJU, "h8h9h6i10"), SearchLimits.NONE.withDepth(5).withLines(4))
            .lines();
    assertEquals(4, lines.stream().map(Line::move).distinct().count());
    for (int i = 1; i < lines.size(); i++) {
      assertTrue(lines.get(i).score() <= lines.get(i - 1).score());
    }
  }

  @Test
  void seedsVaryTheMoveAndEachRepeats() {
    Position position = position(Rule.FREESTYLE, "h8");
    Set<Point> moves = new HashSet<>();
    for (int seed = 1; seed <= 12; seed++) {
      engine.clear();
      Line line = search(position, SHORT.withSeed(seed)).best();
      engine.clear();
      assertEquals(line, search(position, SHORT.withSeed(seed)).best());
      moves.add(line.move());
    }
    assertTrue(moves.size() > 1);
  }

  @Test
  void helperThreadsSearchTooAndStop() {
    engine.setThreads(3);
    SearchResult result = search(position(Rule.CARO5, "b2c3"), SHORT.withNodes(60_000));
    assertTrue(result.nodes() > 60_000);
    assertTrue(
        Thread.getAllStackTraces().keySet().stream().noneMatch(t -> t.getName().equals("search")));
  }
}

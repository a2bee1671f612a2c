package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.protocol.Fields;
import tengen.protocol.Replies;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Engine;
import tengen.search.Tunable;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BrainTest {
  private static final String POINT = "\\d+,\\d+";
  private static final String QUIET_BOARD = "BOARD\n2,2,2\n3,4,1\n1,6,2\nDONE";

  private Manager manager;

  @BeforeEach
  void start() throws IOException {
    manager = Manager.inProcess();
  }

  @AfterEach
  void stop() throws IOException {
    manager.close();
  }

  /** Returns once a search that would take an hour is under way. */
  private void beginLongSearch() throws IOException {
    manager.send(
        "yxshowinfo", "START 15", "INFO hash_size 1024", "INFO timeout_turn 3600000", QUIET_BOARD);
    manager.until("MESSAGE REALTIME BEST .*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"YXSTOP", "INFO timeout_turn 0"})
  void movesNowAndDropsNothing(String stop) throws IOException {
    beginLongSearch();
    for (int i = 0; i < 600; i++) {
      manager.send("INFO evaluate 3,4", "INFO time_left 3600000");
    }
    manager.send("RESTART", stop);
    manager.until(POINT);
    manager.closeInput();
    assertEquals(List.of("OK"), manager.rest());
  }

  @Test
  void endCutsASearchShort() throws IOException {
    beginLongSearch();
    manager.send("END");
    assertTrue(manager.rest().stream().noneMatch(line -> line.matches(POINT)));
  }

  @Test
  void waitingCommandsInterruptNothing() throws IOException {
    manager.send(
        "START 15",
        "INFO max_depth 4",
        QUIET_BOARD,
        "INFO timeout_turn 0",
        QUIET_BOARD,
        "YXSTOP",
        "END");
    List<String> lines = manager.rest();
    assertEquals(5, lines.size(), lines.toString());
    assertTrue(lines.get(1).startsWith("MESSAGE depth 4 "), lines.get(1));
  }

  @Test
  void aStopWithNoSearchDoesNotStopTheNext() throws IOException {
    manager.send("START 15", "INFO max_depth 4", "YXSTOP", QUIET_BOARD);
    assertEquals("OK", manager.line());
    assertTrue(manager.line().startsWith("MESSAGE depth 4 "));
  }

  @Test
  void yixinBoardIsShownEveryLine() throws IOException {
    manager.send("info show_detail 3", "yxshowinfo", "start 15", "INFO max_depth 3");
    manager.send("yxboard", "2,2,2", "done", "yxnbest 3");
    List<String> lines = manager.until(POINT);
    List<String> last = lines.subList(lines.lastIndexOf("INFO PV 0"), lines.size());
    assertEquals(
        3, last.stream().filter(line -> line.startsWith("INFO BESTLINE ")).distinct().count());
    assertEquals(3, last.stream().filter(l -> l.matches("INFO WINRATE [01]\\.\\d{3}")).count());
    assertTrue(last.contains("MESSAGE REALTIME BEST " + last.get(last.size() - 1)));
  }

  @Test
  void ruleTwoIsRenjuOnlyForYixinBoard() {
    Options options = new Options(0, null);
    options.set("rule", "2");
    assertEquals(List.of(Rule.FREESTYLE, true), List.of(options.rule(), options.isContinuous()));
    options.speakYixin();
    assertEquals(List.of(Rule.RENJU, false), List.of(options.rule(), options.isContinuous()));
  }

  private List<String> game(long seed) throws IOException {
    manager.send("START 15", "INFO max_node 1500", "INFO seed " + seed);
    assertEquals("OK", manager.line());
    List<String> moves = new ArrayList<>();
    manager.send(QUIET_BOARD);
    for (int i = 0; i < 6; i++) {
      moves.add(manager.move());
      manager.send("YXNBEST 1");
    }
    moves.add(manager.move());
    return moves;
  }

  @Test
  void theLowestLevelSometimesOverlooksAThree() throws IOException {
    manager.send("START 15", "INFO level 1");
    assertEquals("OK", manager.line());
    Set<String> moves = new HashSet<>();
    for (int seed = 1; seed <= 20; seed++) {
      manager.send(
          "INFO seed " + seed, "BOARD", "7,7,2", "7,4,1", "8,8,2", "8,4,1", "10,10,2", "DONE");
      moves.add(manager.move());
    }
    assertTrue(moves.removeAll(Set.of("6,6", "9,9", "11,11")));
    assertTrue(moves.size() > 0);
  }

  @Test
  void aSeedRepeatsAndOtherSeedsVary() throws IOException {
    assertEquals(game(7), game(7));
    Set<List<String>> games = new HashSet<>();
    for (int seed = 1; seed <= 6; seed++) {
      games.add(game(seed));
    }
    assertTrue(games.size() > 1);
  }

  @Test
  void aFoulInAContinuousGameIsOutOfPlayUntilItIsTakenBack() throws IOException {
    // 7,3 makes two fours, of which White could block only one.
    manager.send("START 15", "INFO rule 6", "INFO max_node 2000", "yxboard");
    for (int i = 0; i < 3; i++) {
      manager.send(
          (4 + i) + ",3,2", (2 * i) + ",14,1", "7," + (4 + i) + ",2", (8 + 2 * i) + ",14,1");
    }
    manager.send("DONE", "TURN 7,3");
    assertEquals("OK", manager.line());
    String summary = manager.line();
    assertFalse(summary.matches(".* eval -M[1-4] .*"), summary);
    String move = manager.line();
    manager.send("TAKEBACK " + move, "TAKEBACK 7,3", "yxshowforbid");
    assertEquals(List.of("OK", "OK", "FORBID 0703."), manager.until("FORBID.*"));
  }

  @Test
  void pondersOnlyWhenAskedAndStopsForAnyCommand() throws Exception {
    manager.send("START 15", "INFO max_node 300", QUIET_BOARD);
    manager.until(POINT);
    assertFalse(manager.findsItPondering());
    manager.send("INFO pondering 1", QUIET_BOARD);
    manager.move();
    assertTrue(manager.findsItPondering());
    manager.send("INFO time_left 100000", "ABOUT");
    assertTrue(manager.line().startsWith("name="));
    assertTrue(manager.findsItPondering());
    manager.send("TURN 14,14");
    manager.move();
    manager.send("YXSTOP", "ABOUT");
    assertTrue(manager.line().startsWith("name="));
    assertFalse(manager.findsItPondering());
    manager.send(QUIET_BOARD);
    manager.move();
    assertTrue(manager.findsItPondering());
    manager.send("END");
    assertEquals(List.of(), manager.rest());
  }

  @Test
  void doesNotPonderAFinishedGame() throws Exception {
    manager.send("START 15", "INFO pondering 1", "INFO max_node 300", "BOARD");
    for (int i = 0; i < 4; i++) {
      manager.send(i + ",0,1", 2 * i + ",9,2");
    }
    manager.send("DONE");
    manager.until("4,0");
    assertFalse(manager.findsItPondering());
  }

  @Test
  void infoSetsTheNumbersOfTheSearch() throws IOException {
    List<String> standard = game(0);
    for (Tunable tunable : Engine.parameters()) {
      manager.send("INFO " + tunable.name() + " " + tunable.least());
    }
    assertNotEquals(standard, game(0));
    for (Tunable tunable : Engine.parameters()) {
      manager.send("INFO " + tunable.name() + " " + tunable.standard());
      manager.send("INFO " + tunable.name() + " " + (tunable.most() + 1));
      assertTrue(manager.line().matches("MESSAGE ignored INFO .* must be from .*"));
    }
    assertEquals(standard, game(0));
  }

  @ParameterizedTest
  @EnumSource(Rule.class)
  void fillsAContinuousBoardWithLegalMoves(Rule rule) throws IOException {
    Random random = new Random(rule.code());
    Grid grid = new Grid(new Size(9, 7));
    manager.send("RECTSTART 9,7", "INFO rule " + (rule.code() + 2), "INFO max_node 300", "BEGIN");
    assertEquals("OK", manager.line());
    while (true) {
      Point move = Fields.point(manager.move());
      assertTrue(grid.isEmpty(move), move + " is taken");
      assertTrue(
          Judge.foul(rule, grid, move, Stone.BLACK).isEmpty()
              || Judge.forbiddenPoints(grid).size() == grid.size().area() - grid.filled());
      place(rule, grid, move, Stone.BLACK);
      List<Point> empty = grid.size().points().stream().filter(grid::isEmpty).toList();
      if (empty.isEmpty()) {
        return;
      }
      Point reply = empty.get(random.nextInt(empty.size()));
      place(rule, grid, reply, Stone.WHITE);
      manager.send("TURN " + Replies.point(reply));
    }
  }

  private static void place(Rule rule, Grid grid, Point point, Stone stone) {
    if (Judge.foul(rule, grid, point, stone).isPresent()) {
      grid.block(point);
      return;
    }
    grid.place(point, stone);
    for (Point won : Judge.winningLine(rule, grid, point, stone)) {
      grid.remove(won);
      grid.block(won);
    }
  }
}

package tengen.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversations as the two Yixin-Boards hold them. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class YixinBoardTest {
  private static final String POINT = "\\d+,\\d+";

  /** Black is to move, with a three that White has closed at one end. */
  private static final String[] CLOSED_THREE = {"3,3", "3,2", "3,4", "12,0", "3,5", "12,14"};

  private Manager manager;

  @BeforeEach
  void start() throws IOException {
    manager = Manager.inProcess();
  }

  @AfterEach
  void stop() throws IOException {
    manager.close();
  }

  private void open(int detail, String size) throws IOException {
    manager.send("info show_detail " + detail, "yxshowinfo", "START " + size, "INFO max_node 6000");
    manager.until("OK");
  }

  /** Sets a position as the GUI does: the side to move owns the stones marked 1. */
  private void board(String... moves) throws IOException {
    manager.send("yxboard");
    for (int i = 0; i < moves.length; i++) {
      manager.send(moves[i] + (i % 2 == moves.length % 2 ? ",1" : ",2"));
    }
    manager.send("done");
  }

  /** All that a command is answered with. */
  private List<String> replies(String... lines) throws IOException {
    manager.send(lines);
    manager.send("ABOUT");
    List<String> replies = manager.until("name=.*");
    return replies.subList(0, replies.size() - 1);
  }

  private String last(String... lines) throws IOException {
    List<String> replies = replies(lines);
    return replies.get(replies.size() - 1);
  }

  private String best(String... moves) throws IOException {
    board(moves);
    return last("yxnbest 1");
  }

  @Test
  void aTurnAfterASetBoardBelongsToTheSideToMove() throws IOException {
    open(3, "15");
    board(CLOSED_THREE);
    assertEquals("3,7", last("turn 3,6"));
    board("0,0", "3,3", "3,2", "3,4", "12,0", "3,5", "12,14");
    assertEquals("3,7", last("turn 3,6"));
  }

  @Test
  void aBoardWithTheOpponentToMoveKeepsItsSides() throws IOException {
    open(3, "15");
    manager.send("yxboard", "3,3,2", "3,2,1", "3,4,2", "12,0,1", "3,5,2", "12,14,1", "done");
    assertEquals("3,7", last("turn 3,6"));
  }

  @Test
  void theGameGoesOnAfterASwap2Choice() throws IOException {
    open(3, "15");
    board("7,7", "0,0", "7,8", "14,14", "7,9");
    assertEquals("MESSAGE SWAP2 SWAP2 YES", last("yxswap2step3"));
    List<String> replies = replies("turn 0,14");
    assertTrue(replies.get(replies.size() - 2).contains(" eval +M"), replies.toString());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void winRatesAreOnlyForTheBoardThatReadsThem(int detail) throws IOException {
    open(detail, "15");
    board("7,7");
    List<String> replies = replies("yxnbest 2");
    assertEquals(detail >= 2, replies.stream().anyMatch(line -> line.startsWith("INFO ")));
    assertEquals(1, replies.stream().filter(line -> !line.matches("(MESSAGE|INFO) .*")).count());
  }

  @Test
  void aWideBoardTakesRowsFirst() throws IOException {
    open(1, "20 15");
    board("2,19", "14,0", "2,18", "14,2", "2,17", "14,4", "2,16", "14,6");
    List<String> replies = replies("yxnbest 1");
    assertEquals("2,15", replies.get(replies.size() - 1));
    assertTrue(replies.get(replies.size() - 2).endsWith(" pv p13"), replies.toString());
    assertTrue(last("turn 15,0").startsWith("ERROR"));
  }

  @Test
  void onlyYixinBoardTurnsAWideBoard() throws IOException {
    assertEquals(List.of("OK", "19,2"), replies("START 20 15", "PLAY 19,2"));
    assertEquals(List.of("OK", "2,19"), replies("START 20 15", "yxboard", "done", "PLAY 2,19"));
    assertEquals(List.of("OK", "19,2"), replies("RECTSTART 20,15", "PLAY 19,2"));
  }

  @Test
  void balanceEndsInOneLineOfMovesThatStayOnTheBoard() throws IOException {
    open(3, "15");
    board("7,7", "7,8");
    String one = last("yxbalanceone 0");
    assertTrue(one.matches(POINT), one);
    assertTrue(last("turn " + one).endsWith("is occupied"));
    board("7,7", "7,8");
    String two = last("yxbalancetwo -100");
    assertTrue(two.matches(POINT + " " + POINT), two);
    for (String point : two.split(" ", -1)) {
      assertTrue(last("turn " + point).endsWith("is occupied"));
    }
    board();
    manager.send("INFO max_node -1", "INFO timeout_turn 3600000");
    assertTrue(last("yxbalancetwo 0", "yxstop").matches(POINT + " " + POINT));
  }

  @Test
  void theOriginalBoardIsMadeToPlaceBothStones() throws IOException {
    open(1, "15 15");
    board("7,7");
    List<String> replies = replies("yxbalancetwo 0");
    assertTrue(replies.get(replies.size() - 2).matches("MESSAGE SWAP2 MOVE1 \\d+ \\d+"));
    assertTrue(replies.get(replies.size() - 1).matches(POINT));
  }

  @Test
  void balanceStillMovesWhenThereIsNothingToBalance() throws IOException {
    open(3, "5");
    manager.send("yxboard");
    for (int cell = 1; cell < 25; cell++) {
      manager.send(cell / 5 + "," + cell % 5 + ",3");
    }
    assertEquals("0,0", last("done", "yxbalancetwo 0"));
  }

  @Test
  void blockedMovesOutlastStartUntilTheyAreUndone() throws IOException {
    open(3, "15");
    String[] four = {"3,3", "12,0", "3,4", "12,2", "3,5", "12,4", "3,6", "12,6"};
    assertEquals(List.of("OK"), replies("yxblock", "3,2", "done", "start 15"));
    assertEquals("3,7", best(four));
    manager.send("yxblock", "3,7", "done", "yxblockundo", "3,2", "done");
    assertEquals("3,2", best(four));
    manager.send("yxforbid add 3 2 1");
    assertEquals("3,2", best(four));
    manager.send("yxforbid add 3 2 0");
    assertFalse(Set.of("3,2", "3,7").contains(best(four)));
    manager.send("yxblockreset");
    assertEquals("3,7", best(four));
    manager.send("yxforbid del 3 2 0", "yxblock", "3,7", "done");
    assertEquals("3,2", best(four));
  }

  @Test
  void aBlockedPathHoldsInItsPositionAlone() throws IOException {
    open(3, "15");
    String path = String.join("\n", CLOSED_THREE) + "\n3,6\n3,7\ndone";
    String[] four = {"3,6", "3,2", "3,4", "12,0", "3,5", "12,14", "3,3"};
    assertEquals(List.of(), replies("yxblockpath", path, "yxblockpath", "21,21", "done"));
    assertNotEquals("3,7", best(four));
    assertEquals("3,7", best("3,6", "3,2", "3,4", "12,0", "3,5", "12,13", "3,3"));
    manager.send("yxblockpathundo", path);
    assertEquals("3,7", best(four));
    manager.send("yxblockpath", path, "yxblockpathreset");
    assertEquals("3,7", best(four));
  }

  @Test
  void whatTengenLacksIsDeclinedInOneMessage() throws IOException {
    open(1, "15 15");
    for (String command :
        List.of(
            "yxsetdatabase\nend",
            "yxhashdump\n7,7",
            "yxdeletedatabaseall wlinstep 30\n7,7\ndone",
            "yxeditlabeldatabase 7,7 a\n7,7\ndone",
            "yxsavedatabase",
            "yxdraw")) {
      List<String> replies = replies(command);
      assertEquals(1, replies.size(), command);
      assertTrue(replies.get(0).startsWith("MESSAGE Tengen "), command);
    }
    assertEquals("MESSAGE DATABASE DONE", last("yxquerydatabaseall", "7,7", "done"));
  }

  private static List<String> stones(List<String> replies, String step) {
    List<String> points = new ArrayList<>();
    for (String line : replies) {
      if (line.matches("MESSAGE SOOSORV " + step + " \\d+ \\d+( \\d)?")) {
        String[] words = line.split(" ", -1);
        points.add(words[3] + "," + words[4]);
      }
    }
    return points;
  }

  private List<String> step(String command, List<String> rows) throws IOException {
    return replies(command, String.join("\n", rows), "done");
  }

  @Test
  void playsEverySoosyrvStep() throws IOException {
    open(3, "15");
    manager.send("INFO rule 2");
    List<String> moves = stones(replies("yxsoosorvstep1"), "MOVE[123]");
    assertEquals(3, moves.size());
    assertEquals("7,7", moves.get(0));
    assertTrue(step("yxsoosorvstep2", moves).get(0).matches("MESSAGE SOOSORV SWAP1 (YES|NO)"));
    List<String> fourth = step("yxsoosorvstep3", moves);
    assertTrue(fourth.get(0).matches("MESSAGE SOOSORV MOVE4 \\d+ \\d+ [1-8]"), fourth.toString());
    moves.addAll(stones(fourth, "MOVE4"));
    List<String> offer = step("yxsoosorvstep5 8", moves);
    assertEquals("MESSAGE SOOSORV MOVE5 DONE", offer.get(offer.size() - 1));
    List<String> fifths = stones(offer, "MOVE5");
    assertEquals(8, Set.copyOf(fifths).size());
    moves.addAll(fifths);
    assertTrue(fifths.containsAll(stones(step("yxsoosorvstep6", moves), "MOVE5C")));
  }

  @Test
  void soosyrvChoicesFollowThePosition() throws IOException {
    open(3, "15");
    manager.send("INFO rule 2");
    assertEquals(
        List.of("MESSAGE SOOSORV SWAP2 NO"),
        step("yxsoosorvstep4 1", List.of("7,7", "6,7", "6,8", "0,0")));
    assertEquals(
        List.of("MESSAGE SOOSORV SWAP2 YES"),
        step("yxsoosorvstep4 8", List.of("7,7", "8,8", "5,5", "7,8")));
    // The first two offers mirror each other, which the GUI does not prevent.
    assertEquals(
        List.of("MESSAGE SOOSORV MOVE5C 14 0"),
        step("yxsoosorvstep6", List.of("7,7", "6,7", "5,7", "8,7", "6,6", "6,8", "14,0")));
    assertEquals(
        List.of("MESSAGE SOOSORV MOVE5C 6 6"),
        step("yxsoosorvstep6", List.of("7,7", "6,7", "5,7", "8,7", "6,6")));
    for (String bad :
        List.of("yxsoosorvstep2", "yxsoosorvstep4 9", "yxsoosorvstep5", "yxsoosorvstep6")) {
      assertTrue(step(bad, List.of("7,7", "6,7", "6,8", "0,0")).get(0).startsWith("ERROR "), bad);
    }
  }
}

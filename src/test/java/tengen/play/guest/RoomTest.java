package tengen.play.guest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.guest.Role.GUEST;
import static tengen.play.guest.Role.HOST;
import static tengen.play.guest.Role.WATCHER;
import static tengen.play.guest.Rooms.act;
import static tengen.play.guest.Rooms.game;
import static tengen.play.guest.Rooms.play;
import static tengen.play.guest.Rooms.refusal;
import static tengen.play.guest.Rooms.status;
import static tengen.play.guest.Rooms.stones;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tengen.game.opening.OpeningRule;
import tengen.play.Games;
import tengen.play.session.Setup;
import tengen.rules.Rule;

/** Who may do what, and when. The time passes only when a test says so. */
class RoomTest {
  private final AtomicLong time = new AtomicLong();
  private Hosting hosting;

  @BeforeEach
  void start(@TempDir Path state) throws IOException {
    hosting = new Hosting(state, time::get);
  }

  @AfterEach
  void stop() {
    hosting.close();
  }

  private Room room(Setup setup, String moves) throws IOException {
    Room room = hosting.invite(setup).room();
    play(room, moves);
    return room;
  }

  private static List<String> clocks(Room room) {
    return game(room).findValuesAsText("millis");
  }

  @Test
  void nobodyActsForAnotherSeat() throws IOException {
    Room room = room(Hosting.GAME, "");
    assertEquals("guest.notYourTurn", refusal(() -> act(room, GUEST, "step", "h8")));
    play(room, "h8");
    assertEquals("guest.notYourTurn", refusal(() -> act(room, HOST, "step", "h9")));
    for (String result : List.of("draw", "black_resigns", "black_times_out")) {
      assertEquals("objection.no_such_choice", refusal(() -> act(room, GUEST, "step", result)));
    }
    act(room, HOST, "propose", "draw");
    for (String action :
        List.of("step", "resign", "propose", "accept", "decline", "name", "back")) {
      assertEquals("guest.onlyWatching", refusal(() -> act(room, WATCHER, action, "h9")));
    }
    for (String action : List.of("undo", "swap", "delete", "playOn", "rule", "comment")) {
      assertEquals("error.request", refusal(() -> act(room, GUEST, action, "renju")));
    }
    assertEquals(List.of("h8"), stones(room));
    act(room, GUEST, "resign", "black");
    assertTrue(room.sgf().contains("RE[B+R]"), room.sgf());
  }

  @Test
  void aMoveSentTwiceOrLateChangesNothing() throws IOException {
    Room room = room(Hosting.GAME, "");
    Deed first = new Deed("step", Rooms.position(room), "h8", 0, null);
    room.act(HOST, first);
    room.act(HOST, first);
    play(room, "h9");
    room.act(HOST, new Deed("step", first.position(), "a1", 0, null));
    room.act(HOST, new Deed("resign", first.position(), null, 0, null));
    assertEquals(List.of("h8", "h9"), stones(room));
    act(room, HOST, "propose", "undo");
    act(room, GUEST, "accept", "");
    room.act(HOST, first);
    assertEquals(List.of(), stones(room), "the board is as it was, but that position has passed");
  }

  @Test
  void undoNeedsConsentAndGoesBackToTheAskersTurn() throws IOException {
    Room room = room(Hosting.GAME, "h8");
    assertEquals("guest.notNow", refusal(() -> act(room, GUEST, "propose", "undo")));
    play(room, "h9i8");
    act(room, GUEST, "propose", "undo");
    act(room, GUEST, "propose", "undo");
    assertEquals("guest.needsConsent", refusal(() -> act(room, GUEST, "accept", "")));
    assertEquals("guest.answerFirst", refusal(() -> act(room, HOST, "propose", "undo")));
    act(room, HOST, "decline", "");
    act(room, HOST, "accept", "");
    assertEquals(3, stones(room).size());
    act(room, GUEST, "propose", "undo");
    act(room, HOST, "accept", "");
    assertEquals(List.of("h8"), stones(room));
    assertEquals(GUEST, Rooms.mover(room));
  }

  @Test
  void consentIsToOneRequestInOnePosition() throws IOException {
    Room room = room(Hosting.GAME, "h8h9");
    act(room, GUEST, "propose", "undo");
    long undo = Objects.requireNonNull(room.view(HOST).proposal()).id();
    act(room, GUEST, "decline", "");
    act(room, GUEST, "propose", "draw");
    room.act(HOST, new Deed("accept", Rooms.position(room), null, undo, null));
    assertFalse(room.isOver());
    play(room, "i8");
    assertNull(room.view(HOST).proposal());
    act(room, GUEST, "propose", "draw");
    act(room, HOST, "propose", "draw");
    assertEquals("result.agreed", status(room));
  }

  @Test
  void aSwapAndARematchChangeTheStones() throws IOException {
    Room room = room(Hosting.GAME, "");
    assertEquals("guest.notNow", refusal(() -> act(room, GUEST, "propose", "rematch")));
    act(room, GUEST, "propose", "swap");
    assertEquals("white", room.view(GUEST).colour());
    act(room, HOST, "accept", "");
    assertEquals("black", room.view(GUEST).colour());
    play(room, Games.BLACK_WINS);
    assertEquals("guest.notNow", refusal(() -> act(room, HOST, "propose", "undo")));
    act(room, HOST, "propose", "rematch");
    assertTrue(room.isOver());
    act(room, GUEST, "accept", "");
    assertEquals(List.of(), stones(room));
    assertEquals("white", room.view(GUEST).colour());
    assertEquals(1, hosting.study.recent().list().size());
  }

  @Test
  void browsingAndTheReviewWaitForTheEndAndChangeNoResult() throws IOException {
    Room room = room(Hosting.GAME, "h8");
    for (String action : List.of("review", "back", "goto")) {
      assertEquals("guest.untilTheEnd", refusal(() -> act(room, HOST, action, "")));
    }
    assertEquals("guest.untilTheEnd", refusal(room::handOver));
    act(room, HOST, "resign", "");
    assertEquals("guest.hostOnly", refusal(() -> act(room, GUEST, "review", "")));
    act(room, HOST, "review", "");
    assertTrue(room.view(GUEST).reviewing());
    act(room, GUEST, "back", "");
    assertEquals("error.over", refusal(() -> act(room, GUEST, "step", "h9")));
    assertEquals("error.over", refusal(() -> act(room, GUEST, "resign", "")));
    assertTrue(room.sgf().contains("RE[W+R]"), room.sgf());
  }

  @Test
  void theClocksWaitForBothAndThenRunForOneWhoIsAway() throws IOException {
    Room room = room(Games.timed(Hosting.GAME, "1"), "h8");
    room.hear(HOST);
    room.hear(WATCHER);
    time.addAndGet(5_000);
    assertEquals(List.of("white"), room.view(HOST).away());
    assertEquals(List.of("60000", "60000"), clocks(room));
    room.hear(GUEST);
    assertEquals(List.of(), room.view(HOST).away());
    time.addAndGet(Attendance.AWAY_MILLIS);
    room.hear(HOST);
    assertEquals(List.of("white"), room.view(HOST).away());
    assertEquals(List.of("60000", "50000"), clocks(room));
    Deed late = new Deed("step", Rooms.position(room), "h9", 0, null);
    time.addAndGet(50_000);
    room.act(GUEST, late);
    assertEquals("result.time", status(room));
    assertEquals(List.of("h8"), stones(room));
  }

  @Test
  void theHostJudgesFoulsAndTheGuestClaimsThem() throws IOException {
    Setup renju = Hosting.withGuest(Games.twoPeople(Rule.RENJU, OpeningRule.FREE, true));
    Room room = room(renju, Games.BEFORE_FOUL + "h8");
    assertEquals("guest.notYourTurn", refusal(() -> act(room, HOST, "step", "claim")));
    act(room, GUEST, "step", "claim");
    assertEquals("result.foul", status(room));
  }
}

package tengen.play.guest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tengen.play.guest.Role.GUEST;
import static tengen.play.guest.Role.HOST;
import static tengen.play.guest.Role.WATCHER;
import static tengen.play.guest.Rooms.act;
import static tengen.play.guest.Rooms.game;
import static tengen.play.guest.Rooms.play;
import static tengen.play.guest.Rooms.refusal;
import static tengen.play.guest.Rooms.stones;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tengen.game.opening.OpeningRule;
import tengen.play.Games;
import tengen.play.session.Participant;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

/** An invitation from one run to the next. */
class HostTest {
  private final AtomicLong time = new AtomicLong();
  @TempDir private Path state;

  private Hosting run() throws IOException {
    return new Hosting(state, time::get);
  }

  private Path file() {
    return state.resolve("guest/invitation.json");
  }

  /** All that the guest sees, but for the numbers that each run gives out anew. */
  private static List<Object> sight(Room room) {
    RoomView view = room.view(GUEST);
    JsonNode game = game(room);
    return List.of(
        game.get("board"),
        game.get("players"),
        game.get("status"),
        game.get("options"),
        view.mayPropose(),
        view.colour() + " " + view.mayMove() + " " + view.proposal());
  }

  /** Tries a choice, a point or a request; one that the rules refuse changes nothing. */
  private static void actAtRandom(Room room, Random random) {
    JsonNode game = game(room);
    List<String> steps = new ArrayList<>(game.get("options").findValuesAsText("step"));
    steps.remove("pass");
    JsonNode zone = game.at("/board/zone");
    steps.add(
        zone.isEmpty()
            ? new Point(random.nextInt(9), random.nextInt(9)).toString()
            : zone.get(random.nextInt(zone.size())).asText());
    Role mover = Rooms.mover(room);
    List<Object> before = sight(room);
    try {
      if (random.nextInt(6) == 0) {
        act(room, mover, "propose", random.nextBoolean() ? "undo" : "swap");
        act(room, mover == HOST ? GUEST : HOST, "accept", "");
      } else {
        act(room, mover, "step", steps.get(random.nextInt(steps.size())));
      }
    } catch (IllegalArgumentException refused) {
      assertEquals(before, sight(room));
    }
  }

  @ParameterizedTest
  @EnumSource(OpeningRule.class)
  void aRestartAnywhereInAnOpeningLosesNothing(OpeningRule opening) throws IOException {
    Random random = new Random(opening.ordinal());
    Rule rule = Rule.values()[opening.ordinal() % Rule.values().length];
    Setup setup = Games.timed(Games.sized(Games.twoPeople(rule, opening, false), 9), "5+3");
    List<Object> left;
    int moves = 0;
    try (Hosting first = run().invite(Hosting.withGuest(setup))) {
      left = sight(first.room());
    }
    for (int runs = 0; moves < 8; runs++) {
      assertTrue(runs < 60, "the opening never ends");
      try (Hosting next = run().resume()) {
        Room room = next.room();
        assertEquals(left, sight(room));
        room.hear(HOST);
        room.hear(GUEST);
        for (int count = 0; count < 3 && !room.isOver(); count++) {
          actAtRandom(room, random);
          time.addAndGet(random.nextInt(2_000));
        }
        left = sight(room);
        moves = stones(room).size();
      }
      time.addAndGet(3_600_000);
    }
  }

  @Test
  void aKilledHostKeepsTheMoveTheQuestionAndTheLinks() throws IOException {
    URI link;
    byte[] written;
    try (Hosting first = run().invite(Hosting.GAME)) {
      first.room().renew(GUEST);
      play(first.room(), "h8h9");
      act(first.room(), GUEST, "propose", "undo");
      link = first.link(GUEST);
      written = Files.readAllBytes(file());
    }
    Files.write(file(), written);
    try (Hosting second = run().invite(Games.sized(Hosting.GAME, 9))) {
      assertEquals(link, second.link(GUEST), "a game under way comes before a new one");
      act(second.room(), HOST, "accept", "");
      assertEquals(List.of("h8"), stones(second.room()));
    }
  }

  @Test
  void anEndedInvitationStaysEndedAndItsGameIsKept() throws IOException {
    try (Hosting first = run().invite(Hosting.GAME)) {
      play(first.room(), "h8");
      first.host.end();
    }
    try (Hosting second = run().resume()) {
      assertTrue(second.host.open().isEmpty());
      assertEquals(1, second.study.recent().list().size());
    }
  }

  @Test
  void theLinksToAFinishedGameLastADay() throws IOException {
    URI link;
    try (Hosting first = run().invite(Hosting.GAME)) {
      play(first.room(), Games.BLACK_WINS);
      link = first.link(WATCHER);
    }
    try (Hosting second = run().resume()) {
      assertEquals(link, second.link(WATCHER));
      assertFalse(second.host.isPlaying());
    }
    Files.setLastModifiedTime(file(), FileTime.from(Instant.now().minusSeconds(25 * 3_600)));
    try (Hosting third = run().invite(Hosting.GAME)) {
      assertNotEquals(link.getPath(), third.link(WATCHER).getPath());
      assertEquals(List.of(), stones(third.room()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "null", "{\"format\":1}", "{\"format\":2}"})
  void aFileThatCannotBeReadIsSetAsideAndOpensNothing(String content) throws IOException {
    Files.createDirectories(state.resolve("guest"));
    Files.writeString(file(), content);
    try (Hosting hosting = run().resume();
        Stream<Path> files = Files.list(state.resolve("guest"))) {
      Path kept = files.filter(path -> path.toString().endsWith(".json")).findAny().orElseThrow();
      assertTrue(hosting.host.open().isEmpty());
      assertEquals(content, Files.readString(kept));
      assertTrue(hosting.messages.get(0).endsWith(kept.toString()), hosting.messages.toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"<b>]\\;B[aa]", "小明 😀", "a\u001b[2J\nb", "half \ud83d"})
  void anyNameIsKeptAsText(String name) throws IOException {
    List<Object> left;
    try (Hosting first = run().invite(Hosting.GAME)) {
      act(first.room(), GUEST, "name", name);
      play(first.room(), Games.BLACK_WINS);
      left = sight(first.room());
      String shown = game(first.room()).at("/players/1/name/args/0").asText();
      assertEquals(Participant.PERSON.named(name).name(), shown);
      assertEquals(1, first.study.recent().list().size(), first.messages.toString());
    }
    try (Hosting second = run().resume()) {
      assertEquals(left, sight(second.room()));
    }
  }

  @Test
  void aGuestGetsARecordsMovesAndNoneOfItsNotes() throws IOException {
    try (Hosting hosting = run()) {
      Sitting record = Games.opened("(;GM[4]SZ[15]C[secret];B[hh]C[secret](;W[hi])(;W[aa]))");
      hosting.host.invite(Games.at(record, 2), Hosting.GAME, "");
      assertEquals(List.of("h8", "h9"), stones(hosting.room()));
      assertFalse(hosting.room().sgf().matches("(?s).*(secret|\\[aa]).*"), hosting.room().sgf());
    }
  }

  @Test
  void aSavedGameKeepsItsSeatsAndTimesButNotItsNotes() throws IOException {
    String saved =
        "(;GM[4]SZ[15]TGV[2]TGO[swap2]TGC[5+3]PB[Bo]PW[Ann];B[hh]C[secret];W[hi];B[ii]"
            + "(;TGS[take_black]BL[70]WL[80])(;TGS[take_white]))";
    try (Hosting hosting = run()) {
      hosting.host.invite(Seats.read(saved, Stone.BLACK), Hosting.GAME, "");
      Room room = hosting.room();
      assertEquals("black", room.view(GUEST).colour());
      assertEquals(List.of("70000", "80000"), game(room).findValuesAsText("millis"));
      assertFalse(room.sgf().matches("(?s).*(secret|take_white).*"), room.sgf());
    }
  }

  @Test
  void anInvitationNeedsAPersonAnAddressAndTheOnlyRun() throws IOException {
    try (Hosting unstated = new Hosting(state, Reach.UNSTATED, 0, time::get)) {
      assertEquals("guest.needsAddress", refusal(() -> unstated.invite(Hosting.GAME)));
    }
    try (Hosting first = run();
        Hosting second = run()) {
      Participant guest = Hosting.GAME.second();
      for (Participant other : List.of(Participant.TENGEN, guest)) {
        Setup setup = Hosting.GAME.withPlayers(other, guest);
        assertEquals("guest.needsPerson", refusal(() -> first.invite(setup)));
      }
      first.invite(Hosting.GAME);
      assertEquals("guest.elsewhere", refusal(() -> second.invite(Hosting.GAME)));
      Reach taken = new Reach(first.link(GUEST).getAuthority(), null);
      try (Hosting third = new Hosting(state.resolve("other"), taken, 0, time::get)) {
        assertEquals("guest.cannotListen", refusal(() -> third.invite(Hosting.GAME)));
      }
    }
  }
}

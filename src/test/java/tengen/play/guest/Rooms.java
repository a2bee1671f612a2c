package tengen.play.guest;

import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.junit.jupiter.api.function.Executable;
import tengen.play.text.Refusal;
import tengen.rules.Point;
import tengen.rules.Pos;

/** What a page does in a room, without the page. */
final class Rooms {
  static final ObjectMapper JSON = new ObjectMapper();

  private Rooms() {}

  static JsonNode game(Room room) {
    return JSON.valueToTree(room.view(Role.WATCHER).game());
  }

  static long position(Room room) {
    return game(room).get("position").asLong();
  }

  /** In the order of the board, Black's first. */
  static List<String> stones(Room room) {
    return game(room).at("/board/stones").findValuesAsText("point");
  }

  static String status(Room room) {
    return game(room).at("/status/key").asText();
  }

  static Role mover(Room room) {
    return room.view(Role.HOST).mayMove() ? Role.HOST : Role.GUEST;
  }

  static void act(Room room, Role role, String action, String text) {
    long proposal = JSON.valueToTree(room.view(role)).at("/proposal/id").asLong();
    room.act(role, new Deed(action, position(room), text, proposal, null));
  }

  static void play(Room room, String moves) {
    for (Point move : Pos.parse(moves)) {
      act(room, mover(room), "step", move.toString());
    }
  }

  /** The key of the words that it is refused with. */
  static String refusal(Executable action) {
    return Refusal.explain(assertThrows(IllegalArgumentException.class, action)).key();
  }
}

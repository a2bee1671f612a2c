package tengen.play.guest;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.play.text.Refusal;
import tengen.play.web.Http;
import tengen.play.web.Manual;
import tengen.play.web.Reply;

/** All that lies behind a link: the page of a room, and its calls. The host has the same page. */
final class SeatRoutes {
  /** Short, since the next call is what shows that a player is still there. */
  static final long POLL_MILLIS = 4_000;

  private static final long REVIEW_POLL_MILLIS = 500;
  private static final Pattern ASSET =
      Pattern.compile("(play/page|play/guest|web)/[a-z]+\\.(css|js|svg)");

  private final Room room;
  private final Manual manual;

  /** How far a page has followed the review. */
  record Following(long seen) {}

  SeatRoutes(Room room, Manual manual) {
    this.room = room;
    this.manual = manual;
  }

  /** The page or one of its files. */
  static Optional<Reply> file(String method, String path) throws IOException {
    if (!method.equals("GET") || !(path.isEmpty() || ASSET.matcher(path).matches())) {
      return Optional.empty();
    }
    return Http.asset(path.isEmpty() ? "play/guest/index.html" : path);
  }

  /** Answers a path below the link, such as {@code api/game}. */
  Optional<Reply> answer(Role role, String method, String path, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    return switch (method + " " + path) {
      case "GET api/manual" -> Optional.of(manual(role));
      case "GET api/game" -> Optional.of(awaitGame(role, query));
      case "GET api/save" -> Optional.of(Reply.text("application/x-go-sgf", room.sgf()));
      case "POST api/act" -> {
        room.act(role, Reply.read(body, Deed.class));
        yield Optional.of(Reply.json(room.view(role)));
      }
      case "POST api/leave" -> {
        room.leave(role);
        yield Optional.of(Reply.json(Map.of()));
      }
      case "POST api/review" -> Optional.of(review(role, Reply.read(body, Following.class)));
      default -> file(method, path);
    };
  }

  private Reply awaitGame(Role role, @Nullable String query)
      throws IOException, InterruptedException {
    room.hear(role);
    if (query != null && query.matches("seen=\\d{1,18}")) {
      room.awaitChange(Long.parseLong(query.substring("seen=".length())), POLL_MILLIS);
    }
    return Reply.json(room.view(role));
  }

  /** Only the host's call runs the engine; the others read what it has found. */
  private Reply review(Role role, Following following) throws IOException, InterruptedException {
    if (!room.isReviewing()) {
      throw new Refusal(room.isOver() ? "guest.hostOnly" : "guest.untilTheEnd");
    }
    if (role == Role.HOST) {
      return room.board().review(following.seen());
    }
    Thread.sleep(REVIEW_POLL_MILLIS);
    return room.board().reviewSoFar();
  }

  /** Nothing of the host's settings goes to the others, who choose their own language and rows. */
  private Reply manual(Role role) throws IOException {
    return Reply.json(
        role == Role.HOST
            ? manual
            : Map.of("version", manual.version(), "words", manual.words(), "help", manual.help()));
  }
}

package tengen.play.guest;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.play.session.Wishes;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.play.web.Annex;
import tengen.play.web.Reply;

/** What the host alone may do, on loopback: invite, withdraw, and sit in the host's seat. */
final class HostRoutes implements Annex {
  private static final String ROOM = "/friend/";

  private final Host host;
  private final Reach reach;

  record Invite(@Nullable Wishes choices, @Nullable String address) {}

  /** Whether an invitation stands, whether its game is being played, and where a new one can be. */
  record Standing(boolean open, boolean playing, List<String> addresses) {}

  record Link(String role, String url, List<String> code) {}

  record Withdrawal(@Nullable String role) {}

  HostRoutes(Host host, Reach reach) {
    this.host = host;
    this.reach = reach;
  }

  @Override
  public Optional<Reply> answer(String method, String path, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    if (path.startsWith(ROOM)) {
      return inRoom(method, path.substring(ROOM.length()), query, body);
    }
    if (method.equals("POST") && host.isPlaying()) {
      // Not the hint and the analysis alone: Tengen's move in a copy of the position is a hint too.
      throw new Refusal("guest.playing");
    }
    return switch (method + " " + path) {
      case "GET /api/invitation" -> Optional.of(standing());
      case "POST /api/invitation" -> Optional.of(invite(Reply.read(body, Invite.class)));
      default -> Optional.empty();
    };
  }

  private Optional<Reply> inRoom(String method, String path, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    Host.Open open = host.open().orElse(null);
    if (open == null) {
      return SeatRoutes.file(method, path);
    }
    Room room = open.room();
    switch (method + " " + path) {
      case "GET api/links" -> {}
      case "POST api/withdraw" -> room.renew(linked(Reply.read(body, Withdrawal.class)));
      case "POST api/study" -> room.handOver();
      case "POST api/end" -> {
        host.end();
        return Optional.of(Reply.json(Map.of()));
      }
      default -> {
        return open.routes().answer(Role.HOST, method, path, query, body);
      }
    }
    Invitation invitation = room.invitation();
    return Optional.of(
        Reply.json(List.of(link(invitation, Role.GUEST), link(invitation, Role.WATCHER))));
  }

  private Reply invite(Invite invite) throws IOException {
    Wishes choices = invite.choices();
    if (choices == null) {
      throw new Refusal("error.request");
    }
    host.invite(choices.newGame(), reach.chosen(String.valueOf(invite.address())));
    return standing();
  }

  private Reply standing() throws IOException {
    return Reply.json(new Standing(host.open().isPresent(), host.isPlaying(), reach.choices()));
  }

  private static Role linked(Withdrawal withdrawal) {
    return switch (String.valueOf(withdrawal.role())) {
      case "guest" -> Role.GUEST;
      case "watcher" -> Role.WATCHER;
      default -> throw new Refusal("error.request");
    };
  }

  private static Link link(Invitation invitation, Role role) throws IOException {
    String url = invitation.link(role);
    return new Link(Text.id(role), url, new QrPicture(url).rows());
  }
}

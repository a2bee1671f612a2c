package tengen.play.guest;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.util.Objects;
import java.util.function.LongSupplier;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.play.web.Http;
import tengen.play.web.Reply;

/**
 * The only listener that other machines can reach. Every path begins with a token, and leads to
 * {@link SeatRoutes} alone. The token is the whole credential, so any Host will do, as a proxy
 * needs; no cookie exists for another site's page to borrow.
 */
final class GuestServer {
  static final int MAX_BODY_BYTES = 4_096;
  static final int GUEST_AT_ONCE = 16;
  static final int WATCHERS_AT_ONCE = 64;

  private static final byte[] NOTHING = {};

  private final HttpServer server;
  private final Address address;
  private final Transfers transfers;
  private final RateLimit guest;
  private final RateLimit watchers;

  /** Takes the address, but answers nobody until {@link #serve}. */
  GuestServer(Address wanted, LongSupplier time) {
    this.server = bind(wanted);
    this.address = wanted.withPort(server.getAddress().getPort());
    this.transfers = new Transfers(time);
    this.guest = new RateLimit(GUEST_AT_ONCE, time);
    this.watchers = new RateLimit(WATCHERS_AT_ONCE, time);
    server.setExecutor(transfers);
  }

  /** With the port that it got. */
  Address address() {
    return address;
  }

  void serve(Room room, SeatRoutes routes) {
    server.createContext(
        "/",
        exchange -> {
          // Not closed after a failure: the JDK forgets a connection only if the handler throws.
          Http.send(exchange, answer(exchange, room, routes));
          exchange.getResponseBody().close();
        });
    server.start();
  }

  void tick() {
    transfers.dropStalled();
  }

  /** Waits this long at most for the replies that are under way. */
  void stop(int seconds) {
    server.stop(seconds);
    transfers.stop();
  }

  private static HttpServer bind(Address address) {
    try {
      return Http.server(address.socket());
    } catch (IOException e) {
      if (e instanceof BindException && address.port() == Address.UNSTATED) {
        return bind(address.withPort(0));
      }
      throw new Refusal("guest.cannotListen", address.toString(), String.valueOf(e.getMessage()));
    }
  }

  private Reply answer(HttpExchange exchange, Room room, SeatRoutes routes) throws IOException {
    URI uri = exchange.getRequestURI();
    String[] parts = Objects.requireNonNullElse(uri.getRawPath(), "").split("/", 3);
    String token = parts.length > 1 ? parts[1] : "";
    Role role = room.admit(token).orElse(null);
    if (role == null) {
      return nothing(exchange);
    }
    byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    RateLimit limit = role == Role.GUEST ? guest : watchers;
    if (!limit.begin()) {
      exchange.getResponseHeaders().set("Retry-After", "1");
      return Reply.error(429, Text.of("guest.tooMany"));
    }
    try {
      if (body.length > MAX_BODY_BYTES) {
        return Reply.error(413, Text.of("guest.tooLarge", MAX_BODY_BYTES));
      }
      if (parts.length < 3) {
        // The page's addresses are relative, and need the last slash.
        exchange.getResponseHeaders().set("Location", token + "/");
        return new Reply(307, "text/plain", NOTHING);
      }
      String method = exchange.getRequestMethod().replace("HEAD", "GET");
      Http.Call call = () -> routes.answer(role, method, parts[2], uri.getRawQuery(), body);
      // The link may be withdrawn while the body comes in, or while the call waits for news.
      if (room.admit(token).isEmpty()) {
        return nothing(exchange);
      }
      Reply reply = transfers.shelter(() -> Http.attempt(call));
      return room.admit(token).isEmpty() ? nothing(exchange) : reply;
    } finally {
      limit.end();
    }
  }

  private static Reply nothing(HttpExchange exchange) {
    exchange.getResponseHeaders().set("Connection", "close");
    return new Reply(404, "text/plain", NOTHING);
  }
}

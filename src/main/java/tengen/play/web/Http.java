package tengen.play.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import org.slf4j.LoggerFactory;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/** What the page's server and the guests' have in common. */
public final class Http {
  public static final int MAX_PORT = 65_535;
  public static final int MAX_CONNECTIONS = 512;

  private static final int MAX_HEADER_BYTES = 64 << 10;

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private Http() {}

  /** Finds the reply to a request; empty if there is nothing at its address. */
  @FunctionalInterface
  public interface Call {
    Optional<Reply> get() throws IOException, InterruptedException;
  }

  /** The JDK reads its settings once, when the first server of a process is made. */
  public static HttpServer server(InetSocketAddress address) throws IOException {
    // Without it each reply waits some 40 ms for the browser to acknowledge the headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("jdk.httpserver.maxConnections", Integer.toString(MAX_CONNECTIONS));
    System.setProperty("sun.net.httpserver.maxReqHeaderSize", Integer.toString(MAX_HEADER_BYTES));
    return HttpServer.create(address, 0);
  }

  /** The call's reply, or else one that says why there is none. */
  public static Reply attempt(Call call) throws IOException {
    try {
      Optional<Reply> reply = call.get();
      return reply.isPresent() ? reply.get() : Reply.error(404, Text.of("error.notFound"));
    } catch (IllegalArgumentException | IOException e) {
      return Reply.error(400, Refusal.explain(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Reply.error(503, Text.of("error.offline"));
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(Http.class).error("cannot answer a request", e);
      return Reply.error(500, Text.of("error.engine", e));
    }
  }

  /** A file of a page, by its name under {@code tengen} in the jar. The caller vouches for that. */
  public static Optional<Reply> asset(String name) throws IOException {
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
    try (InputStream in = Http.class.getResourceAsStream("/tengen/" + name)) {
      return in == null || type == null
          ? Optional.empty()
          : Optional.of(new Reply(200, type, in.readAllBytes()));
    }
  }

  public static void send(HttpExchange exchange, Reply reply) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.type());
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set(
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none';"
            + " frame-ancestors 'none'");
    boolean headOnly = exchange.getRequestMethod().equals("HEAD") || reply.body().length == 0;
    exchange.sendResponseHeaders(reply.status(), headOnly ? -1 : reply.body().length);
    if (!headOnly) {
      exchange.getResponseBody().write(reply.body());
    }
  }
}

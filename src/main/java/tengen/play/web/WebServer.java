package tengen.play.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/** Serves the page from the jar and passes its calls to the game, for this machine's user only. */
public final class WebServer implements AutoCloseable {
  static final int MAX_BODY_BYTES = 1 << 20;

  /** A file of games is held in memory while its list is open. */
  static final int MAX_FILE_BYTES = 64 << 20;

  /** A steady address lets an open page, and its settings, outlive a restart. */
  private static final int USUAL_PORT = 8155;

  private static final int MAX_PORT = 65_535;
  private static final int HTTP_PORT = 80;
  private static final int MAX_URI_LENGTH = 2_048;
  private static final String LOOPBACK = "127.0.0.1";
  private static final String API = "/api/";

  /** One plain name, so that no request can reach outside the page's and the board's folders. */
  private static final Pattern ASSET = Pattern.compile("/((?:web/)?[a-z]+\\.(html|css|js|svg))");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml");

  private final WebApi api;
  private final HttpServer server;
  private final ExecutorService threads;

  /** Starts to serve: on any free port for zero, and for null on the usual one if that is free. */
  public WebServer(@Nullable Integer port, WebApi api) throws IOException {
    this.api = api;
    // Without it each reply waits some 40 ms for the browser to acknowledge the headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = bind(port);
    // Not a fixed number: each reload leaves a thread waiting for news on behalf of the old page.
    threads = Executors.newCachedThreadPool();
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  InetSocketAddress address() {
    return server.getAddress();
  }

  public String url() {
    return "http://" + LOOPBACK + ":" + address().getPort() + "/";
  }

  @Override
  public void close() {
    threads.shutdownNow();
    api.close();
    server.stop(0);
  }

  private static HttpServer bind(@Nullable Integer port) throws IOException {
    if (port != null && (port < 0 || port > MAX_PORT)) {
      throw new IllegalArgumentException("there is no port " + port + ": use 0 to " + MAX_PORT);
    }
    InetAddress loopback = InetAddress.getByName(LOOPBACK);
    try {
      return HttpServer.create(
          new InetSocketAddress(loopback, port == null ? USUAL_PORT : port), 0);
    } catch (BindException e) {
      if (port != null) {
        throw new IOException("cannot use port " + port + ": " + e.getMessage(), e);
      }
      return HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = answer(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type());
      headers.set("Cache-Control", "no-store");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set(
          "Content-Security-Policy",
          "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none';"
              + " frame-ancestors 'none'");
      boolean headOnly = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(reply.status(), headOnly ? -1 : reply.body().length);
      if (!headOnly) {
        exchange.getResponseBody().write(reply.body());
      }
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    URI uri = exchange.getRequestURI();
    String path = Objects.requireNonNullElse(uri.getRawPath(), "");
    if (isForeign(exchange.getRequestHeaders(), path.startsWith(API))) {
      return Reply.error(403, Text.of("error.foreign"));
    }
    if (uri.toString().length() > MAX_URI_LENGTH) {
      return Reply.error(414, Text.of("error.tooLarge"));
    }
    int limit = path.equals(API + "read") ? MAX_FILE_BYTES : MAX_BODY_BYTES;
    byte[] body = exchange.getRequestBody().readNBytes(limit + 1);
    if (body.length > limit) {
      return Reply.error(413, Text.of("error.tooLarge"));
    }
    String method = exchange.getRequestMethod().replace("HEAD", "GET");
    try {
      Optional<Reply> reply =
          path.startsWith(API)
              ? api.call(method + " " + path.substring(API.length()), uri.getRawQuery(), body)
              : asset(path).filter(found -> method.equals("GET"));
      return reply.isPresent() ? reply.get() : Reply.error(404, Text.of("error.notFound"));
    } catch (IllegalArgumentException | IOException e) {
      return Reply.error(400, Refusal.explain(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Reply.error(503, Text.of("error.offline"));
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(WebServer.class).error("cannot answer {}", path, e);
      return Reply.error(500, Text.of("error.engine", e));
    }
  }

  /** The Host check defeats DNS rebinding; the others stop calls from other sites' pages. */
  private boolean isForeign(Headers headers, boolean isCall) {
    List<String> hosts = headers.getOrDefault("Host", List.of());
    String port = address().getPort() == HTTP_PORT ? "" : ":" + address().getPort();
    String host = hosts.size() == 1 ? hosts.get(0).toLowerCase(Locale.ROOT) : "";
    String site = headers.getFirst("Sec-Fetch-Site");
    return !(host.equals(LOOPBACK + port) || host.equals("localhost" + port))
        || !headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + host)::equals)
        || (isCall && site != null && !site.equals("same-origin") && !site.equals("none"));
  }

  private static Optional<Reply> asset(String path) throws IOException {
    Matcher name = ASSET.matcher(path.equals("/") ? "/index.html" : path);
    if (!name.matches()) {
      return Optional.empty();
    }
    String type = Objects.requireNonNull(TYPES.get(name.group(2)));
    String folder = name.group(1).startsWith("web/") ? "/tengen/" : "/tengen/play/page/";
    try (InputStream in = WebServer.class.getResourceAsStream(folder + name.group(1))) {
      return in == null ? Optional.empty() : Optional.of(new Reply(200, type, in.readAllBytes()));
    }
  }
}

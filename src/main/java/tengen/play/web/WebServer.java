package tengen.play.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.play.text.Text;

/** Serves the page from the jar and passes its calls to the game, for this machine's user only. */
public final class WebServer implements AutoCloseable {
  static final int MAX_BODY_BYTES = 1 << 20;

  /** A file of games is held in memory while its list is open. */
  static final int MAX_FILE_BYTES = 64 << 20;

  /** A steady address lets an open page, and its settings, outlive a restart. */
  private static final int USUAL_PORT = 8155;

  private static final int HTTP_PORT = 80;
  private static final int MAX_URI_LENGTH = 2_048;
  private static final String LOOPBACK = "127.0.0.1";
  private static final String API = "/api/";

  /** One plain name, so that no request can reach outside the page's and the board's folders. */
  private static final Pattern ASSET = Pattern.compile("/((?:web/)?[a-z]+\\.(html|css|js|svg))");

  private final Annex annex;
  private final WebApi api;
  private final HttpServer server;
  private final ExecutorService threads;

  /** Takes a port: any free one for zero, and for null the usual one if that is free. */
  public WebServer(@Nullable Integer port, WebApi api, Annex annex) throws IOException {
    this.api = api;
    this.annex = annex;
    server = bind(port);
    // Not a fixed number: each reload leaves a thread waiting for news on behalf of the old page.
    threads = Executors.newCachedThreadPool();
    server.setExecutor(threads);
    server.createContext("/", this::handle);
  }

  public void start() {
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
    if (port != null && (port < 0 || port > Http.MAX_PORT)) {
      throw new IllegalArgumentException(
          "there is no port " + port + ": use 0 to " + Http.MAX_PORT);
    }
    InetAddress loopback = InetAddress.getByName(LOOPBACK);
    try {
      return Http.server(new InetSocketAddress(loopback, port == null ? USUAL_PORT : port));
    } catch (BindException e) {
      if (port != null) {
        throw new IOException("cannot use port " + port + ": " + e.getMessage(), e);
      }
      return Http.server(new InetSocketAddress(loopback, 0));
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Http.send(exchange, answer(exchange));
    }
  }

  private Reply answer(HttpExchange exchange) throws IOException {
    URI uri = exchange.getRequestURI();
    String path = Objects.requireNonNullElse(uri.getRawPath(), "");
    if (isForeign(exchange.getRequestHeaders(), path.contains(API))) {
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
    return Http.attempt(() -> route(method, path, uri.getRawQuery(), body));
  }

  private Optional<Reply> route(String method, String path, @Nullable String query, byte[] body)
      throws IOException, InterruptedException {
    Optional<Reply> annexed = annex.answer(method, path, query, body);
    if (annexed.isPresent()) {
      return annexed;
    }
    return path.startsWith(API)
        ? api.call(method + " " + path.substring(API.length()), query, body)
        : asset(path).filter(found -> method.equals("GET"));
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
    return Http.asset((name.group(1).startsWith("web/") ? "" : "play/page/") + name.group(1));
  }
}

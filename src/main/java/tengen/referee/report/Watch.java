package tengen.referee.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.match.Json;
import tengen.referee.report.ReportPage.Overview;

/** Serves the report of a run in progress, to this machine only. It changes nothing. */
public final class Watch implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final Pattern NEWS = Pattern.compile("/news/(\\d{1,9})");

  /** Any port passes, since a tunnel may show the page under another. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?");

  private static final int GAMES_PER_NEWS = 2000;

  /** An open page asks twice a second, and is given this long to fetch the last games. */
  private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CountDownLatch toldTheEnd = new CountDownLatch(1);
  private volatile @Nullable Shown shown;
  private volatile boolean ended;
  private volatile long askedAt = System.nanoTime() - LINGER_NANOS;

  /** A game in progress, with its moves in pos notation. */
  public record RunningGame(int game, String black, String white, String moves) {}

  private record Shown(String token, ReportPage page, Supplier<List<RunningGame>> boards) {}

  private record News(
      String run,
      boolean ended,
      Overview overview,
      @JsonRawValue String games,
      List<RunningGame> boards) {}

  /** Takes the port, or any free one for 0. */
  public Watch(int port) throws IOException {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getByName(LOOPBACK), port), 0);
    } catch (BindException e) {
      throw new IOException("cannot use port " + port + ": " + e.getMessage(), e);
    }
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  public String url() {
    return "http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/";
  }

  /** Takes over the page, and closes it in time. Open browsers leave the last run for this one. */
  public void show(ReportPage page, Supplier<List<RunningGame>> boards) throws IOException {
    Shown last = shown;
    shown = new Shown(UUID.randomUUID().toString(), page, boards);
    if (last != null) {
      last.page.close();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Shown run = shown;
      String path = exchange.getRequestURI().getRawPath();
      Matcher news = NEWS.matcher(path);
      // The name in the request defeats DNS rebinding.
      if (!OWN_HOST
          .matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Host")))
          .matches()) {
        exchange.sendResponseHeaders(403, -1);
      } else if (!exchange.getRequestMethod().equals("GET")) {
        exchange.sendResponseHeaders(405, -1);
      } else if (run == null) {
        exchange.sendResponseHeaders(503, -1);
      } else if (path.equals("/") || path.equals("/" + ReportPage.FILE)) {
        begin(exchange, "text/html");
        run.page.write(exchange.getResponseBody(), run.token);
      } else if (news.matches()) {
        tell(exchange, run, Integer.parseInt(news.group(1)));
      } else {
        exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  private void tell(HttpExchange exchange, Shown run, int from) throws IOException {
    askedAt = System.nanoTime();
    boolean over = ended;
    Overview overview = run.page.overview(from, GAMES_PER_NEWS);
    int count = overview.index().size();
    boolean last = over && count < GAMES_PER_NEWS;
    News news =
        new News(run.token, last, overview, run.page.games(from, from + count), run.boards.get());
    begin(exchange, "application/json");
    exchange.getResponseBody().write(Json.line(news).getBytes(UTF_8));
    exchange.close();
    if (last) {
      toldTheEnd.countDown();
    }
  }

  private static void begin(HttpExchange exchange, String type) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.getResponseHeaders().set("Cache-Control", "no-store");
    exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
    exchange.getResponseHeaders().set("Cross-Origin-Resource-Policy", "same-origin");
    exchange.sendResponseHeaders(200, 0);
  }

  @Override
  public void close() throws IOException {
    ended = true;
    try {
      toldTheEnd.await(askedAt + LINGER_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    server.stop(0);
    threads.shutdownNow();
    Shown last = shown;
    if (last != null) {
      last.page.close();
    }
  }
}

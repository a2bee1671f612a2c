package tengen.play;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Starts a game for people, in the console or in a browser. */
public final class Play {
  private final Map<String, String> environment = System.getenv();
  private final Setup setup;
  private final @Nullable Match loaded;
  private final @Nullable Language chosenLanguage;
  private final long seed;

  /**
   * Checks the choices and reads the file.
   *
   * @param file a game to continue; null for a new one
   * @param language en or zh; null to follow the locale
   * @param seed decides among Tengen's nearly equal moves, and its mistakes at low levels
   */
  public Play(Choices choices, @Nullable Path file, @Nullable String language, long seed)
      throws IOException {
    this.setup = choices.newGame();
    this.chosenLanguage = language == null ? null : Language.parse(language);
    this.loaded = file == null ? null : new GameLoader(setup, choices).read(file);
    this.seed = seed;
  }

  /** Plays on standard input and output, until {@code quit} or the end of the input. */
  public void inTerminal() throws InterruptedException {
    boolean interactive = isInteractive();
    Screen screen = screen(interactive);
    // A script must neither be asked about a person's game nor overwrite it.
    Autosave autosave = interactive ? autosave(screen) : Autosave.off();
    TerminalInput input = new TerminalInput(new InputStreamReader(System.in, charset()));
    Match match = loaded == null ? new Match(setup) : loaded;
    TerminalGame game = new TerminalGame(match, input, screen, autosave, seed);
    if (loaded == null) {
      game.offerUnfinishedGame();
    }
    game.run();
  }

  /**
   * Serves the board until the process is ended.
   *
   * @param port zero for any free one; null for the usual one if that is free
   */
  public void inBrowser(@Nullable Integer port, boolean open)
      throws IOException, InterruptedException {
    Screen screen = screen(false);
    Autosave autosave = autosave(screen);
    Optional<Match> unfinished = loaded == null ? autosave.find() : Optional.empty();
    Table table = new Table(loaded == null ? new Match(setup) : loaded, autosave, seed);
    // Before the server starts, since a page of the earlier run may be waiting for it.
    unfinished.ifPresent(table::offer);
    try (table;
        WebServer server = new WebServer(port, new WebApi(table, chosenLanguage))) {
      Runtime.getRuntime().addShutdownHook(new Thread(table::close));
      screen.say("web.serving", server.url());
      if (open) {
        openBrowser(server.url(), screen);
      }
      Thread.currentThread().join();
    }
  }

  static boolean hasColour(Map<String, String> environment) {
    String terminal = environment.getOrDefault("TERM", "");
    return environment.getOrDefault("NO_COLOR", "").isEmpty()
        && (terminal.isEmpty() ? environment.containsKey("WT_SESSION") : !terminal.equals("dumb"));
  }

  private Autosave autosave(Screen screen) {
    return new Autosave(Autosave.usualFile(environment), screen::say);
  }

  private Screen screen(boolean interactive) {
    return new Screen(
        new PrintWriter(new OutputStreamWriter(System.out, charset())),
        chosenLanguage == null
            ? Language.ofLocale(environment, Locale.getDefault())
            : chosenLanguage,
        interactive,
        interactive && hasColour(environment));
  }

  /** A console that claims ASCII has no locale set, and nearly always shows UTF-8. */
  private static Charset charset() {
    Console console = System.console();
    return console == null || console.charset().equals(US_ASCII) ? UTF_8 : console.charset();
  }

  /** From Java 22 there may be a console even when input is piped, and a method that tells. */
  private static boolean isInteractive() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }

  /** Not through java.awt.Desktop, which small and headless runtimes lack. */
  private static void openBrowser(String url, Screen screen) {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    List<String> command =
        system.startsWith("windows")
            ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
            : List.of(system.startsWith("mac") ? "open" : "xdg-open", url);
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      LoggerFactory.getLogger(Play.class).debug("cannot open a browser", e);
      screen.say("web.noBrowser");
    }
  }
}

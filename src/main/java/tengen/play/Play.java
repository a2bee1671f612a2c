package tengen.play;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tengen.eval.Network;
import tengen.play.guest.Host;
import tengen.play.guest.Reach;
import tengen.play.session.Engines;
import tengen.play.session.Imports;
import tengen.play.session.RecentGames;
import tengen.play.session.Setup;
import tengen.play.session.Shelf;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.session.Timekeeper;
import tengen.play.terminal.FileCommands;
import tengen.play.terminal.Screen;
import tengen.play.terminal.TerminalGame;
import tengen.play.terminal.TerminalInput;
import tengen.play.text.Language;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.play.web.Manual;
import tengen.play.web.WebApi;
import tengen.play.web.WebServer;
import tengen.records.source.GameSource;
import tengen.records.source.Selection;
import tengen.rules.Internal;
import tengen.rules.Rows;

/** Starts a game for people, in the console or in a browser. */
public final class Play {
  private final Map<String, String> environment = System.getenv();
  private final Setup setup;
  private final Launch launch;
  private final @Nullable Language chosenLanguage;
  private final long seed;
  private final Sitting sitting;
  private final List<Text> notes;
  private final @Nullable Shelf shelf;
  private final int number;

  /** Moves that came as names keep them on the page. Null leaves the rows to its switch. */
  private final @Nullable Rows pageRows;

  /**
   * What to open and how. Null leaves each as it is by default.
   *
   * @param source a file, moves or a link
   * @param puzzle whether to open it as a puzzle
   */
  @Internal
  public record Launch(
      @Nullable String source,
      Selection selection,
      boolean puzzle,
      @Nullable Charset encoding,
      @Nullable Rows rows,
      Optional<Network> network) {}

  /**
   * Checks the choices and reads the file.
   *
   * @param file a game to open; null for a new one
   * @param language en or zh; null to follow the locale
   * @param seed decides among Tengen's nearly equal moves, and its mistakes at low levels
   */
  public Play(Choices choices, @Nullable Path file, @Nullable String language, long seed)
      throws IOException {
    this(
        new Launch(nameOf(file), Selection.ALL, false, null, null, Optional.empty()),
        choices,
        language,
        seed);
  }

  @Internal
  public Play(Launch launch, Choices choices, @Nullable String language, long seed)
      throws IOException {
    this.setup = choices.wishes().newGame();
    this.launch = launch;
    this.chosenLanguage = language == null ? null : Language.parse(language);
    this.seed = seed;
    String source = launch.source();
    if (source == null && (!launch.selection().equals(Selection.ALL) || launch.puzzle())) {
      throw new IllegalArgumentException("--game, --player and --puzzle need a file or a position");
    }
    Imports imports = new Imports(choices.wishes(), rows(), launch.encoding(), launch.puzzle());
    GameSource records = source == null ? null : imports.argument(source);
    Shelf games = records == null ? null : Shelf.of(records, imports);
    this.shelf = games;
    this.pageRows = records != null && records.hasNames() ? rows() : launch.rows();
    this.number = records == null || games == null ? 0 : number(records, games, launch.selection());
    Shelf.Opened opened =
        games == null ? new Shelf.Opened(new Sitting(setup), List.of()) : games.open(number);
    this.sitting = opened.sitting();
    this.notes = opened.notes();
  }

  /** Plays on standard input and output, until {@code quit} or the end of the input. */
  public void inTerminal() throws InterruptedException {
    if (setup.hasGuest()) {
      throw new Refusal("guest.noTerminal");
    }
    boolean interactive = isInteractive();
    Screen screen = screen(interactive);
    // A script must neither be asked about a person's games nor add to them.
    RecentGames recent = interactive ? recent(screen) : RecentGames.off();
    TerminalInput input = new TerminalInput(new InputStreamReader(System.in, charset()));
    FileCommands files = new FileCommands(screen, recent, launch.encoding());
    TerminalGame game =
        new TerminalGame(sitting, setup, input, files, new Engines(launch.network()), seed);
    if (shelf == null) {
      game.offerUnfinishedGame();
    } else {
      notes.forEach(screen::say);
      files.remember(shelf, number);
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
    inBrowser(port, open, Reach.UNSTATED);
  }

  @Internal
  public void inBrowser(@Nullable Integer port, boolean open, Reach reach)
      throws IOException, InterruptedException {
    Screen screen = screen(false);
    RecentGames recent = recent(screen);
    Sitting own = setup.hasGuest() ? new Sitting(Setup.USUAL) : sitting;
    Table table = new Table(own, recent, new Engines(launch.network()), seed);
    Manual manual = Manual.of(chosenLanguage, pageRows, setup);
    WebApi api = new WebApi(table, manual);
    Path state = RecentGames.usualFolder(environment);
    Host host = new Host(table, manual, state, reach, screen::say, Timekeeper.REAL_TIME);
    try (table;
        host;
        WebServer server = new WebServer(port, api, host.routes())) {
      notes.forEach(screen::say);
      // Before the server starts, since a page of the earlier run may be waiting for it.
      if (setup.hasGuest()) {
        host.invite(sitting, setup, setup + " " + launch.source() + " " + number);
      } else if (shelf == null) {
        host.resume();
      } else {
        api.remember(sitting, shelf, number);
      }
      if (shelf == null && !host.isPlaying()) {
        recent.unfinished().ifPresent(table::offer);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(table::close));
      Runtime.getRuntime().addShutdownHook(new Thread(host::close));
      server.start();
      screen.say("web.serving", server.url());
      if (open) {
        openBrowser(server.url(), screen);
      }
      Thread.currentThread().join();
    }
  }

  private static int number(GameSource records, Shelf games, Selection selection)
      throws IOException {
    return selection.equals(Selection.ALL)
        ? games.first()
        : records.pick(selection).entry().number();
  }

  private static @Nullable String nameOf(@Nullable Path file) throws NoSuchFileException {
    if (file != null && Files.notExists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    return file == null ? null : file.toString();
  }

  private Rows rows() {
    return Objects.requireNonNullElse(launch.rows(), Rows.TOP);
  }

  private RecentGames recent(Screen screen) {
    return new RecentGames(RecentGames.usualFolder(environment), screen::say);
  }

  private Screen screen(boolean interactive) {
    return new Screen(
        new PrintWriter(new OutputStreamWriter(System.out, charset())),
        chosenLanguage == null
            ? Language.ofLocale(environment, Locale.getDefault())
            : chosenLanguage,
        rows(),
        interactive,
        interactive && Screen.hasColour(environment));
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

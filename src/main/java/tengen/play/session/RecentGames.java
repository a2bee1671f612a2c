package tengen.play.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.GameState;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.records.TextFiles;
import tengen.rules.Stone;

/**
 * Keeps every game and every edited record on disk, a file each, and deletes none. A failure is
 * reported once, and never stops the game.
 */
public final class RecentGames {
  private static final int LISTED = 100;
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");
  private static final String CLOSED = ".sgf";

  /** A game that was in progress on a table when it was last written. */
  private static final String OPEN = ".open.sgf";

  private final @Nullable Path folder;
  private final Consumer<Text> warnings;
  private final Map<Sitting, Kept> kept = new WeakHashMap<>();
  private final Map<Kept, Entry> entries = new ConcurrentHashMap<>();
  private boolean warned;

  /** A file as this run last saw it. One that another run has changed since is left to that run. */
  private record Kept(Path file, FileTime written) {
    static Kept of(Path file) throws IOException {
      return new Kept(file, Files.getLastModifiedTime(file));
    }

    boolean isUntouched() throws IOException {
      return Files.exists(file) && equals(of(file));
    }
  }

  /** A line of the list; the name is what {@link #open} takes. */
  public record Entry(String name, String date, Text players, Text outcome, Text summary) {}

  public RecentGames(@Nullable Path folder, Consumer<Text> warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  /** Offers nothing and writes nothing. */
  public static RecentGames off() {
    return new RecentGames(null, warning -> {});
  }

  /** Where this system keeps a program's state. */
  public static Path usualFolder(Map<String, String> environment) {
    String state = environment.getOrDefault("XDG_STATE_HOME", "");
    if (state.isEmpty()) {
      state = environment.getOrDefault("LOCALAPPDATA", "");
    }
    String home = environment.getOrDefault("HOME", "");
    Path base =
        state.isEmpty()
            ? Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".local", "state")
            : Path.of(state);
    return base.resolve("tengen");
  }

  /** The last game that a run left in progress. */
  public synchronized Optional<Sitting> unfinished() {
    try {
      Optional<Kept> last = files().stream().filter(file -> isOpen(file.file())).findFirst();
      return last.isEmpty() ? Optional.empty() : Optional.of(read(last.get()));
    } catch (IOException | IllegalArgumentException e) {
      warnings.accept(Text.of("warning.resume", Refusal.explain(e)));
      return Optional.empty();
    }
  }

  /** The latest games, the last one first. One that cannot be read says why. */
  public List<Entry> list() throws IOException {
    return files().stream()
        .limit(LISTED)
        .map(file -> entries.computeIfAbsent(file, RecentGames::entry))
        .toList();
  }

  /** The game with a name from {@link #list}, which is compared and never made into a path. */
  public synchronized Sitting open(String name) throws IOException {
    return read(
        files().stream()
            .filter(file -> stem(file.file().getFileName().toString()).equals(stem(name)))
            .findFirst()
            .orElseThrow(() -> new Refusal("error.noFile", name)));
  }

  /** Writes the game on the table. */
  public void keep(Sitting sitting) {
    write(sitting, sitting.isInProgress());
  }

  /** Writes a game that leaves the table, so that no later run offers it. */
  public void putAway(Sitting sitting) {
    write(sitting, false);
  }

  private synchronized void write(Sitting sitting, boolean open) {
    Kept old = kept.get(sitting);
    if (folder == null || (old == null && !sitting.hasContent())) {
      return;
    }
    try {
      Path mine = old != null && old.isUntouched() ? old.file() : null;
      Path games = Files.createDirectories(folder.resolve("games"));
      String stem =
          mine != null && games.equals(mine.getParent())
              ? stem(mine.getFileName().toString())
              : newStem();
      Path file = games.resolve(stem + (open ? OPEN : CLOSED));
      TextFiles.write(file, SavedGame.writeAll(sitting));
      kept.put(sitting, Kept.of(file));
      if (mine != null && !mine.equals(file)) {
        Files.delete(mine);
      }
    } catch (IOException e) {
      if (!warned) {
        warnings.accept(Text.of("warning.autosave", Refusal.explain(e)));
      }
      warned = true;
    }
  }

  private Sitting read(Kept file) throws IOException {
    Sitting sitting = Imports.ofSavedGame(file.file());
    kept.put(sitting, file);
    return sitting;
  }

  /** The latest first. Earlier releases kept one game, as game.sgf beside the folder. */
  private List<Kept> files() throws IOException {
    List<Kept> found = new ArrayList<>();
    if (folder != null && Files.isRegularFile(folder.resolve("game.sgf"))) {
      found.add(Kept.of(folder.resolve("game.sgf")));
    }
    if (folder != null && Files.isDirectory(folder.resolve("games"))) {
      try (Stream<Path> files = Files.list(folder.resolve("games"))) {
        for (Path file : files.filter(path -> path.toString().endsWith(CLOSED)).toList()) {
          found.add(Kept.of(file));
        }
      }
    }
    found.sort(Comparator.comparing(Kept::written).reversed());
    return found;
  }

  private boolean isOpen(Path file) {
    return file.toString().endsWith(OPEN) || file.endsWith("game.sgf");
  }

  private static Entry entry(Kept file) {
    String name = file.file().getFileName().toString();
    String date = STAMP.format(file.written().toInstant().atZone(ZoneId.systemDefault()));
    try {
      return entry(name, date, Imports.ofSavedGame(file.file()));
    } catch (IOException | IllegalArgumentException e) {
      return new Entry(name, date, Text.plain(name), Refusal.explain(e), Text.plain(""));
    }
  }

  private static Entry entry(String name, String date, Sitting sitting) {
    List<Stop> line = sitting.study().mainLine();
    Stop end = line.get(line.size() - 1);
    sitting.goTo(end.node());
    GameState state = end.state();
    Text black = Narrator.name(sitting, state.seatOf(Stone.BLACK));
    Text white = Narrator.name(sitting, state.seatOf(Stone.WHITE));
    Text outcome =
        sitting
            .result()
            .map(Narrator::result)
            .orElse(Text.of("recent.unfinished", state.plies().size()));
    return new Entry(
        name, date, Text.of("recent.players", black, white), outcome, Narrator.summary(sitting));
  }

  private static String stem(String name) {
    return name.replaceFirst("(\\.open)?\\.sgf$", "");
  }

  private static String newStem() {
    String now = LocalDateTime.now(ZoneId.systemDefault()).format(STAMP).replace(":", "");
    return now.replace(' ', '-') + "-" + UUID.randomUUID().toString().substring(0, 8);
  }
}

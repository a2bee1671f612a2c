package tengen.records.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord;
import tengen.records.Openings;
import tengen.records.formats.Draft;
import tengen.records.formats.PosGames;
import tengen.records.match.MatchFolder;
import tengen.records.text.Input;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;

/**
 * The way into every format: a file, an upload or a pasted text, and the games in it. They stream,
 * so a collection may be of any size, and it can be gone through more than once. Bad input is
 * refused by a {@link RecordException} with the file, line and cause.
 */
public final class GameSource {
  private static final Pattern ONLY_IN_PATHS = Pattern.compile("[./\\\\]");

  /** Takes the games of a collection in turn. */
  @FunctionalInterface
  public interface Sink {
    void accept(Entry entry) throws IOException;
  }

  /**
   * One game, and where it stands among those that the selection's player leaves.
   *
   * @param index counted from one
   */
  public record Pick(Entry entry, int index, int count) {}

  /** Hands each game to a consumer. */
  @FunctionalInterface
  interface Games {
    void read(Consumer<Found> sink) throws IOException;
  }

  private final String name;
  private final ReadOptions options;
  private final Dialect dialect;
  private final Games games;
  private final List<String> notes;

  GameSource(String name, ReadOptions options, Dialect dialect, Games games, List<String> notes) {
    this.name = name;
    this.options = options;
    this.dialect = dialect;
    this.games = games;
    this.notes = notes;
  }

  public static GameSource ofFile(Path file, ReadOptions options) throws IOException {
    if (MatchFolder.isMeant(file)) {
      MatchFolder folder = new MatchFolder(file);
      Games games =
          sink -> folder.read(draft -> sink.accept(new Found.Drafted(draft, options.rows())));
      return new GameSource(file.toString(), options, Dialect.RESULTS, games, List.of());
    }
    return Readers.open(Input.of(file), file.toString(), options);
  }

  /** The name, which may be empty, stands in errors. */
  public static GameSource ofBytes(byte[] bytes, String fileName, ReadOptions options) {
    try {
      return Readers.open(Input.of(bytes), fileName, options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static GameSource ofText(String text, ReadOptions options) {
    return ofBytes(text.getBytes(UTF_8), "", options.withEncoding(UTF_8));
  }

  /** What a command's FILE|POS argument names: a file, or else moves in any format of text. */
  public static GameSource ofArgument(String argument, ReadOptions options) throws IOException {
    Optional<Path> path = path(argument);
    if (path.filter(Files::exists).isPresent()) {
      return ofFile(path.get(), options);
    }
    if (Dialect.ofText(argument).filter(told -> told != Dialect.POS).isPresent()) {
      return ofText(argument, options);
    }
    // A file behind a closed directory should be reported as that, not as missing.
    if (path.filter(file -> file.getParent() != null && !Files.notExists(file)).isPresent()) {
      return ofFile(path.get(), options);
    }
    if (ONLY_IN_PATHS.matcher(argument).find()) {
      throw new NoSuchFileException(Lines.printable(argument));
    }
    String moves = Openings.withoutComment(argument);
    GameRecord game =
        Lines.at(
            Lines.quote(argument) + " is neither a file nor a position",
            () ->
                options
                    .notation()
                    .onLikelyBoard(size -> PosGames.game(moves, size, options.rows())));
    return new GameSource(
        "", options, Dialect.POS, sink -> sink.accept(new Found.Plain(game)), List.of());
  }

  /** The file that a FILE|POS argument names, if there is one. */
  public static Optional<Path> file(String argument) {
    return path(argument).filter(Files::exists);
  }

  /** The file's name as it was given; empty for a text. */
  public String name() {
    return name;
  }

  public ReadOptions options() {
    return options;
  }

  /**
   * What the user should know of the whole file. Each game's record has these among its repairs.
   */
  public List<String> notes() {
    return notes;
  }

  /** Whether it is a list of set-up positions, and not of games. */
  public boolean holdsPositions() {
    return dialect == Dialect.SET_UP;
  }

  /** Whether its points are names such as h9, whose place depends on how rows are counted. */
  public boolean hasNames() {
    return dialect.hasNames();
  }

  /** Hands over each selected game, and returns their number. A selection of none is refused. */
  public int forEach(Selection selection, Sink sink) throws IOException {
    if (selection.game() != null) {
      sink.accept(find(selection));
      return 1;
    }
    Picker picker = new Picker(selection);
    scan(
        entry -> {
          if (picker.counts(entry)) {
            sink.accept(entry);
          }
        });
    picker.requireAny();
    return picker.count;
  }

  /**
   * The selected game, or the first of them. One that was asked for by its number is given even if
   * the file is damaged further on, with a note.
   */
  public Pick pick(Selection selection) throws IOException {
    Picker picker = new Picker(selection);
    try {
      scan(picker::counts);
    } catch (RecordException e) {
      if (picker.picked == null || selection.game() == null) {
        throw e;
      }
      picker.picked = picker.picked.noted("later games cannot be read: " + e.getMessage());
    }
    return new Pick(picker.requirePicked(), picker.index, picker.count);
  }

  /** The same game, without counting those after it. */
  public Entry find(Selection selection) throws IOException {
    Picker picker = new Picker(selection);
    try {
      scan(
          entry -> {
            if (picker.counts(entry) && picker.picked != null) {
              throw new CancellationException();
            }
          });
    } catch (CancellationException e) {
      // Readers push their games, and this is how one is stopped.
    }
    return picker.requirePicked();
  }

  /** Every game at once, at least one. */
  public List<Entry> all() throws IOException {
    List<Entry> entries = new ArrayList<>();
    forEach(Selection.ALL, entries::add);
    return entries;
  }

  Dialect dialect() {
    return dialect;
  }

  private void scan(Sink sink) throws IOException {
    int[] place = {0};
    try {
      games.read(
          found -> {
            place[0]++;
            int number = found.number() == Draft.IN_ORDER ? place[0] : found.number();
            try {
              sink.accept(new Entry(number, name, found, options.rule(), notes));
            } catch (IOException | IllegalArgumentException e) {
              throw new FromSink(e);
            }
          });
    } catch (FromSink e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw (IllegalArgumentException) e.getCause();
    } catch (IllegalArgumentException e) {
      throw RecordException.at(name, e);
    } catch (UncheckedIOException e) {
      throw new IOException("cannot read " + name + ": " + e.getMessage(), e);
    }
  }

  private static Optional<Path> path(String argument) {
    try {
      return argument.isEmpty() ? Optional.empty() : Optional.of(Path.of(argument));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static RecordException noSuchGame(String message) {
    return new RecordException(RecordException.Kind.NO_SUCH_GAME, message);
  }

  /** Counts the games of a selection's player, and keeps the one that it asks for. */
  private final class Picker {
    private final Selection selection;
    private int all;
    private int count;
    private int index;
    private @Nullable Entry picked;

    Picker(Selection selection) {
      this.selection = selection;
    }

    boolean counts(Entry entry) {
      all++;
      if (!selection.hasPlayer(entry)) {
        return false;
      }
      count++;
      int number = selection.player() == null ? entry.number() : count;
      if (picked == null && (selection.game() == null || selection.game() == number)) {
        picked = entry;
        index = number;
      }
      return true;
    }

    Entry requirePicked() {
      requireAny();
      if (picked == null) {
        String holds = selection.player() == null ? "the record holds " : "that player has ";
        throw noSuchGame("there is no game " + selection.game() + ": " + holds + count);
      }
      return picked;
    }

    void requireAny() {
      if (all == 0) {
        throw RecordException.at(
            name, new RecordException(RecordException.Kind.EMPTY, "there is no game in it"));
      }
      if (count == 0) {
        String player = Lines.quote(String.valueOf(selection.player()));
        throw noSuchGame("no game of the " + all + " has a player named " + player);
      }
    }
  }

  /** Carries a sink's failure through a reader, which must not take it for the file's. */
  private static final class FromSink extends RuntimeException {
    private static final long serialVersionUID = 1;

    FromSink(Exception cause) {
      super(cause);
    }
  }
}

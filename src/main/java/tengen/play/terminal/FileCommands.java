package tengen.play.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.play.session.Imports;
import tengen.play.session.RecentGames;
import tengen.play.session.SavedGame;
import tengen.play.session.Shelf;
import tengen.play.session.Sitting;
import tengen.play.session.Wishes;
import tengen.play.text.Refusal;
import tengen.records.TextFiles;

/** The commands that save a game, and that put another in its place. */
public final class FileCommands {
  private static final int LISTED = 20;

  private final Screen screen;
  private final RecentGames recent;
  private final @Nullable Charset encoding;
  private @Nullable Shelf shelf;
  private int number;
  private List<RecentGames.Entry> listed = List.of();

  /** The encoding is that of the files to load; null to detect it. */
  public FileCommands(Screen screen, RecentGames recent, @Nullable Charset encoding) {
    this.screen = screen;
    this.recent = recent;
    this.encoding = encoding;
  }

  Screen screen() {
    return screen;
  }

  RecentGames recent() {
    return recent;
  }

  /** Notes that the game in hand is one of a file's, and says so if there are more. */
  public void remember(Shelf source, int index) {
    shelf = source;
    number = index;
    if (source.size() > 1) {
      screen.say("terminal.oneOfMany", index, source.size());
    }
  }

  /** Says whether the line was one of these commands. */
  boolean obey(TypedLine typed, Sitting sitting, Consumer<Sitting> replace) throws IOException {
    switch (typed.word()) {
      case "save" -> save(Path.of(typed.source()), sitting);
      case "load" -> {
        Imports imports = new Imports(Wishes.NONE, screen.rows(), encoding, false);
        Shelf source = Shelf.of(imports.argument(typed.source()), imports);
        Sitting loaded = take(source, source.first());
        screen.say("terminal.loaded", typed.source());
        replace.accept(loaded);
      }
      case "games" -> games(typed.rest());
      case "game" -> replace.accept(take(shelf(), typed.number()));
      case "next" -> replace.accept(take(shelf(), shelf().after(number)));
      case "puzzle" -> replace.accept(Shelf.ofPuzzle(sitting.state()).open(1).sitting());
      case "recent" -> recent(typed, replace);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void save(Path file, Sitting sitting) throws IOException {
    if (Imports.holdsSeveralGames(file)) {
      throw new Refusal("error.severalGames", file);
    }
    if (Shelf.isLibrary(file.toString()) && Files.exists(file)) {
      throw new Refusal("error.library", file);
    }
    TextFiles.write(file, SavedGame.write(sitting));
    screen.say("terminal.saved", file);
  }

  private Sitting take(Shelf source, int index) throws IOException {
    Shelf.Opened game = source.open(index);
    game.notes().forEach(screen::say);
    remember(source, index);
    return game.sitting();
  }

  private void games(String words) {
    List<Shelf.Listing> found = shelf().search(words);
    found.stream()
        .limit(LISTED)
        .forEach(game -> screen.say("terminal.game", game.number(), game.title(), game.details()));
    screen.say("games.found", Math.min(LISTED, found.size()), found.size());
  }

  private void recent(TypedLine typed, Consumer<Sitting> replace) throws IOException {
    if (typed.rest().isEmpty() || listed.isEmpty()) {
      listed = recent.list().stream().limit(LISTED).toList();
    }
    if (listed.isEmpty()) {
      screen.say("recent.none");
    } else if (typed.rest().isEmpty()) {
      for (int i = 0; i < listed.size(); i++) {
        RecentGames.Entry game = listed.get(i);
        screen.say("terminal.recent", i + 1, game.date(), game.players(), game.outcome());
      }
    } else if (typed.number() < 1 || typed.number() > listed.size()) {
      throw new Refusal("error.noGame", typed.number(), listed.size());
    } else {
      replace.accept(recent.open(listed.get(typed.number() - 1).name()));
    }
  }

  private Shelf shelf() {
    if (shelf == null) {
      throw new Refusal("error.noShelf");
    }
    return shelf;
  }
}

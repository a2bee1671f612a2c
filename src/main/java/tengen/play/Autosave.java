package tengen.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.records.TextFiles;

/** Keeps the game in progress on disk. A failure is reported once, and never stops the game. */
final class Autosave {
  private final @Nullable Path file;
  private final Consumer<Text> warnings;
  private boolean warned;

  /** Whether the file holds a game of this run, which its end should remove. */
  private boolean written;

  Autosave(@Nullable Path file, Consumer<Text> warnings) {
    this.file = file;
    this.warnings = warnings;
  }

  /** Offers nothing and writes nothing. */
  static Autosave off() {
    return new Autosave(null, warning -> {});
  }

  /** Where this system keeps a program's state. */
  static Path usualFile(Map<String, String> environment) {
    String state = environment.getOrDefault("XDG_STATE_HOME", "");
    if (state.isEmpty()) {
      state = environment.getOrDefault("LOCALAPPDATA", "");
    }
    String home = environment.getOrDefault("HOME", "");
    Path folder =
        state.isEmpty()
            ? Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".local", "state")
            : Path.of(state);
    return folder.resolve("tengen").resolve("game.sgf");
  }

  /** The game that an earlier run left unfinished. */
  Optional<Match> find() {
    if (file == null || !Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new GameLoader(Setup.USUAL, Choices.NONE).read(file))
          .filter(Match::isInProgress);
    } catch (IOException | IllegalArgumentException e) {
      warnings.accept(Text.of("warning.resume", Refusal.explain(e)));
      return Optional.empty();
    }
  }

  void keep(Match match) {
    if (file == null) {
      return;
    }
    try {
      if (match.isInProgress()) {
        Files.createDirectories(file.toAbsolutePath().getParent());
        TextFiles.write(file, SavedGame.write(match));
        written = true;
      } else if (written) {
        Files.deleteIfExists(file);
        written = false;
      }
    } catch (IOException e) {
      if (!warned) {
        warnings.accept(Text.of("warning.autosave", Refusal.explain(e)));
      }
      warned = true;
    }
  }
}

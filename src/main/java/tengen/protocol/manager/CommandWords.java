package tengen.protocol.manager;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a command into a program and its arguments. No shell is involved, so nothing expands. */
public final class CommandWords {
  private CommandWords() {}

  /**
   * Spaces part words, and single or double quotes keep them together. A backslash is an ordinary
   * character, because Windows paths are full of them.
   */
  public static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int i = 0; i < command.length(); i++) {
      char c = command.charAt(i);
      if (quote != 0 && c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
        inWord = true;
      } else if (quote != 0 || !Character.isWhitespace(c)) {
        word.append(c);
        inWord = true;
      } else if (inWord) {
        words.add(word.toString());
        word.setLength(0);
        inWord = false;
      }
    }
    if (quote != 0) {
      throw new IllegalArgumentException("the quote " + quote + " is never closed in: " + command);
    }
    if (inWord) {
      words.add(word.toString());
    }
    if (words.isEmpty() || words.get(0).isEmpty()) {
      throw new IllegalArgumentException("the engine's command is empty");
    }
    return List.copyOf(words);
  }

  /** A relative program is sought in the working directory first, and then in ours. */
  static ProcessBuilder builder(List<String> command, @Nullable Path directory) throws IOException {
    if (directory == null) {
      return new ProcessBuilder(command);
    }
    if (!Files.isDirectory(directory)) {
      throw new IOException("cannot start " + command.get(0) + ": no directory " + directory);
    }
    List<String> words = new ArrayList<>(command);
    File there = directory.resolve(words.get(0)).toFile();
    File here = new File(words.get(0));
    if (there.isFile()) {
      words.set(0, there.getAbsolutePath());
    } else if (here.getParent() != null) {
      words.set(0, here.getAbsolutePath());
    }
    return new ProcessBuilder(words).directory(directory.toFile());
  }
}

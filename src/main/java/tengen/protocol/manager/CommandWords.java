package tengen.protocol.manager;

import java.util.ArrayList;
import java.util.List;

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
}

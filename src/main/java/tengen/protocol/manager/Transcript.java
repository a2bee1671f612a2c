package tengen.protocol.manager;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The last lines that passed between the manager and a brain. */
final class Transcript {
  private static final int KEPT_LINES = 64;
  private static final int KEPT_CHARS = 200;

  private final String[] texts = new String[KEPT_LINES];
  private final boolean[] sent = new boolean[KEPT_LINES];
  private long count;
  private @Nullable Consumer<String> listener;

  void listen(Consumer<String> newListener) {
    listener = newListener;
  }

  /** Keeps a line that was read, or the lines of one write. */
  void add(boolean toBrain, String text) {
    int slot = (int) (count++ % KEPT_LINES);
    texts[slot] = toBrain ? text : shorten(text);
    sent[slot] = toBrain;
    if (listener != null) {
      text.lines().map(line -> mark(toBrain) + line).forEach(listener);
    }
  }

  /** Oldest first; "&gt; " marks what the brain was sent and "&lt; " what it wrote. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (long i = Math.max(0, count - KEPT_LINES); i < count; i++) {
      int slot = (int) (i % KEPT_LINES);
      String mark = mark(sent[slot]);
      texts[slot].lines().forEach(line -> lines.add(mark + shorten(line)));
    }
    return List.copyOf(lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size()));
  }

  private static String mark(boolean toBrain) {
    return toBrain ? "> " : "< ";
  }

  private static String shorten(String line) {
    return line.length() <= KEPT_CHARS ? line : line.substring(0, KEPT_CHARS - 3) + "...";
  }
}

package tengen.referee.check;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the unwanted lines on one stream over the whole suite, and keeps the first. */
final class Noise {
  private long count;
  private @Nullable String first;

  void add(String line, String check) {
    count++;
    if (first == null) {
      first = CheckTable.quote(line) + " during " + check;
    }
  }

  /** Empty if the stream was clean. */
  Optional<String> describe() {
    return Optional.ofNullable(first)
        .map(line -> count == 1 ? line : count + " lines, the first " + line);
  }
}

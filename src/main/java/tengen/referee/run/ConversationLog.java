package tengen.referee.run;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.function.Consumer;
import tengen.referee.driver.BrainText;

/** Every line to and from every brain, written as it passes. */
final class ConversationLog implements AutoCloseable {
  static final String FILE = "conversations.log";

  private static final DateTimeFormatter MILLISECONDS =
      new DateTimeFormatterBuilder().appendInstant(3).toFormatter();

  private final Path path;
  private final OutputStream file;
  private final Consumer<String> complaints;
  private boolean failed;

  ConversationLog(Path directory, Consumer<String> complaints) throws IOException {
    this.path = directory.resolve(FILE);
    this.file = Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    this.complaints = complaints;
  }

  /** A log that cannot be written is given up, and the games go on. */
  synchronized void add(String heading, String line) {
    String text =
        String.join(
            " ",
            MILLISECONDS.format(Instant.now()),
            heading,
            BrainText.printable(line, Integer.MAX_VALUE) + "\n");
    try {
      if (!failed) {
        file.write(text.getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      failed = true;
      complaints.accept("note: cannot write " + path + ", so it ends here: " + e.getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}

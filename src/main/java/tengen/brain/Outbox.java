package tengen.brain;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import tengen.protocol.Command;
import tengen.protocol.Replies;

/** All that the brain writes: replies to the manager and, if asked for, a log of both sides. */
final class Outbox {
  private final OutputStream out;
  private final @Nullable Logger log;
  private boolean broken;

  Outbox(OutputStream out, @Nullable Logger log) {
    this.out = out;
    this.log = log;
  }

  /** Sends one or more lines in a single write: qpiskvork cannot join the parts of a line. */
  void send(String lines) {
    try {
      out.write((lines + "\n").getBytes(StandardCharsets.ISO_8859_1));
      out.flush();
    } catch (IOException e) {
      broken = true;
    }
    if (log != null) {
      for (String line : lines.split("\n", -1)) {
        log.info("> {}", line);
      }
    }
  }

  /** Whether the manager has closed its end. */
  boolean isBroken() {
    return broken;
  }

  void logReceived(Command command) {
    if (log != null) {
      StringBuilder text = new StringBuilder(command.argument());
      for (Command.Row row : command.rows()) {
        text.append(' ').append(Replies.point(row.point())).append(':').append(row.owner());
      }
      log.info("< {} {}", command.verb(), text.toString().trim());
    }
  }

  /** Reports a fault of the brain's own in a line that no manager takes for a reply. */
  void reportFailure(Throwable failure) {
    send("MESSAGE internal error: " + failure.toString().replace('\n', ' ').replace('\r', ' '));
    if (log != null) {
      log.error("internal error", failure);
    }
  }
}

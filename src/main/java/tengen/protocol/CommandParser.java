package tengen.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tengen.protocol.Command.Row;
import tengen.rules.Size;

/**
 * Turns a manager's bytes into commands, in whatever pieces they arrive. Its memory is bounded
 * whatever the input, and it gives one command, possibly a malformed one, for each one sent.
 */
public final class CommandParser {
  private static final int MAX_LINE_BYTES = 64 * 1024;

  /** No value that a brain reads is longer, once runs of spaces are merged. */
  private static final int KEPT_CHARS = 256;

  private static final int MAX_ROWS = Size.MAX_SIDE * Size.MAX_SIDE;
  private static final String TOO_LONG = "the line is longer than 64 KiB";

  /** The bytes of the byte-order marks of UTF-8 and UTF-16. */
  private static final String MARK_BYTES = "\u00ef\u00bb\u00bf\u00ff\u00fe";

  /** Text copied from a web page has these for spaces. */
  private static final String NO_BREAK_SPACE_BYTES = "\u00c2\u00a0";

  private final StringBuilder line = new StringBuilder();
  private final List<Row> rows = new ArrayList<>();
  private List<Command> complete = new ArrayList<>();
  private int lineBytes;
  private @Nullable Verb block;
  private String blockArgument = "";
  private @Nullable String blockFault;
  private boolean skippingRows;
  private boolean skippingPath;
  private boolean inComment;
  private boolean escaped;

  /** The commands that these bytes complete. */
  public List<Command> feed(byte[] bytes, int length) {
    for (int i = 0; i < length; i++) {
      char c = (char) (bytes[i] & 0xff);
      if (inComment) {
        skipComment(c);
      } else if (c == '\n' || c == '\r') {
        endLine();
      } else if (c == '"' && DeclinedCommands.opensComment(line.toString())) {
        inComment = true;
      } else {
        append(c);
      }
    }
    return drain();
  }

  /** The commands that the end of input completes. */
  public List<Command> finish() {
    endLine();
    abandonBlock();
    return drain();
  }

  private List<Command> drain() {
    List<Command> commands = complete;
    complete = new ArrayList<>();
    return commands;
  }

  /** A comment may hold any line, END too. The rows begin straight after its closing quote. */
  private void skipComment(char c) {
    if (c == 0) {
      return;
    }
    inComment = (escaped || c != '"') && ++lineBytes <= MAX_LINE_BYTES;
    escaped = inComment && !escaped && c == '\\';
    if (!inComment) {
      endLine();
    }
  }

  private void append(char c) {
    lineBytes = Math.min(lineBytes + 1, MAX_LINE_BYTES + 1);
    int length = line.length();
    // Commands are ASCII, so without its zero bytes UTF-16 reads as ASCII too.
    if (c == 0 || length >= KEPT_CHARS || (length == 0 && MARK_BYTES.indexOf(c) >= 0)) {
      return;
    }
    if (c > ' ' && NO_BREAK_SPACE_BYTES.indexOf(c) < 0) {
      line.append(c <= '~' ? c : '?');
    } else if (length > 0 && line.charAt(length - 1) != ' ') {
      line.append(' ');
    }
  }

  private void endLine() {
    String text = line.toString().trim();
    boolean tooLong = lineBytes > MAX_LINE_BYTES;
    line.setLength(0);
    lineBytes = 0;
    if (skippingPath) {
      skippingPath = text.isEmpty();
    } else if (tooLong && block != null) {
      blockFault = TOO_LONG;
    } else if (tooLong) {
      complete.add(Command.of(Verb.MALFORMED, TOO_LONG));
    } else if (!text.isEmpty()) {
      readLine(text);
    }
  }

  private void readLine(String text) {
    int space = text.indexOf(' ');
    String word = space < 0 ? text : text.substring(0, space);
    String argument = space < 0 ? "" : text.substring(space + 1);
    boolean isRow = Character.isDigit(text.charAt(0));
    Verb verb = isRow ? Verb.UNKNOWN : Verb.of(word);
    if (verb == Verb.INFO) {
      complete.add(Command.of(verb, argument));
    } else if (verb != Verb.UNKNOWN) {
      abandonBlock();
      skippingRows = false;
      if (verb.hasRows()) {
        block = verb;
        blockArgument = argument;
      } else {
        complete.add(Command.of(verb, argument));
      }
    } else if (block != null) {
      readRow(block, text);
    } else if (skippingRows && (isRow || word.equalsIgnoreCase("DONE"))) {
      skippingRows = isRow;
    } else {
      readUnknown(word);
    }
  }

  private void readRow(Verb verb, String text) {
    if (text.equalsIgnoreCase("DONE")) {
      endBlock(verb);
    } else if (blockFault == null && rows.size() == MAX_ROWS) {
      blockFault = "there are more stones than any board holds";
    } else if (blockFault == null) {
      try {
        rows.add(Fields.row(text, verb.hasOwners()));
      } catch (IllegalArgumentException e) {
        blockFault = e.getMessage();
      }
    }
  }

  private void abandonBlock() {
    if (block != null) {
      blockFault = block + " was not closed by DONE";
      endBlock(block);
    }
  }

  private void endBlock(Verb verb) {
    complete.add(
        blockFault == null
            ? new Command(verb, blockArgument, List.copyOf(rows))
            : Command.of(Verb.MALFORMED, blockFault));
    rows.clear();
    block = null;
    blockFault = null;
  }

  /** Many of Yixin-Board's other commands carry rows or a path, which are not commands. */
  private void readUnknown(String word) {
    String name = word.toLowerCase(Locale.ROOT);
    skippingRows = name.startsWith("yx");
    skippingPath = DeclinedCommands.takesPath(name);
    if (!DeclinedCommands.includes(name)) {
      complete.add(Command.of(Verb.UNKNOWN, word));
    } else if (!DeclinedCommands.comesUnasked(name)) {
      complete.add(Command.of(Verb.DECLINED, name));
    }
  }
}

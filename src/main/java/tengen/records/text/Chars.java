package tengen.records.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;

/**
 * A cursor over a text of any length. Every line ends in LF, and byte-order marks, of which joined
 * files hold several, and DOS's end-of-file mark are dropped. A failure to read is unchecked.
 */
public final class Chars {
  /** What {@link #peek} and {@link #take} give at the end. */
  public static final int END = -1;

  /** The furthest that one can look ahead. */
  public static final int REACH = 1024;

  private final Reader reader;
  private final char[] buffer = new char[8 * REACH];
  private int at;
  private int end;
  private boolean afterReturn;
  private int line = 1;
  private long taken;

  public Chars(Reader reader) {
    this.reader = reader;
  }

  public Chars(String text) {
    this(new StringReader(text));
  }

  /** The whole of a text as the cursor would give it. */
  public static String normalize(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    Chars chars = new Chars(text);
    for (int c = chars.take(); c != END; c = chars.take()) {
      plain.append((char) c);
    }
    return plain.toString();
  }

  public int peek() {
    return peek(0);
  }

  /** The character this far past the next one, within {@link #REACH}. */
  public int peek(int offset) {
    return at + offset < end || fill(offset) ? buffer[at + offset] : END;
  }

  public int take() {
    int c = peek(0);
    if (c != END) {
      at++;
      taken++;
      line += c == '\n' ? 1 : 0;
    }
    return c;
  }

  /** What is left of the line, within {@link #REACH}; none of it is taken. */
  public String restOfLine() {
    int length = 0;
    while (length < REACH && peek(length) != END && peek(length) != '\n') {
      length++;
    }
    return new String(buffer, at, length);
  }

  /** The line of the next character, from 1. */
  public int line() {
    return line;
  }

  /** How many characters have been taken. */
  public long taken() {
    return taken;
  }

  private boolean fill(int offset) {
    System.arraycopy(buffer, at, buffer, 0, end - at);
    end -= at;
    at = 0;
    try {
      for (int count = 0; count >= 0 && offset >= end; ) {
        count = reader.read(buffer, end, buffer.length - end);
        keep(end + count);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return offset < end;
  }

  private void keep(int stop) {
    for (int i = end; i < stop; i++) {
      char c = buffer[i];
      if (c != '\uFEFF' && c != '\u001A' && !(c == '\n' && afterReturn)) {
        buffer[end++] = c == '\r' ? '\n' : c;
      }
      afterReturn = c == '\r';
    }
  }
}

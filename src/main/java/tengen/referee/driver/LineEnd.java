package tengen.referee.driver;

/** What ends a command. The protocol says CR LF, and some managers send LF alone. */
public enum LineEnd {
  LF("\n"),
  CRLF("\r\n");

  private final String text;

  LineEnd(String text) {
    this.text = text;
  }

  static LineEnd ofSystem() {
    return System.lineSeparator().equals(CRLF.text) ? CRLF : LF;
  }

  String text() {
    return text;
  }

  LineEnd other() {
    return this == LF ? CRLF : LF;
  }
}

package tengen.records.text;

/** A refusal of a record. The message has the cause; the kind serves those who translate it. */
public final class RecordException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Why a record was refused. */
  public enum Kind {
    /** It is of a known format, and something in it is wrong. */
    BROKEN,
    EMPTY,
    UNKNOWN_FORMAT,
    TOO_LARGE,
    /** Its moves depend on its encoding, which is not known. */
    ENCODING,
    /** It is a game of Go, and no rule was given. */
    GO,
    /** No game has the number or the player that was asked for. */
    NO_SUCH_GAME
  }

  private final Kind kind;

  public RecordException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  /**
   * Any refusal as one of these, with a place such as a file's name in front unless it is empty.
   */
  public static RecordException at(String place, IllegalArgumentException cause) {
    String message = (place.isEmpty() ? "" : place + ": ") + cause.getMessage();
    Kind kind = cause instanceof RecordException known ? known.kind : Kind.BROKEN;
    RecordException placed = new RecordException(kind, Lines.printable(message));
    placed.initCause(cause);
    return placed;
  }

  /** Such as "line 3: there are more moves than the limit of 10". */
  public static RecordException overLimit(int line, String what, long limit) {
    return new RecordException(
        Kind.TOO_LARGE, "line " + line + ": " + what + " than the limit of " + limit);
  }

  public Kind kind() {
    return kind;
  }
}

package tengen.protocol.manager;

/** Something a brain did, or failed to do, that costs it the game. The message says what. */
public final class BrainFault extends Exception {
  private static final long serialVersionUID = 1L;

  /** The kinds of fault. A flood of output counts as illegal. */
  public enum Kind {
    TIME,
    ILLEGAL,
    CRASH,
    MEMORY
  }

  private final Kind kind;

  public BrainFault(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}

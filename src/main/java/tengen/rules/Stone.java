package tengen.rules;

/** A side, and the colour of its stones. Black moves first. */
public enum Stone {
  BLACK,
  WHITE;

  public Stone opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** The side that plays the move with this zero-based number. */
  public static Stone ofMove(int index) {
    return index % 2 == 0 ? BLACK : WHITE;
  }

  /** "Black" or "White". */
  public String label() {
    return this == BLACK ? "Black" : "White";
  }
}

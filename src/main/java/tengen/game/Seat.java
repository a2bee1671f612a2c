package tengen.game;

/** One of the two players, whatever stones an opening gives them. The first begins with Black. */
public enum Seat {
  FIRST,
  SECOND;

  public Seat other() {
    return this == FIRST ? SECOND : FIRST;
  }
}

package tengen.play;

/** One of the two players, whatever stones an opening gives them. The first begins the game. */
enum Seat {
  FIRST,
  SECOND;

  Seat other() {
    return this == FIRST ? SECOND : FIRST;
  }
}

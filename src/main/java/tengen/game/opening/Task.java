package tengen.game.opening;

/** What a game waits for. An opening rule's phases are of the first five kinds. */
public enum Task {
  /** The next stone, of whichever colour, perhaps near the centre. */
  PLACE,
  /** A choice of colour, which is a swap or its refusal. */
  CHOOSE,
  /** The number of fifth moves that Black will have to offer. */
  DECLARE,
  /** One more of the moves on offer. */
  OFFER,
  /** Which of the moves on offer stays on the board. */
  KEEP,
  /** A move, with the opening behind. */
  MOVE,
  /** Nothing: the game has ended. */
  OVER
}

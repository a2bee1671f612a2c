package tengen.game.tree;

/** A shape drawn on a point. */
public enum Mark {
  CIRCLE,
  CROSS,
  SQUARE,
  TRIANGLE
}

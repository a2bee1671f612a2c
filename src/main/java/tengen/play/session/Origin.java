package tengen.play.session;

/** Where a game came from, which decides what a new line does to it. */
public enum Origin {
  /** It is played here: the line being played is the main one, and the header follows it. */
  GAME,
  /** It was played before: its header and main line stay, and new lines are variations. */
  RECORD,
  /** A record in which the person attacks and Tengen defends. */
  PUZZLE
}

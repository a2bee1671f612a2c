package tengen.train;

import tengen.rules.Rule;
import tengen.rules.Size;

/**
 * One self-play game on a square board. Moves are cells, {@code y * side + x}.
 *
 * @param number its place in its run, which with the run's seed decides the whole game
 * @param result for Black: 0 a loss, 1 a draw, 2 a win
 * @param best by ply, the search's choice, which differs from the move where the game explored
 * @param scores by ply, the search's score for the side to move; opening plies have neither
 */
record PlayedGame(
    int number,
    Rule rule,
    int side,
    int openingLength,
    int result,
    short[] moves,
    short[] best,
    short[] scores) {

  Size size() {
    return Size.square(side);
  }

  int positions() {
    return moves.length - openingLength;
  }
}

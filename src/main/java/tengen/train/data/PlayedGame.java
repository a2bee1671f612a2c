package tengen.train.data;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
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
public record PlayedGame(
    int number,
    Rule rule,
    int side,
    int openingLength,
    int result,
    short[] moves,
    short[] best,
    short[] scores) {
  private static final int HEADER_BYTES = 10;
  private static final int PLY_BYTES = 6;
  private static final int HELD_OUT_ONE_IN = 50;

  public Size size() {
    return Size.square(side);
  }

  public int positions() {
    return moves.length - openingLength;
  }

  /** Whether the game is kept from training. Its moves decide, so every run agrees. */
  public boolean isHeldOut() {
    return Math.floorMod(Arrays.hashCode(moves), HELD_OUT_ONE_IN) == 0;
  }

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + PLY_BYTES * moves.length);
    out.putInt(number).put((byte) rule.code()).put((byte) side);
    out.put((byte) openingLength).put((byte) result).putShort((short) moves.length);
    out.asShortBuffer().put(moves).put(best).put(scores);
    return out.array();
  }

  /** Empty if the bytes are no game that could be replayed. */
  static Optional<PlayedGame> of(ByteBuffer in) {
    int plies = (in.remaining() - HEADER_BYTES) / PLY_BYTES;
    if (in.remaining() != HEADER_BYTES + PLY_BYTES * plies || plies < 0) {
      return Optional.empty();
    }
    int number = in.getInt();
    Optional<Rule> rule = Rule.ofCode(in.get());
    int side = in.get();
    int openingLength = in.get();
    int result = in.get();
    if (in.getChar() != plies) {
      return Optional.empty();
    }
    short[] moves = new short[plies];
    short[] best = new short[plies];
    short[] scores = new short[plies];
    in.asShortBuffer().get(moves).get(best).get(scores);
    return rule.map(
            known ->
                new PlayedGame(number, known, side, openingLength, result, moves, best, scores))
        .filter(PlayedGame::canBeReplayed);
  }

  private boolean canBeReplayed() {
    BitSet taken = new BitSet();
    for (short move : moves) {
      if (move < 0 || move >= side * side || taken.get(move)) {
        return false;
      }
      taken.set(move);
    }
    return number >= 0
        && side >= Size.MIN_SIDE
        && side <= Size.MAX_SIDE
        && openingLength >= 0
        && openingLength <= moves.length
        && result >= 0
        && result <= 2;
  }
}

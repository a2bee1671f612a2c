package tengen.train.data;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * A position that one of a game's searches met, and the few moves that were played on from it.
 *
 * @param ply how many of the game's moves come before it
 * @param path from there to the position
 * @param scores of each of the moves, for the side that played it
 */
public record Branch(int ply, short[] path, short[] moves, short[] scores) {
  /** These three keep a game within a block of its file. */
  public static final int MOST_IN_A_GAME = 300;

  public static final int LONGEST_PATH = 24;
  public static final int MOST_MOVES = 12;

  private static final int HEADER_BYTES = 3;

  int bytes() {
    return HEADER_BYTES + Short.BYTES * (path.length + 2 * moves.length);
  }

  void write(ByteBuffer out) {
    int end = out.position() + bytes();
    out.put((byte) ply).put((byte) path.length).put((byte) moves.length);
    out.asShortBuffer().put(path).put(moves).put(scores);
    out.position(end);
  }

  /** Empty if the bytes end too soon. */
  static Optional<Branch> read(ByteBuffer in) {
    if (in.remaining() < HEADER_BYTES) {
      return Optional.empty();
    }
    int start = in.position();
    int ply = Byte.toUnsignedInt(in.get());
    short[] path = new short[Byte.toUnsignedInt(in.get())];
    short[] moves = new short[Byte.toUnsignedInt(in.get())];
    Branch branch = new Branch(ply, path, moves, new short[moves.length]);
    if (start + branch.bytes() > in.limit()) {
      return Optional.empty();
    }
    in.asShortBuffer().get(path).get(moves).get(branch.scores);
    in.position(start + branch.bytes());
    return Optional.of(branch);
  }
}

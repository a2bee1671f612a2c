package tengen.train.data;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Symmetry;

/**
 * One self-play game on a square board. Moves are cells, {@code y * side + x}.
 *
 * @param number its place in its run, which with the run's seed decides the whole game
 * @param result for Black: 0 a loss, 1 a draw, 2 a win; or {@link #UNFINISHED}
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
    short[] scores,
    List<Branch> branches) {
  /** The result of a branch's line. No file holds it. */
  public static final int UNFINISHED = -1;

  private static final int HEADER_BYTES = 10;
  private static final int PLY_BYTES = 6;
  private static final int HELD_OUT_ONE_IN = 50;

  public Size size() {
    return Size.square(side);
  }

  /** Those that were searched, the branches' too. */
  public int positions() {
    int inBranches = branches.stream().mapToInt(branch -> branch.moves().length).sum();
    return moves.length - openingLength + inBranches;
  }

  /** The game without its branches, then each of them as a game whose opening leads to it. */
  public List<PlayedGame> lines() {
    List<PlayedGame> lines = new ArrayList<>();
    lines.add(
        new PlayedGame(number, rule, side, openingLength, result, moves, best, scores, List.of()));
    branches.forEach(branch -> lines.add(line(branch)));
    return lines;
  }

  private PlayedGame line(Branch branch) {
    int opening = branch.ply() + branch.path().length;
    short[] line = Arrays.copyOf(moves, opening + branch.moves().length);
    short[] found = new short[line.length];
    ShortBuffer.wrap(line).position(branch.ply()).put(branch.path()).put(branch.moves());
    ShortBuffer.wrap(found).position(opening).put(branch.scores());
    return new PlayedGame(number, rule, side, opening, UNFINISHED, line, line, found, List.of());
  }

  /** A line in one of its eight images, as {@link Symmetry} numbers them. */
  public PlayedGame turned(int flips) {
    Symmetry turn = new Symmetry(flips, 0, 0);
    return new PlayedGame(
        number,
        rule,
        side,
        openingLength,
        result,
        image(moves, turn),
        image(best, turn),
        scores,
        List.of());
  }

  private short[] image(short[] cells, Symmetry turn) {
    Point corner = turn.apply(new Point(side - 1, side - 1));
    int origin = Math.max(0, -corner.y()) * side + Math.max(0, -corner.x());
    short[] image = new short[cells.length];
    for (int i = 0; i < cells.length; i++) {
      Point point = turn.apply(new Point(cells[i] % side, cells[i] / side));
      image[i] = (short) (origin + point.y() * side + point.x());
    }
    return image;
  }

  /** Whether the game is kept from training. Its moves decide, so every run agrees. */
  public boolean isHeldOut() {
    return Math.floorMod(Arrays.hashCode(moves), HELD_OUT_ONE_IN) == 0;
  }

  byte[] toBytes() {
    int own = HEADER_BYTES + PLY_BYTES * moves.length;
    ByteBuffer out = ByteBuffer.allocate(own + branches.stream().mapToInt(Branch::bytes).sum());
    out.putInt(number).put((byte) rule.code()).put((byte) side);
    out.put((byte) openingLength).put((byte) result).putShort((short) moves.length);
    out.asShortBuffer().put(moves).put(best).put(scores);
    out.position(own);
    branches.forEach(branch -> branch.write(out));
    return out.array();
  }

  /** Empty if the bytes are no game that could be replayed. */
  static Optional<PlayedGame> of(ByteBuffer in) {
    if (in.remaining() < HEADER_BYTES) {
      return Optional.empty();
    }
    int number = in.getInt();
    Optional<Rule> rule = Rule.ofCode(in.get());
    int side = in.get();
    int openingLength = in.get();
    int result = in.get();
    int plies = in.getChar();
    if (in.remaining() < PLY_BYTES * plies) {
      return Optional.empty();
    }
    short[] moves = new short[plies];
    short[] best = new short[plies];
    short[] scores = new short[plies];
    in.asShortBuffer().get(moves).get(best).get(scores);
    in.position(in.position() + PLY_BYTES * plies);
    List<Branch> branches = new ArrayList<>();
    while (in.hasRemaining()) {
      Optional<Branch> branch = Branch.read(in).filter(read -> read.ply() <= plies);
      if (branch.isEmpty()) {
        return Optional.empty();
      }
      branches.add(branch.get());
    }
    return rule.map(
            known ->
                new PlayedGame(
                    number, known, side, openingLength, result, moves, best, scores, branches))
        .filter(PlayedGame::canBeReplayed);
  }

  private boolean hasDistinctCells() {
    BitSet taken = new BitSet();
    for (short move : moves) {
      if (move < 0 || move >= side * side || taken.get(move)) {
        return false;
      }
      taken.set(move);
    }
    return true;
  }

  private boolean canBeReplayed() {
    return number >= 0
        && side >= Size.MIN_SIDE
        && side <= Size.MAX_SIDE
        && openingLength >= 0
        && openingLength <= moves.length
        && result >= 0
        && result <= 2
        && lines().stream().allMatch(PlayedGame::hasDistinctCells);
  }
}

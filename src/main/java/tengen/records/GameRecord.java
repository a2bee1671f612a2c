package tengen.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * One game or position as a file gives it. Every stone is on a free point of the board, but nothing
 * has been judged: moves may go on after a five.
 *
 * @param rule null if the file does not say
 * @param setup stones that stand on the board before the first move
 * @param moves passes are left out, so colours need not alternate
 * @param toMove the side to move after the last move
 * @param illegalMove a last move off the board or on a stone, which managers keep in their files;
 *     it is not among the moves
 * @param repairs a sentence for each liberty that the reader took with the file
 */
public record GameRecord(
    Size size,
    @Nullable Rule rule,
    List<Move> setup,
    List<Move> moves,
    Stone toMove,
    Header header,
    @Nullable Move illegalMove,
    List<String> repairs) {

  /** A stone, with the time taken over it in milliseconds, or 0 if that is unknown. */
  public record Move(Stone stone, Point point, long millis) {}

  /**
   * Who played and what came of it: each one line of printable text, and empty if unknown.
   *
   * @param result as SGF writes it: B+ or W+ and perhaps a reason, or 0 for a draw
   */
  public record Header(String black, String white, String result) {
    public static final Header UNKNOWN = new Header("", "", "");

    public Header {
      black = Lines.printable(black).strip();
      white = Lines.printable(white).strip();
      result = Lines.printable(result).strip();
    }
  }

  public GameRecord {
    setup = List.copyOf(setup);
    moves = List.copyOf(moves);
    repairs = List.copyOf(repairs);
    grid(size, setup, moves);
  }

  /** A record that needed no repairs. */
  public GameRecord(
      Size size,
      @Nullable Rule rule,
      List<Move> setup,
      List<Move> moves,
      Stone toMove,
      Header header,
      @Nullable Move illegalMove) {
    this(size, rule, setup, moves, toMove, header, illegalMove, List.of());
  }

  /** Alternating moves from an empty board, Black first. */
  public static GameRecord of(@Nullable Rule rule, Size size, List<Point> points) {
    List<Move> moves = new ArrayList<>(points.size());
    for (Point point : points) {
      moves.add(new Move(Stone.ofMove(moves.size()), point, 0));
    }
    return new GameRecord(
        size, rule, List.of(), moves, Stone.ofMove(moves.size()), Header.UNKNOWN, null);
  }

  public GameRecord withHeader(Header other) {
    return new GameRecord(size, rule, setup, moves, toMove, other, illegalMove, repairs);
  }

  public GameRecord withRule(Rule other) {
    return new GameRecord(size, other, setup, moves, toMove, header, illegalMove, repairs);
  }

  /** The record up to this many moves. */
  public GameRecord after(int count) {
    if (count < 0 || count > moves.size()) {
      throw new IllegalArgumentException(
          "there is no move " + count + ": the game has " + moves.size());
    }
    if (count == moves.size()) {
      return this;
    }
    return new GameRecord(
        size,
        rule,
        setup,
        moves.subList(0, count),
        moves.get(count).stone(),
        header,
        null,
        repairs);
  }

  /** The file's rule, or this one if it names none. */
  public Rule ruleOr(Rule fallback) {
    return rule == null ? fallback : rule;
  }

  /** The position at the end of the record, under the given rule. */
  public Position position(Rule played) {
    return new Position(played, grid(size, setup, moves), toMove);
  }

  /**
   * The stones as alternating moves, Black first, with the set-up stones dealt out in turn. Refuses
   * a record that has no such order, such as one with a pass.
   */
  public List<Point> points() {
    return alternating().stream().map(Move::point).toList();
  }

  /** A sentence about the illegal last move, if there was one. */
  public Optional<String> illegalMoveNote() {
    if (illegalMove == null) {
      return Optional.empty();
    }
    Point point = illegalMove.point();
    return Optional.of(
        "%s's move %s was illegal: %s"
            .formatted(
                illegalMove.stone().label(),
                moves.size() + 1,
                size.contains(point) ? point + " is occupied" : "it is off the board"));
  }

  List<Move> alternating() {
    List<Move> black = setup.stream().filter(move -> move.stone() == Stone.BLACK).toList();
    List<Move> white = setup.stream().filter(move -> move.stone() == Stone.WHITE).toList();
    if (black.size() != white.size() && black.size() != white.size() + 1) {
      throw notAlternating(
          "it sets up %s black and %s white stones".formatted(black.size(), white.size()));
    }
    List<Move> all = new ArrayList<>();
    for (int i = 0; i < setup.size(); i++) {
      all.add((i % 2 == 0 ? black : white).get(i / 2));
    }
    for (Move move : moves) {
      if (move.stone() != Stone.ofMove(all.size())) {
        int number = all.size() - setup.size() + 1;
        throw notAlternating(move.stone().label() + " plays move " + number + " out of turn");
      }
      all.add(move);
    }
    if (moves.isEmpty() && toMove != Stone.ofMove(all.size())) {
      throw notAlternating(toMove.label() + " is to move out of turn");
    }
    return all;
  }

  private static IllegalArgumentException notAlternating(String cause) {
    return new IllegalArgumentException(
        "the record is not a game of alternating moves, Black first: " + cause);
  }

  private static Grid grid(Size size, List<Move> setup, List<Move> moves) {
    Grid grid = new Grid(size);
    setup.forEach(move -> grid.place(move.point(), move.stone()));
    moves.forEach(move -> grid.place(move.point(), move.stone()));
    return grid;
  }
}

package tengen.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.game.tree.Playback;
import tengen.records.formats.RuleNames;
import tengen.records.text.Lines;
import tengen.rules.Grid;
import tengen.rules.Internal;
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
 * @param moves passes are kept apart, so colours need not alternate
 * @param toMove the side to move after the last move
 * @param illegalMove a last move off the board or on a stone, which managers keep in their files;
 *     it is not among the moves
 * @param repairs a sentence for each liberty that the reader took with the file
 * @param passes in the order of play
 */
public record GameRecord(
    Size size,
    @Nullable Rule rule,
    List<Move> setup,
    List<Move> moves,
    Stone toMove,
    Header header,
    @Nullable Move illegalMove,
    List<String> repairs,
    List<Pass> passes) {
  private static final Pattern MILLIS = Pattern.compile("(\\d{1,15})ms(?:, .*)?");

  /** A pass, which comes after this many of the moves. */
  public record Pass(Stone stone, int after) {}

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
    passes = List.copyOf(passes);
    grid(size, setup, moves);
  }

  /** A record with no passes. */
  public GameRecord(
      Size size,
      @Nullable Rule rule,
      List<Move> setup,
      List<Move> moves,
      Stone toMove,
      Header header,
      @Nullable Move illegalMove,
      List<String> repairs) {
    this(size, rule, setup, moves, toMove, header, illegalMove, repairs, List.of());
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

  /** The line that leads to a node of a tree; a bad move is refused with its number. */
  @Internal
  public static GameRecord of(GameTree tree, Node end) {
    return of(tree.size(), end.path(), tree::info, List.of());
  }

  @Internal
  public static GameRecord of(GameTree tree, Function<Info, String> info, List<String> repairs) {
    return of(tree.size(), tree.root().mainLine(), info, repairs);
  }

  /** A comment such as 120ms, perhaps with more after a comma, is the move's time. */
  private static GameRecord of(
      Size size, List<Node> line, Function<Info, String> info, List<String> repairs) {
    Playback playback = Playback.of(size, line);
    List<Move> setup = new ArrayList<>();
    playback
        .setup()
        .forEach(ply -> setup.add(new Move(ply.stone(), Objects.requireNonNull(ply.point()), 0)));
    List<Move> moves = new ArrayList<>();
    List<Pass> passes = new ArrayList<>();
    for (Node node : playback.played()) {
      Ply ply = node.ply().orElseThrow();
      Matcher time = MILLIS.matcher(node.comment());
      if (ply.point() == null) {
        passes.add(new Pass(ply.stone(), moves.size()));
      } else {
        moves.add(
            new Move(ply.stone(), ply.point(), time.matches() ? Long.parseLong(time.group(1)) : 0));
      }
    }
    Header header =
        new Header(info.apply(Info.BLACK), info.apply(Info.WHITE), info.apply(Info.RESULT));
    Rule rule = RuleNames.recognise(info.apply(Info.RULE));
    return new GameRecord(
        size, rule, setup, moves, playback.toMove(), header, null, repairs, passes);
  }

  public GameRecord withHeader(Header other) {
    return new GameRecord(size, rule, setup, moves, toMove, other, illegalMove, repairs, passes);
  }

  public GameRecord withRule(Rule other) {
    return new GameRecord(size, other, setup, moves, toMove, header, illegalMove, repairs, passes);
  }

  @Internal
  public GameRecord withRepairs(List<String> other) {
    return new GameRecord(size, rule, setup, moves, toMove, header, illegalMove, other, passes);
  }

  /** The moves and passes together, in order. */
  @Internal
  public List<Ply> plies() {
    List<Ply> plies = new ArrayList<>();
    int pass = 0;
    for (int i = 0; i <= moves.size(); i++) {
      for (; pass < passes.size() && passes.get(pass).after() <= i; pass++) {
        plies.add(new Ply(passes.get(pass).stone(), null));
      }
      if (i < moves.size()) {
        plies.add(new Ply(moves.get(i).stone(), moves.get(i).point()));
      }
    }
    return plies;
  }

  /** The number by which people know the move at this index: from one, and counting passes. */
  public int numberOf(int index) {
    return index + 1 + (int) passes.stream().filter(pass -> pass.after() <= index).count();
  }

  /** The record up to the move with this number, which counts passes. */
  public GameRecord afterPlies(int count) {
    List<Ply> plies = plies();
    if (count < 0 || count > plies.size()) {
      throw noMove(count, plies.size());
    }
    if (count == plies.size()) {
      return this;
    }
    int stones = (int) plies.stream().limit(count).filter(ply -> ply.point() != null).count();
    return new GameRecord(
        size,
        rule,
        setup,
        moves.subList(0, stones),
        plies.get(count).stone(),
        header,
        null,
        repairs,
        passes.subList(0, count - stones));
  }

  /** The record up to this many of {@link #moves}, with any passes before the next. */
  public GameRecord after(int count) {
    if (count < 0 || count > moves.size()) {
      throw noMove(count, moves.size());
    }
    return afterPlies(numberOf(count) - 1);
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
                numberOf(moves.size()),
                size.contains(point) ? point + " is occupied" : "it is off the board"));
  }

  @Internal
  public List<Move> alternating() {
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
        int number = numberOf(all.size() - setup.size());
        String when = number > all.size() - setup.size() + 1 ? " after a pass" : " out of turn";
        throw notAlternating(move.stone().label() + " plays move " + number + when);
      }
      all.add(move);
    }
    if (moves.isEmpty() && toMove != Stone.ofMove(all.size())) {
      throw notAlternating(toMove.label() + " is to move out of turn");
    }
    return all;
  }

  private static IllegalArgumentException noMove(int count, int all) {
    return new IllegalArgumentException("there is no move " + count + ": the game has " + all);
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

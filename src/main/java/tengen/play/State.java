package tengen.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * One moment of a game, and the rules that lead from it to the next.
 *
 * @param black who holds the black stones, or would if no choice were left
 * @param offers the fifth moves that Black has offered under RIF
 * @param claimable the foul that Black has just played, which White may claim
 * @param result null while the game goes on
 */
record State(
    GameRules rules,
    List<Point> moves,
    Phase phase,
    Seat black,
    List<Point> offers,
    @Nullable Foul claimable,
    @Nullable Result result) {

  /** The number of the move that RIF has Black offer twice, and that ends Swap2's extra stones. */
  static final int FIFTH = 5;

  /** What the game is waiting for. */
  enum Phase {
    MOVE,
    /** The first player lays out three stones of both colours. */
    LAY_OUT,
    CHOOSE,
    /** Swap2's second player adds a white and a black stone. */
    PLACE_TWO,
    OFFER,
    KEEP,
    OVER
  }

  static State start(GameRules rules) {
    Phase phase = rules.opening().hasSwap() ? Phase.LAY_OUT : Phase.MOVE;
    return new State(rules, List.of(), phase, Seat.FIRST, List.of(), null, null);
  }

  boolean isOver() {
    return result != null;
  }

  /** The colour of the next stone. */
  Stone toMove() {
    return Stone.ofMove(moves.size());
  }

  Seat seatOf(Stone colour) {
    return colour == Stone.BLACK ? black : black.other();
  }

  Stone colourOf(Seat seat) {
    return seat == black ? Stone.BLACK : Stone.WHITE;
  }

  /** Whose turn it is. In an opening that need not be the holder of the next stone's colour. */
  Seat actor() {
    return switch (phase) {
      case LAY_OUT -> Seat.FIRST;
      case CHOOSE -> moves.size() == FIFTH ? Seat.FIRST : Seat.SECOND;
      case PLACE_TWO -> Seat.SECOND;
      case KEEP -> seatOf(Stone.WHITE);
      case MOVE, OFFER, OVER -> seatOf(toMove());
    };
  }

  Position position() {
    return Position.of(rules.rule(), rules.size(), moves);
  }

  /** The steps on offer other than a point, resignation or a draw. */
  List<Step.Kind> options() {
    if (phase != Phase.CHOOSE) {
      return claimable == null ? List.of() : List.of(Step.Kind.CLAIM);
    }
    return rules.opening() == OpeningRule.SWAP2 && moves.size() < FIFTH
        ? List.of(Step.Kind.TAKE_BLACK, Step.Kind.TAKE_WHITE, Step.Kind.PLACE_TWO)
        : List.of(Step.Kind.TAKE_BLACK, Step.Kind.TAKE_WHITE);
  }

  /** The points forbidden to the side to move, and why. */
  Map<Point, Foul> forbidden() {
    Map<Point, Foul> fouls = new LinkedHashMap<>();
    Grid grid = position().grid();
    for (Point point : rules.size().points()) {
      if (!isOver() && grid.isEmpty(point)) {
        Judge.foul(rules.rule(), grid, point, toMove()).ifPresent(foul -> fouls.put(point, foul));
      }
    }
    return fouls;
  }

  /** The points that the opening rule leaves open, fouls among them. */
  List<Point> openPoints() {
    Grid grid = position().grid();
    return rules.size().points().stream().filter(p -> objection(grid, p).isEmpty()).toList();
  }

  /** The next state. A foul that needs no claim loses at once; an illegal step is refused. */
  State after(Step step) {
    if (isOver()) {
      throw new Refusal("error.over");
    }
    return switch (step.kind()) {
      case POINT -> afterPoint(step.requirePoint());
      case TAKE_BLACK, TAKE_WHITE, PLACE_TWO -> afterChoice(step.kind());
      case CLAIM -> {
        if (claimable == null) {
          throw new Refusal("error.noFoul");
        }
        yield ended(moves, Result.foul(claimable));
      }
      case BLACK_RESIGNS -> ended(moves, Result.resignation(Stone.BLACK));
      case WHITE_RESIGNS -> ended(moves, Result.resignation(Stone.WHITE));
      case BLACK_TIMES_OUT -> ended(moves, Result.timeout(Stone.BLACK));
      case WHITE_TIMES_OUT -> ended(moves, Result.timeout(Stone.WHITE));
      case DRAW -> ended(moves, Result.AGREED);
    };
  }

  private State afterChoice(Step.Kind choice) {
    if (!options().contains(choice)) {
      throw new Refusal("error.noChoice");
    }
    Seat holder =
        switch (choice) {
          case TAKE_BLACK -> actor();
          case TAKE_WHITE -> actor().other();
          default -> black;
        };
    Phase next = choice == Step.Kind.PLACE_TWO ? Phase.PLACE_TWO : Phase.MOVE;
    return new State(rules, moves, next, holder, offers, null, null);
  }

  private State afterPoint(Point point) {
    if (phase == Phase.CHOOSE) {
      // Whoever answers the choice with a stone has taken White.
      return afterChoice(Step.Kind.TAKE_WHITE).afterPoint(point);
    }
    Grid grid = position().grid();
    Optional<String> objection = objection(grid, point);
    if (objection.isPresent()) {
      throw new Refusal(objection.get(), point, rules.size(), rules.size().centre());
    }
    if (phase == Phase.OFFER) {
      Phase next = offers.isEmpty() ? Phase.OFFER : Phase.KEEP;
      return new State(rules, moves, next, black, plus(offers, point), null, null);
    }
    List<Point> played = plus(moves, point);
    List<Point> line = Judge.winningLine(rules.rule(), grid, point, toMove());
    if (!line.isEmpty()) {
      return ended(played, Result.five(toMove(), line));
    }
    Foul foul = Judge.foul(rules.rule(), grid, point, toMove()).orElse(null);
    boolean full = played.size() == rules.size().area();
    if (foul != null && (full || !rules.claimFouls())) {
      return ended(played, Result.foul(foul));
    }
    return full
        ? ended(played, Result.FULL)
        : new State(rules, played, phaseAfter(played.size()), black, List.of(), foul, null);
  }

  private Phase phaseAfter(int stones) {
    return switch (phase) {
      case LAY_OUT -> stones < OpeningRule.FIRST_STONES ? phase : Phase.CHOOSE;
      case PLACE_TWO -> stones < FIFTH ? phase : Phase.CHOOSE;
      default ->
          rules.opening() == OpeningRule.RIF && stones == FIFTH - 1 ? Phase.OFFER : Phase.MOVE;
    };
  }

  /** The key of the reason why this point cannot be chosen now. */
  private Optional<String> objection(Grid grid, Point point) {
    if (!rules.size().contains(point)) {
      return Optional.of("error.offBoard");
    }
    if (!grid.isEmpty(point)) {
      return Optional.of("error.occupied");
    }
    if (!rules.opening().allows(rules.size(), moves.size(), point)) {
      return Optional.of("error.zone" + (moves.size() + 1));
    }
    if (phase == Phase.KEEP && !offers.contains(point)) {
      return Optional.of("error.notOffered");
    }
    if (phase == Phase.OFFER && !offers.isEmpty() && isSameMove(grid, offers.get(0), point)) {
      return Optional.of("error.sameOffer");
    }
    return Optional.empty();
  }

  /** Whether turning or mirroring the board keeps the stones in place and takes a to b. */
  private boolean isSameMove(Grid grid, Point a, Point b) {
    int symmetries = rules.size().width() == rules.size().height() ? 8 : 4;
    for (int i = 0; i < symmetries; i++) {
      int symmetry = i;
      if (image(a, symmetry).equals(b)
          && moves.stream().allMatch(move -> grid.at(image(move, symmetry)) == grid.at(move))) {
        return true;
      }
    }
    return false;
  }

  private Point image(Point point, int symmetry) {
    Size size = rules.size();
    int x = (symmetry & 1) == 0 ? point.x() : size.width() - 1 - point.x();
    int y = (symmetry & 2) == 0 ? point.y() : size.height() - 1 - point.y();
    return (symmetry & 4) == 0 ? new Point(x, y) : new Point(y, x);
  }

  private State ended(List<Point> played, Result outcome) {
    return new State(rules, played, Phase.OVER, black, List.of(), null, outcome);
  }

  private static List<Point> plus(List<Point> points, Point point) {
    List<Point> longer = new ArrayList<>(points);
    longer.add(point);
    return List.copyOf(longer);
  }
}

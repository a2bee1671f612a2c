package tengen.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tengen.game.IllegalStep.Objection;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * One moment of a game, and the steps that lead on from it. It never changes.
 *
 * <p>It takes two steps that a player should be kept from, since records hold them: a foul, which
 * loses, and a pass under a rule other than renju.
 */
public final class GameState {
  private final GameRules rules;
  private final Position position;
  private final List<Ply> plies;
  private final OpeningProgress opening;
  private final @Nullable Foul claimable;
  private final @Nullable Ending ending;

  private GameState(
      GameRules rules,
      Position position,
      List<Ply> plies,
      OpeningProgress opening,
      @Nullable Foul claimable,
      @Nullable Ending ending) {
    this.rules = rules;
    this.position = position;
    this.plies = plies;
    this.opening = opening;
    this.claimable = claimable;
    this.ending = ending;
  }

  /** An empty board. */
  public static GameState start(GameRules rules) {
    Position empty = Position.of(rules.rule(), rules.size(), List.of());
    OpeningProgress opening = OpeningProgress.start(rules.opening().phases());
    return new GameState(rules, empty, List.of(), opening, null, null);
  }

  /** A game that begins with these stones, in any numbers, and so has no opening rule. */
  public static GameState start(Position position) {
    return start(GameRules.of(position.rule(), position.grid().size()))
        .edited(position.grid(), position.toMove());
  }

  /**
   * The same game with other stones on its board, which ends its opening. A five among them, or a
   * full board, ends the game.
   */
  public GameState edited(Grid grid, Stone toMove) {
    if (!grid.size().equals(rules.size())) {
      throw new IllegalArgumentException("the game's board is " + rules.size());
    }
    Position next = new Position(rules.rule(), grid.copy(), toMove);
    Ending found = Judge.outcome(rules.rule(), grid).map(Ending::of).orElse(null);
    return new GameState(rules, next, plies, opening.with(List.of()), null, found);
  }

  /** The game as if it had not ended, for records in which play went on. */
  public GameState resumed() {
    return with(opening);
  }

  public GameRules rules() {
    return rules;
  }

  /** A copy, which the caller may change. */
  public Position position() {
    return new Position(rules.rule(), position.grid().copy(), toMove());
  }

  /** The stones played and the passes, in order. Stones that were set up are not among them. */
  public List<Ply> plies() {
    return plies;
  }

  /** The points of {@link #plies}, without the passes. */
  public List<Point> moves() {
    return plies.stream().map(Ply::point).filter(Objects::nonNull).toList();
  }

  /** The colour of the next stone. */
  public Stone toMove() {
    return position.toMove();
  }

  public boolean isOver() {
    return ending != null;
  }

  /** Empty while the game goes on. */
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** The foul that Black has just played, if White may claim it. */
  public Optional<Foul> claimable() {
    return Optional.ofNullable(claimable);
  }

  public Seat seatOf(Stone colour) {
    return opening.seatOf(colour);
  }

  public Stone colourOf(Seat seat) {
    return seat == opening.black() ? Stone.BLACK : Stone.WHITE;
  }

  /** Whose turn it is. In an opening that need not be the holder of the next stone's colour. */
  public Seat actor() {
    return seatOf(opening.isRunning() ? opening.phase().by() : toMove());
  }

  public Task task() {
    if (isOver()) {
      return Task.OVER;
    }
    return opening.isRunning() ? opening.phase().task() : Task.MOVE;
  }

  /** What is left of the opening rule's table, the present phase first. */
  public List<Phase> phases() {
    return opening.phases();
  }

  /** How many of the moves so far were made under the opening rule. */
  public int openingMoves() {
    return opening.stones();
  }

  /** The moves on offer, until one is kept. */
  public List<Point> offers() {
    return opening.offers();
  }

  /** The number of fifth moves that was declared; zero if none has been. */
  public int declared() {
    return opening.declared();
  }

  /** How many moves Black is to offer in all; zero if that is not settled, or is past. */
  public int offersDue() {
    return phases().stream()
        .filter(phase -> phase.task() == Task.OFFER)
        .mapToInt(phase -> phase.number() == Phase.ANY ? opening.declared() : phase.number())
        .findFirst()
        .orElse(offers().size());
  }

  /** The steps that a player may take, other than a point or an end. */
  public List<Step> options() {
    List<Step> options = new ArrayList<>();
    if (task() == Task.CHOOSE) {
      options.addAll(List.of(Step.take(Stone.BLACK), Step.take(Stone.WHITE)));
      opening.phase().branch().stream()
          .limit(1)
          .forEach(
              first -> options.add(first.task() == Task.OFFER ? Step.OFFER_TEN : Step.PLACE_TWO));
    } else if (task() == Task.DECLARE) {
      IntStream.rangeClosed(1, mostDeclared()).mapToObj(Step::declare).forEach(options::add);
    } else if (task() == Task.MOVE) {
      claimable().ifPresent(foul -> options.add(Step.CLAIM));
      if (rules.rule() == Rule.RENJU) {
        options.add(Step.PASS);
      }
    }
    return options;
  }

  /** The points that a step may name now, fouls among them, row by row. */
  public List<Point> openPoints() {
    if (task() == Task.CHOOSE) {
      return chosenByPoint().openPoints();
    }
    if (isOver() || task() == Task.DECLARE) {
      return List.of();
    }
    PointRules points = new PointRules(position.grid(), opening);
    return rules.size().points().stream().filter(points::allow).toList();
  }

  /** The points forbidden to the side to move, and why. */
  public Map<Point, Foul> forbidden() {
    Map<Point, Foul> fouls = new LinkedHashMap<>();
    Grid grid = position.grid().copy();
    for (Point point : rules.size().points()) {
      if (!isOver() && grid.isEmpty(point)) {
        Judge.foul(rules.rule(), grid, point, toMove()).ifPresent(foul -> fouls.put(point, foul));
      }
    }
    return fouls;
  }

  /** During a choice of colour, the one that acts next, which a point takes. */
  public Stone colourTakenByPoint() {
    return phases().size() > 1 ? phases().get(1).by() : toMove();
  }

  /** The state after a step at each of these points. */
  public GameState afterPoints(List<Point> points) {
    GameState state = this;
    for (Point point : points) {
      state = state.after(Step.at(point));
    }
    return state;
  }

  /**
   * The next state. A point in answer to a choice of colour takes the colour that acts next.
   *
   * @throws IllegalStep if the rules do not allow the step
   */
  public GameState after(Step step) {
    if (isOver()) {
      throw new IllegalStep(Objection.OVER, step);
    }
    if (task() == Task.DECLARE && step.ending() == null && !options().contains(step)) {
      throw new IllegalStep(Objection.NUMBER_DUE, mostDeclared());
    }
    return switch (step.kind()) {
      case POINT -> afterPoint(step.requirePoint());
      case PASS -> afterPass();
      case TAKE_BLACK -> with(offered(step).afterTaking(Stone.BLACK));
      case TAKE_WHITE -> with(offered(step).afterTaking(Stone.WHITE));
      case PLACE_TWO, OFFER_TEN -> with(offered(step).with(opening.phase().branch()));
      case DECLARE -> with(offered(step).afterDeclaring(step.number()));
      case CLAIM -> {
        Foul foul = claimable().orElseThrow(() -> new IllegalStep(Objection.NO_FOUL));
        yield ended(new Ending(Stone.WHITE, Ending.Reason.FOUL, List.of(), foul));
      }
      case END -> ended(Objects.requireNonNull(step.ending()));
    };
  }

  private OpeningProgress offered(Step step) {
    if (!options().contains(step)) {
      throw new IllegalStep(Objection.NO_SUCH_CHOICE);
    }
    return opening;
  }

  /** Four stones have at most four symmetries, so a quarter of the board's points differ. */
  private int mostDeclared() {
    return Math.min(opening.phase().number(), rules.size().area() / 4);
  }

  private GameState chosenByPoint() {
    return with(opening.afterTaking(colourTakenByPoint()));
  }

  private GameState afterPoint(Point point) {
    if (task() == Task.CHOOSE) {
      return chosenByPoint().after(Step.at(point));
    }
    new PointRules(position.grid(), opening).require(point);
    if (task() != Task.OFFER) {
      return afterStone(point);
    }
    if (offersDue() == 1) {
      // With one move on offer there is nothing to choose from.
      return with(opening.next()).afterStone(point);
    }
    GameState next = with(opening.afterOffering(point));
    boolean done = next.offers().size() == offersDue() || next.openPoints().isEmpty();
    return done ? with(next.opening.next()) : next;
  }

  private GameState afterStone(Point point) {
    Grid grid = position.grid().copy();
    Optional<Outcome> outcome = Judge.play(rules.rule(), grid, point, toMove());
    Foul foul =
        rules.claimFouls() && !grid.isFull() ? outcome.map(Outcome::foul).orElse(null) : null;
    return new GameState(
        rules,
        new Position(rules.rule(), grid, toMove().opponent()),
        plus(new Ply(toMove(), point)),
        opening.afterStone(),
        foul,
        foul == null ? outcome.map(Ending::of).orElse(null) : null);
  }

  private GameState afterPass() {
    if (opening.isRunning()) {
      throw new IllegalStep(Objection.PASS_IN_OPENING);
    }
    boolean second = !plies.isEmpty() && plies.get(plies.size() - 1).point() == null;
    return new GameState(
        rules,
        new Position(rules.rule(), position.grid(), toMove().opponent()),
        plus(new Ply(toMove(), null)),
        opening,
        null,
        second ? Ending.draw(Ending.Reason.PASSES) : null);
  }

  private List<Ply> plus(Ply ply) {
    // Not a stream: the referee does this for every move of every game.
    List<Ply> longer = new ArrayList<>(plies.size() + 1);
    longer.addAll(plies);
    longer.add(ply);
    return Collections.unmodifiableList(longer);
  }

  private GameState with(OpeningProgress next) {
    return new GameState(rules, position, plies, next, null, null);
  }

  private GameState ended(Ending how) {
    return new GameState(rules, position, plies, opening, null, how);
  }
}

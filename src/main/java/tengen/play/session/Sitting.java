package tengen.play.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Clocks;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.rules.Foul;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * Two seats at a {@link Study}: the model behind both the terminal and the page. One node, the tip,
 * is where the game stands. Only there does a clock run or Tengen move; anywhere else a person may
 * move for either side, which makes a variation. One thread at a time may use it.
 */
public final class Sitting {
  private final Study study;
  private final Timekeeper time;
  private Setup setup;
  private Origin origin;

  /** Null in a record that nobody plays on. */
  private @Nullable Node tip;

  /** Whether one came here by undo, after which even a finished game takes another course. */
  private boolean retracting;

  private @Nullable Text halt;

  /** A new game, whose clock waits for {@link Timekeeper#begin}. */
  public Sitting(Setup setup) {
    this(new Study(new GameTree(setup.rules().size()), setup.rules()), setup, Origin.GAME);
  }

  Sitting(Study study, Setup setup, Origin origin) {
    this.study = study;
    this.setup = setup;
    this.origin = origin;
    this.time = new Timekeeper(study, () -> this.setup.clock(), this::isAtTip);
    this.tip = origin == Origin.RECORD ? null : study.here().node();
  }

  public Study study() {
    return study;
  }

  public Timekeeper time() {
    return time;
  }

  public Setup setup() {
    return setup;
  }

  public Origin origin() {
    return origin;
  }

  public GameState state() {
    return study.state();
  }

  /** Why Tengen does not move, such as a puzzle's win being gone. */
  public Optional<Text> halt() {
    return Optional.ofNullable(halt);
  }

  /** Whether no file and no person has said which rule a record was played under. */
  public boolean isRuleAssumed() {
    return origin != Origin.GAME && !Imports.statesRule(study.tree(), setup.rules().rule());
  }

  /** How the main line ends. Moves that were only tried beyond a game's tip decide nothing. */
  public Optional<Ending> result() {
    List<Stop> line = study.mainLine();
    return study.ending(
        line.stream()
            .filter(stop -> origin == Origin.GAME && stop.node().equals(tip))
            .findFirst()
            .orElse(line.get(line.size() - 1)));
  }

  /** Where the game stands; empty in a record that nobody plays on. */
  public Optional<Node> tip() {
    return Optional.ofNullable(tip);
  }

  public boolean isAtTip() {
    return study.here().node().equals(tip);
  }

  /** Whether the game stands at another node, and has not ended there. */
  public boolean isAway() {
    return !isAtTip() && tip != null && !isFinished();
  }

  /** Whether somebody has put work into it that has not come to an end. */
  public boolean isInProgress() {
    return origin == Origin.GAME
        ? hasContent() && (!isFinished() || (retracting && !isAtTip()))
        : hasContent() && (tip == null || !isFinished());
  }

  public boolean canUndo() {
    return undoTarget() >= 0;
  }

  public boolean canRedo() {
    return study.cursor() < study.line().size() - 1;
  }

  public boolean isTengensTurn() {
    return isAtTip() && !state().isOver() && setup.player(state().actor()).isTengen();
  }

  public boolean waitsForTengen() {
    return time.hasBegun() && isTengensTurn() && halt == null;
  }

  /** The person who speaks: the only one, or of two the one whose turn it is. */
  public Seat person() {
    requireUnfinished();
    Seat actor = state().actor();
    Seat seat = setup.player(actor).isTengen() ? actor.other() : actor;
    if (setup.player(seat).isTengen()) {
      throw new Refusal("error.noPerson");
    }
    return seat;
  }

  /**
   * A person's move or choice. Refuses a foul, unless fouls are claimed or nothing else is left.
   */
  public void enter(Step step) {
    GameState state = state();
    requireUnfinished();
    if (isTengensTurn()) {
      throw new Refusal(halt == null ? "error.notYourTurn" : "error.halted");
    }
    if (step.equals(Step.PASS) && state.rules().rule() != Rule.RENJU) {
      throw new Refusal("error.noPass");
    }
    Foul foul = step.point() == null ? null : state.forbidden().get(step.point());
    if (foul != null
        && !state.rules().claimFouls()
        && state.forbidden().size() < state.openPoints().size()) {
      throw new Refusal("error.forbidden", step.requirePoint(), foul);
    }
    play(step);
  }

  /** Takes a step; if the time is up, the game is lost instead. */
  public void play(Step step) {
    if (!checkClock()) {
      take(step);
    }
  }

  public void resign(Stone loser) {
    if (setup.player(state().seatOf(loser)).isTengen()) {
      throw new Refusal("error.notYours");
    }
    requireUnfinished();
    play(Step.resignation(loser));
  }

  /** Back one step; against Tengen, back to the person's turn. */
  public void undo() {
    if (!canUndo()) {
      throw new Refusal("error.noUndo");
    }
    goTo(study.line().get(undoTarget()).node());
    retracting = true;
  }

  public void redo() {
    if (!canRedo()) {
      throw new Refusal("error.noRedo");
    }
    List<Stop> line = study.line();
    int target = study.cursor() + 1;
    while (target < line.size() - 1 && isSkipped(line.get(target))) {
      target++;
    }
    boolean undone = retracting;
    goTo(line.get(target).node());
    retracting = undone;
  }

  public void goTo(Node node) {
    time.settle();
    study.goTo(node);
    retracting = false;
    halt = null;
  }

  /** Goes back to where the game stands. */
  public void resume() {
    goTo(Optional.ofNullable(tip).orElse(study.here().node()));
  }

  /** The game goes on from here, between these players. A finished one stays the main line. */
  public void playOn(Setup players) {
    requireUnfinished();
    time.settle();
    if (origin == Origin.GAME && isFinished()) {
      SavedGame.writeHeader(this);
      origin = Origin.RECORD;
    }
    if (!players.clock().equals(setup.clock())) {
      Timekeeper.write(study.here(), Clocks.start(players.clock()));
    }
    setup = players;
    tip = study.here().node();
    if (origin == Origin.GAME) {
      tip.promote();
    }
    halt = null;
  }

  /** The players change stones, and each keeps their own time. */
  public void swapPlayers() {
    requireUnfinished();
    if (tip == null || origin == Origin.PUZZLE) {
      throw new Refusal("error.noSwap");
    }
    time.settle();
    setup = setup.withSeatsExchanged();
    if (setup.clock().isOn()) {
      (origin == Origin.GAME ? study.tree().root() : study.here().node())
          .preorder()
          .forEach(Timekeeper::exchange);
    }
  }

  /** Judges a record under another rule. */
  public void setRule(Rule rule) {
    if (origin == Origin.GAME) {
      throw new Refusal("error.ownRule");
    }
    setup = setup.withRules(setup.rules().withRule(rule));
    edit(unused -> study.setRules(setup.rules()));
    if (isRuleAssumed()) {
      study.tree().setInfo(Info.RULE, rule.label());
    }
  }

  /** Adds moves as a variation, which leaves the game where it stands, and goes to their end. */
  public void tryLine(List<Point> moves) {
    List<Point> line = state().task() == Task.MOVE ? moves : moves.stream().limit(1).toList();
    state().afterPoints(line);
    edit(unused -> line.forEach(move -> study.take(Step.at(move))));
    retracting = false;
  }

  public void promote() {
    edit(Study::promote);
  }

  /** Deletes the present step and all after it. If the game stood there, it now stands before. */
  public void delete() {
    edit(Study::delete);
    if (tip != null && !tip.path().contains(study.tree().root())) {
      tip = study.here().node();
    }
  }

  public void restore() {
    boolean wasAtTip = isAtTip();
    edit(Study::restore);
    List<Node> restored = study.here().node().mainLine();
    if (wasAtTip && study.tree().root().mainLine().contains(restored.get(0))) {
      tip = restored.get(restored.size() - 1);
    }
  }

  /** Ends the game if the time is up, and says whether it did. */
  public boolean checkClock() {
    boolean up = time.millisLeft() == 0;
    if (up) {
      take(Step.timeout(state().colourOf(state().actor())));
    }
    return up;
  }

  /** Keeps Tengen from moving here, and says why, until one goes elsewhere. */
  void halt(Text reason) {
    halt = reason;
  }

  /** Whether it holds anything that is not in the file that it came from. */
  boolean hasContent() {
    return origin != Origin.PUZZLE && study.isEdited();
  }

  Bookmarks bookmarks() {
    return new Bookmarks(study.here().node(), tip, retracting);
  }

  /** Takes up where a saved game left off. */
  void restore(Bookmarks saved) {
    if (saved.tip() != null) {
      study.goTo(saved.tip());
    }
    study.goTo(saved.here());
    tip = saved.tip();
    retracting = saved.retracting();
    if (origin == Origin.RECORD || study.line().size() > 1) {
      study.setEdited();
    }
  }

  private void take(Step step) {
    GameState before = state();
    Clocks clocks = time.clocks();
    boolean counts = isAtTip() || changesCourse(step);
    study.take(step);
    if (counts) {
      tip = study.here().node();
      Timekeeper.write(study.here(), clocks.afterStep(before, state()));
      study.setEdited();
    }
    if (counts && origin == Origin.GAME) {
      study.here().node().promote();
    }
    time.restartTurn();
    retracting = false;
    halt = null;
  }

  /** Whether a step from an earlier position is the game's own, and not a line that is tried. */
  private boolean changesCourse(Step step) {
    boolean isPersons = step.ending() != null || !setup.player(state().actor()).isTengen();
    if (tip == null || !isPersons || origin == Origin.PUZZLE) {
      return isPersons && tip != null;
    }
    return tip.path().contains(study.here().node())
        && (retracting || (origin == Origin.GAME && !isFinished()));
  }

  private void edit(Consumer<Study> change) {
    time.settle();
    change.accept(study);
    halt = null;
    study.setEdited();
  }

  private boolean isFinished() {
    return tip != null && study.stopAt(tip).state().isOver();
  }

  private void requireUnfinished() {
    if (state().isOver()) {
      throw new Refusal("error.over");
    }
  }

  private int undoTarget() {
    List<Stop> line = study.line();
    int target = study.cursor() - 1;
    while (target >= 0 && isSkipped(line.get(target))) {
      target--;
    }
    return target;
  }

  private boolean isSkipped(Stop stop) {
    return setup.isPersonAgainstTengen()
        && !stop.node().equals(tip)
        && setup.player(stop.state().actor()).isTengen();
  }
}

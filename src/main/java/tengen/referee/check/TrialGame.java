package tengen.referee.check;

import java.util.Comparator;
import java.util.List;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.TimeControl;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.referee.driver.Answer;
import tengen.referee.driver.Requests;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rule;
import tengen.rules.Size;

/** A game against the brain under test, in which each of its moves must be on an empty point. */
final class TrialGame {
  static final Size SMALL = Size.square(15);
  static final Size LARGE = Size.square(20);

  /** Near the corner neither side has a quick win, so a brain that searches will use its time. */
  static final List<Point> QUIET_OPENING = List.copyOf(Pos.parse("d3f4c6d5"));

  private static final long MATCH_MILLIS = 180_000;

  private final Probe brain;
  private GameState game;
  private long turnMillis;
  private long timeLeft = MATCH_MILLIS;

  TrialGame(Probe brain, Rule rule, Size size) {
    this.brain = brain;
    this.game = GameState.start(GameRules.of(rule, size));
    this.turnMillis = brain.settings().turnMillis();
  }

  /** Starts the brain and sends the usual INFO lines. */
  static TrialGame open(Probe brain) throws BrainFault, Declined {
    return open(brain, brain.settings().mainRule());
  }

  static TrialGame open(Probe brain, Rule rule) throws BrainFault, Declined {
    TrialGame trial = new TrialGame(brain, rule, start(brain));
    brain.send(trial.infoLines());
    return trial;
  }

  /** Starts on 15x15, or on 20x20 if the brain refuses that. */
  static Size start(Probe brain) throws BrainFault, Declined {
    try {
      brain.command(Requests.start(SMALL));
      return SMALL;
    } catch (Declined e) {
      brain.command(Requests.start(LARGE));
      return LARGE;
    }
  }

  /** What managers send after START. */
  String infoLines() {
    return infoLines(MATCH_MILLIS, brain.settings().memoryMegabytes());
  }

  String infoLines(long matchMillis, int megabytes) {
    TimeControl time = new TimeControl(matchMillis, 0, turnMillis);
    return Requests.limits(game.rules().rule(), time, (long) megabytes << 20);
  }

  /** Sets the clock that later INFO lines announce. */
  void setClock(long turn, long left) {
    turnMillis = turn;
    timeLeft = left;
  }

  GameState game() {
    return game;
  }

  Size size() {
    return game.rules().size();
  }

  GameState beforeLastMove() {
    return GameState.start(game.rules()).afterPoints(game.moves().subList(0, lastIndex()));
  }

  /** Empties our board, once the brain has been told to empty its own. */
  void clear() {
    game = GameState.start(game.rules());
  }

  Point begin() throws BrainFault, Declined {
    return ask("BEGIN");
  }

  Point turn(Point move) throws BrainFault, Declined {
    game = game.after(Step.at(move));
    brain.settle();
    return ask(Requests.turn(move));
  }

  /** Like {@link #turn}, without the pause that lets a brain finish after its last move. */
  Point turnAtOnce(Point move) throws BrainFault, Declined {
    game = game.after(Step.at(move));
    brain.send(Requests.turn(move));
    return awaitMove();
  }

  Point board(List<Point> moves) throws BrainFault, Declined {
    game = GameState.start(game.rules()).afterPoints(moves);
    return ask(Requests.board(moves));
  }

  void takeBack() throws BrainFault, Declined {
    brain.settle();
    brain.command("TAKEBACK " + Requests.point(game.moves().get(lastIndex())));
    game = beforeLastMove();
  }

  /** The empty point nearest the last move: a reply that tends to keep the game open. */
  Point nearbyPoint() {
    Point last = game.moves().get(lastIndex());
    return game.openPoints().stream()
        .min(Comparator.comparingDouble(p -> Math.hypot(p.x() - last.x(), p.y() - last.y())))
        .orElseThrow();
  }

  /** Reads a move and plays it. */
  Point awaitMove() throws BrainFault, Declined {
    long thinking =
        Math.min(turnMillis, Math.max(0, timeLeft)) + brain.settings().toleranceMillis();
    List<Point> move =
        BrainLines.points(brain.reply(text -> BrainLines.points(text).size() == 1, thinking));
    game = new Answer(move).playOn(game);
    return move.get(0);
  }

  private Point ask(String request) throws BrainFault, Declined {
    brain.send(Requests.timed(timeLeft, request));
    return awaitMove();
  }

  private int lastIndex() {
    return game.plies().size() - 1;
  }
}

package tengen.referee.check;

import java.util.Comparator;
import java.util.List;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.Replies;
import tengen.rules.Game;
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
  private Game game;
  private long turnMillis;
  private long timeLeft = MATCH_MILLIS;

  TrialGame(Probe brain, Rule rule, Size size) {
    this.brain = brain;
    this.game = new Game(rule, size);
    this.turnMillis = brain.settings().turnMillis();
  }

  /** Starts the brain and sends the usual INFO lines. */
  static TrialGame open(Probe brain) throws BrainFault, Refusal {
    return open(brain, brain.settings().mainRule());
  }

  static TrialGame open(Probe brain, Rule rule) throws BrainFault, Refusal {
    TrialGame trial = new TrialGame(brain, rule, start(brain));
    brain.send(trial.infoLines());
    return trial;
  }

  /** Starts on 15x15, or on 20x20 if the brain refuses that. */
  static Size start(Probe brain) throws BrainFault, Refusal {
    try {
      brain.command("START " + SMALL.width());
      return SMALL;
    } catch (Refusal e) {
      brain.command("START " + LARGE.width());
      return LARGE;
    }
  }

  /** What managers send after START. */
  String infoLines() {
    return infoLines(MATCH_MILLIS, brain.settings().memoryMegabytes());
  }

  String infoLines(long matchMillis, int megabytes) {
    return String.join(
        "\n",
        "INFO max_memory " + ((long) megabytes << 20),
        "INFO timeout_match " + matchMillis,
        "INFO timeout_turn " + turnMillis,
        "INFO game_type 1",
        "INFO rule " + game.rule().code());
  }

  /** Sets the clock that later INFO lines announce. */
  void setClock(long turn, long left) {
    turnMillis = turn;
    timeLeft = left;
  }

  Game game() {
    return game;
  }

  /** Empties our board, once the brain has been told to empty its own. */
  void clear() {
    game = new Game(game.rule(), game.size());
  }

  Point begin() throws BrainFault, Refusal {
    return ask("BEGIN");
  }

  Point turn(Point move) throws BrainFault, Refusal {
    game.play(move);
    return ask("TURN " + wire(move));
  }

  /** Like {@link #turn}, without the pause that lets a brain finish after its last move. */
  Point turnAtOnce(Point move) throws BrainFault, Refusal {
    game.play(move);
    brain.send("TURN " + wire(move));
    return awaitMove();
  }

  Point board(List<Point> moves) throws BrainFault, Refusal {
    game = Game.of(game.rule(), game.size(), moves);
    StringBuilder text = new StringBuilder("BOARD\n");
    for (int i = 0; i < moves.size(); i++) {
      text.append(wire(moves.get(i))).append((moves.size() - i) % 2 == 0 ? ",1\n" : ",2\n");
    }
    return ask(text.append("DONE").toString());
  }

  void takeBack() throws BrainFault, Refusal {
    brain.settle();
    brain.command("TAKEBACK " + wire(game.moves().get(game.moveCount() - 1)));
    game.undo();
  }

  /** The empty point nearest the last move: a reply that tends to keep the game open. */
  Point nearbyPoint() {
    Point last = game.moves().get(game.moveCount() - 1);
    return game.size().points().stream()
        .filter(game::isEmpty)
        .min(Comparator.comparingDouble(p -> Math.hypot(p.x() - last.x(), p.y() - last.y())))
        .orElseThrow();
  }

  /** Reads a move and plays it. A SUGGEST is accepted with PLAY, as the protocol has it. */
  Point awaitMove() throws BrainFault, Refusal {
    long thinking =
        Math.min(turnMillis, Math.max(0, timeLeft)) + brain.settings().toleranceMillis();
    String line = brain.reply(text -> isMove(text) || isSuggestion(text), thinking);
    if (isSuggestion(line)) {
      brain.send("PLAY " + line.substring("SUGGEST".length()).strip());
      line = brain.reply(TrialGame::isMove, thinking);
    }
    Point move = Replies.points(line).get(0);
    if (!game.isEmpty(move)) {
      String cause = game.size().contains(move) ? "occupied" : "off the " + game.size() + " board";
      throw new BrainFault(BrainFault.Kind.ILLEGAL, "played " + wire(move) + ", which is " + cause);
    }
    game.play(move);
    return move;
  }

  private Point ask(String command) throws BrainFault, Refusal {
    if (command.startsWith("TURN")) {
      brain.settle();
    }
    brain.send("INFO time_left " + timeLeft + "\n" + command);
    return awaitMove();
  }

  private static boolean isMove(String line) {
    return Replies.points(line).size() == 1;
  }

  private static boolean isSuggestion(String line) {
    return Replies.startsWith(line, "SUGGEST");
  }

  /** A point as the protocol writes it. */
  static String wire(Point point) {
    return point.x() + "," + point.y();
  }
}

package tengen.brain;

import org.jspecify.annotations.Nullable;
import tengen.protocol.Command;
import tengen.protocol.Fields;
import tengen.protocol.Verb;
import tengen.rules.Size;

/** What each command does, and what it is answered with. */
final class Session {
  /** The reply to a command that gets none. */
  static final String SILENCE = "";

  private static final String OK = "OK";

  private final TimeManager clock;
  private final Options options;
  private final Thinker thinker;
  private final GameInHand game;
  private @Nullable Size sizeIfYixin;

  Session(Inbox inbox, Outbox outbox, Options options) {
    this.clock = options.clock();
    this.options = options;
    this.thinker = new Thinker(options, outbox);
    this.game = new GameInHand(options, thinker, inbox, outbox);
  }

  /** Carries out a command whose time runs from this {@link System#nanoTime}. */
  String answer(Command command, long began) {
    thinker.beginTurn(began);
    if (command.verb().isYixin()) {
      speakYixin();
    }
    try {
      return dispatch(command);
    } catch (IllegalArgumentException e) {
      return command.verb() == Verb.INFO
          ? "MESSAGE ignored INFO " + command.key() + ": " + e.getMessage()
          : "ERROR " + e.getMessage();
    }
  }

  /** Gets ready for a search, once it is known what will be played. */
  void prepare() {
    if (game.hasStarted() && options.isRuleGiven()) {
      thinker.prepare(game.stones().size());
    }
  }

  /** Thinks on the opponent's time, if that was asked for, until a command comes. */
  void ponder() {
    game.ponder();
  }

  private String dispatch(Command command) {
    String argument = command.argument();
    return switch (command.verb()) {
      case START -> startAsWritten(Fields.square(argument));
      case RECTSTART -> start(Fields.rectangle(argument));
      case RESTART -> start(game.stones().size());
      case BEGIN -> begin();
      case TURN -> game.move(game.afterOpposing(Fields.point(argument)));
      case BOARD -> game.move(Stones.of(game.stones().size(), command.rows()));
      case TAKEBACK -> takeBack(argument);
      case PLAY -> game.play(game.stones().withBrainToMove(), Fields.point(argument));
      case INFO -> info(command);
      case ABOUT -> about();
      case SWAP2BOARD, YXSWAP2STEP1, YXSWAP2STEP2, YXSWAP2STEP3 ->
          new OpeningSteps(game, options, thinker).swap2(command);
      case YXSOOSORVSTEP1,
          YXSOOSORVSTEP2,
          YXSOOSORVSTEP3,
          YXSOOSORVSTEP4,
          YXSOOSORVSTEP5,
          YXSOOSORVSTEP6 ->
          new OpeningSteps(game, options, thinker).soosyrv(command);
      case END -> SILENCE;
      case UNKNOWN -> unknown(argument);
      case MALFORMED -> "ERROR " + argument;
      default -> new YixinCommands(game, options, thinker).answer(command);
    };
  }

  /** Yixin-Board gives the width first, as all do, but then writes points as row,column. */
  private String startAsWritten(Size size) {
    Size turned = new Size(size.height(), size.width());
    String reply = start(options.isYixin() ? turned : size);
    sizeIfYixin = turned;
    return reply;
  }

  private void speakYixin() {
    if (!options.isYixin() && sizeIfYixin != null && game.stones().rows().isEmpty()) {
      game.set(Stones.empty(sizeIfYixin));
    }
    options.speakYixin();
  }

  private String start(Size size) {
    clock.newGame();
    // A game must not depend on the one before. Yixin-Board, though, sends START for every move.
    if (!options.showsProgress()) {
      thinker.forget();
    }
    sizeIfYixin = null;
    game.set(Stones.empty(size));
    return OK;
  }

  private String begin() {
    if (!game.stones().rows().isEmpty()) {
      throw new IllegalArgumentException("BEGIN needs an empty board: send RESTART first");
    }
    return game.move(game.stones().withBrainToMove());
  }

  private String takeBack(String point) {
    game.set(game.stones().without(Fields.point(point)));
    return OK;
  }

  private String info(Command command) {
    options.set(command.key(), command.value());
    return SILENCE;
  }

  /** Yixin-Board's log drops the first word, and would show only the name. */
  private String unknown(String word) {
    return "UNKNOWN command "
        + Fields.quote(word)
        + (options.showsProgress() ? " is not one of Tengen's" : "");
  }

  private static String about() {
    String version = Session.class.getPackage().getImplementationVersion();
    return "name=\"Tengen\", version=\""
        + (version == null ? "unpackaged" : version)
        + "\", author=\"The Tengen project\"";
  }
}

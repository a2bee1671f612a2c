package tengen.brain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.protocol.Command;
import tengen.protocol.Command.Owner;
import tengen.protocol.Command.Row;
import tengen.protocol.Fields;
import tengen.protocol.Replies;
import tengen.protocol.Verb;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.search.Balancer;
import tengen.search.SearchResult;

/** What each command does, and what it is answered with. */
final class Session {
  /** The reply to a command that gets none. */
  static final String SILENCE = "";

  private static final String OK = "OK";
  private static final int SWAP2_FIRST_OFFER = 3;
  private static final int SWAP2_SECOND_OFFER = 5;

  private final Inbox inbox;
  private final Outbox outbox;
  private final Clock clock = new Clock();
  private final Options options;
  private final Thinker thinker;
  private @Nullable Stones stones;
  private boolean ownMoveIsLast;
  private boolean liveMarks;
  private long turnBegan;

  Session(Inbox inbox, Outbox outbox, long seed) {
    this.inbox = inbox;
    this.outbox = outbox;
    this.options = new Options(clock, seed);
    this.thinker = new Thinker(options, clock, outbox);
  }

  /** Carries out a command whose time runs from this {@link System#nanoTime}. */
  String answer(Command command, long began) {
    turnBegan = began;
    if (command.verb().isYixin()) {
      options.useYixinRuleCodes();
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
    if (stones != null && options.isRuleGiven()) {
      thinker.prepare(stones.size());
    }
  }

  private String dispatch(Command command) {
    String argument = command.argument();
    return switch (command.verb()) {
      case START -> start(Fields.square(argument));
      case RECTSTART -> start(Fields.rectangle(argument));
      case RESTART -> start(game().size());
      case BEGIN -> begin();
      case TURN -> move(game().with(Fields.point(argument), Owner.OPPONENT).withBrainToMove(), 1);
      case BOARD -> move(Stones.of(game().size(), command.rows()), 1);
      case TAKEBACK -> set(game().without(Fields.point(argument)), OK);
      case PLAY -> play(game().withBrainToMove(), Fields.point(argument));
      case SWAP2BOARD -> swap2(command.rows());
      case INFO -> info(command);
      case ABOUT -> about();
      case YXBOARD -> set(Stones.of(game().size(), command.rows()), SILENCE);
      case YXSHOWFORBID -> forbid();
      case YXNBEST -> nbest(Fields.number(argument));
      case YXSEARCHDEFEND -> nbest(game().size().area());
      case YXSHOWINFO -> showInfo();
      case YXHASHCLEAR -> clearHash();
      case YXSWAP2STEP1 -> yixinOffer();
      case YXSWAP2STEP2 -> yixinChoice(SWAP2_FIRST_OFFER, "SWAP1");
      case YXSWAP2STEP3 -> yixinChoice(SWAP2_SECOND_OFFER, "SWAP2");
      case YXSTOP, END -> SILENCE;
      case UNKNOWN -> "UNKNOWN command " + Fields.quote(argument);
      case MALFORMED -> "ERROR " + argument;
    };
  }

  private Stones game() {
    if (stones == null) {
      throw new IllegalArgumentException("there is no game yet: send START first");
    }
    return stones;
  }

  private String set(Stones next, String reply) {
    stones = next;
    ownMoveIsLast = false;
    return reply;
  }

  private String start(Size size) {
    clock.newGame();
    // A game must not depend on the one before. Yixin-Board, though, sends START for every move.
    if (!liveMarks) {
      thinker.forget();
    }
    return set(Stones.empty(size), OK);
  }

  private String info(Command command) {
    options.set(command.key(), command.value());
    return SILENCE;
  }

  private static String about() {
    String version = Session.class.getPackage().getImplementationVersion();
    return "name=\"Tengen\", version=\""
        + (version == null ? "unpackaged" : version)
        + "\", author=\"The Tengen project\"";
  }

  private String begin() {
    if (!game().rows().isEmpty()) {
      throw new IllegalArgumentException("BEGIN needs an empty board: send RESTART first");
    }
    return move(game().withBrainToMove(), 1);
  }

  private String move(Stones before, int lines) {
    SearchResult result = search(before, lines).search();
    return watcher().summary(result) + "\n" + play(before, result.move());
  }

  private String play(Stones before, Point point) {
    stones = before.with(point, Owner.OWN);
    ownMoveIsLast = true;
    return Replies.point(point);
  }

  private Balancer.Choice search(Stones board, int lines) {
    return thinker.search(position(board), lines, turnBegan, watcher());
  }

  private Position position(Stones board) {
    return board.position(options.rule(), options.isContinuous());
  }

  private Watcher watcher() {
    return new Watcher(inbox, outbox, game().size(), liveMarks);
  }

  /**
   * Takes the better colour whenever it has the choice. Adding two stones would hand that choice,
   * which is never worth less than nothing, to the opponent.
   */
  private String swap2(List<Row> rows) {
    if (rows.isEmpty()) {
      return Replies.points(offer());
    }
    if (rows.size() != SWAP2_FIRST_OFFER && rows.size() != SWAP2_SECOND_OFFER) {
      throw new IllegalArgumentException("SWAP2BOARD takes 0, 3 or 5 stones, not " + rows.size());
    }
    List<Point> moves = new ArrayList<>();
    for (Row row : rows) {
      moves.add(row.point());
    }
    Stones asWhite = Stones.ofMoves(game().size(), moves, Stone.WHITE);
    Balancer.Choice choice = search(asWhite, 1);
    String reply =
        choice.colour() == Stone.WHITE
            ? play(asWhite, choice.search().move())
            : set(asWhite.withSidesSwapped(), "SWAP");
    return watcher().summary(choice.search()) + "\n" + reply;
  }

  private List<Point> offer() {
    Size size = game().size();
    List<Point> moves =
        thinker.propose(position(Stones.empty(size)), SWAP2_FIRST_OFFER, turnBegan, watcher());
    set(Stones.ofMoves(size, moves, Stone.BLACK), SILENCE);
    return moves;
  }

  private String yixinOffer() {
    List<String> lines = new ArrayList<>();
    for (Point move : offer()) {
      lines.add("MESSAGE SWAP2 MOVE" + (lines.size() + 1) + " " + move.x() + " " + move.y());
    }
    return String.join("\n", lines);
  }

  /** YES takes Black. After NO, Yixin-Board asks for White's move itself. */
  private String yixinChoice(int count, String step) {
    if (game().rows().size() != count) {
      throw new IllegalArgumentException(
          "this swap2 step needs " + count + " stones, not " + game().rows().size());
    }
    Balancer.Choice choice = search(game(), 1);
    return watcher().summary(choice.search())
        + "\nMESSAGE SWAP2 "
        + step
        + (choice.colour() == Stone.BLACK ? " YES" : " NO");
  }

  private String forbid() {
    Position position = position(game());
    return Replies.forbid(
        position.rule() == Rule.RENJU ? Judge.forbiddenPoints(position.grid()) : List.of());
  }

  /** Straight after the brain's own move, it is the other side that wants advice. */
  private String nbest(long lines) {
    if (lines < 1) {
      throw new IllegalArgumentException("the number of lines must be 1 or more");
    }
    Stones before = ownMoveIsLast ? game().withSidesSwapped() : game();
    return move(before, (int) Math.min(lines, before.size().area()));
  }

  private String showInfo() {
    liveMarks = true;
    return "MESSAGE INFO MAX_THREAD_NUM "
        + Options.maxThreads()
        + "\nMESSAGE INFO MAX_HASH_SIZE "
        + Long.numberOfTrailingZeros(options.memory().heapLimit() / 1024);
  }

  private String clearHash() {
    thinker.forget();
    return SILENCE;
  }
}

package tengen.brain;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tengen.protocol.Command.Owner;
import tengen.protocol.Replies;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/** The brain's board between commands, whose move it is there, and the making of a move. */
final class GameInHand {
  private final Options options;
  private final Thinker thinker;
  private final Inbox inbox;
  private final Outbox outbox;
  private @Nullable BlockedMoves blocked;
  private @Nullable Stones stones;
  private boolean ownMoveIsLast;
  private boolean isSetUp;
  private boolean awaitsReply;

  GameInHand(Options options, Thinker thinker, Inbox inbox, Outbox outbox) {
    this.options = options;
    this.thinker = thinker;
    this.inbox = inbox;
    this.outbox = outbox;
  }

  boolean hasStarted() {
    return stones != null;
  }

  Stones stones() {
    if (stones == null) {
      throw new IllegalArgumentException("there is no game yet: send START first");
    }
    return stones;
  }

  /** The stones with the brain on the side to move: after its own move, the other wants advice. */
  Stones forAdvice() {
    return ownMoveIsLast ? stones().withSidesSwapped() : stones();
  }

  /** A board on which the brain's side is settled. */
  void set(Stones next) {
    stones = next;
    ownMoveIsLast = false;
    isSetUp = false;
    awaitsReply = false;
  }

  /** A board on which the brain may yet be asked to take either side. */
  void setUp(Stones next) {
    set(next);
    isSetUp = true;
  }

  /** Yixin-Board's blocks, which outlast START. */
  BlockedMoves blocked() {
    if (blocked == null) {
      blocked = new BlockedMoves();
    }
    return blocked;
  }

  Set<Point> excluded(Position position) {
    return blocked == null ? Set.of() : blocked.in(position);
  }

  Position position(Stones board) {
    return board.position(options.rule(), options.isContinuous());
  }

  Watcher watcher() {
    return new Watcher(inbox, outbox, stones().size(), options);
  }

  /** The board after the opponent's move, with the brain to answer it. */
  Stones afterOpposing(Point point) {
    Stones before = isSetUp && stones().isBrainsTurn() ? stones().withSidesSwapped() : stones();
    return judged(before.with(point, Owner.OPPONENT).withBrainToMove());
  }

  /** Searches and plays in a game against an opponent, whose reply is then awaited. */
  String move(Stones before) {
    String reply = advise(before, 1);
    awaitsReply = true;
    return reply;
  }

  /** Searches for this many lines, and plays the best move. */
  String advise(Stones before, int lines) {
    Position position = position(before);
    SearchResult result = thinker.search(position, lines, excluded(position), watcher());
    return watcher().summary(result) + "\n" + play(before, result.move());
  }

  String play(Stones before, Point point) {
    set(judged(before.with(point, Owner.OWN)));
    ownMoveIsLast = true;
    return Replies.point(point);
  }

  private Stones judged(Stones after) {
    return options.isContinuous() ? after.withoutLastIfFoul(options.rule()) : after;
  }

  void stopPondering() {
    awaitsReply = false;
  }

  /** Searches the opponent's move, so that the table knows the likeliest replies when one comes. */
  void ponder() {
    if (!options.ponders() || !awaitsReply || !inbox.isEmpty()) {
      return;
    }
    Position position = position(forAdvice());
    if (!position.grid().isFull() && Judge.outcome(position.rule(), position.grid()).isEmpty()) {
      thinker.ponder(position, new UntilCommand(inbox));
    }
  }

  /** The board of a game that is some way into its opening rule, for whoever moves next. */
  void setUpMoves(List<Point> moves) {
    setUp(Stones.ofMoves(stones().size(), moves, Stone.ofMove(moves.size())));
  }

  private record UntilCommand(Inbox inbox) implements SearchObserver {
    @Override
    public boolean shouldStop() {
      return !inbox.isEmpty();
    }
  }
}

package tengen.play.guest;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.play.session.RecentGames;
import tengen.play.session.SavedGame;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.play.web.SharedBoard;

/**
 * The judge of a game between the host and a guest. It has a table of its own, so nothing that a
 * link reaches can lead to the host's other games. Nothing here waits for the network.
 */
final class Room implements AutoCloseable {
  /** A host that is killed gives the player to move at most this much time back. */
  private static final long SAVE_MILLIS = 5_000;

  private final Table study;
  private final Table table;
  private final SharedBoard board;
  private final Keeper keeper;
  private final Attendance attendance;
  private volatile Invitation invitation;
  private @Nullable Proposal proposal;
  private Set<Role> away;
  private long position;
  private long savedAt;
  private boolean over;
  private boolean reviewing;
  private boolean closed;
  private volatile boolean abandoned;

  /** The copy of the finished game that went among the recent ones in this run. */
  private @Nullable Sitting archived;

  /**
   * Seats the players.
   *
   * @param study the host's own table, which is cleared whenever a game here begins
   */
  Room(
      Invitation invitation,
      Sitting game,
      @Nullable Proposal proposal,
      Table study,
      Keeper keeper,
      LongSupplier time) {
    this.invitation = invitation;
    this.proposal = proposal;
    this.study = study;
    this.keeper = keeper;
    this.attendance = new Attendance(time);
    this.away = attendance.away();
    game.time().begin(attendance::gameTime);
    this.table = new Table(game, RecentGames.off(), study.engines(), 0);
    this.board = new SharedBoard(table);
    this.position = table.look(Table.Sight::position);
    this.over = read(Room::hasEnded);
    if (!over) {
      clearStudy();
    }
  }

  Invitation invitation() {
    return invitation;
  }

  Optional<Role> admit(String token) {
    return abandoned ? Optional.empty() : invitation.tokens().admit(token);
  }

  SharedBoard board() {
    return board;
  }

  boolean isOver() {
    return read(Room::hasEnded);
  }

  synchronized boolean isReviewing() {
    return reviewing;
  }

  String sgf() {
    return read(SavedGame::write);
  }

  void awaitChange(long seen, long millis) throws InterruptedException {
    table.awaitChange(seen, millis);
  }

  synchronized RoomView view(Role role) {
    catchUp();
    return table.look(sight -> view(role, sight));
  }

  synchronized void hear(Role role) {
    attendance.hear(role);
    catchUp();
  }

  synchronized void leave(Role role) {
    attendance.leave(role);
    catchUp();
  }

  /** What was meant for a position that has passed, or a proposal that has, does nothing. */
  synchronized void act(Role role, Deed deed) {
    Seat seat = read(game -> Seats.of(role, game));
    catchUp();
    if (closed) {
      throw new Refusal("error.offline");
    }
    switch (String.valueOf(deed.action())) {
      case "step" -> at(deed, game -> step(game, seat, Step.parse(deed.words())));
      case "resign" -> at(deed, game -> resign(game, seat));
      case "propose" -> at(deed, game -> propose(game, role, Proposal.Kind.parse(deed.words())));
      case "accept" -> change(game -> answer(game, role, deed.proposal(), true));
      case "decline" -> change(game -> answer(game, role, deed.proposal(), false));
      case "name" -> change(game -> game.playOn(renamed(game, seat, deed.words())));
      case "first", "back", "forward", "last" ->
          afterTheEnd(() -> board.browse(String.valueOf(deed.action())));
      case "goto" -> afterTheEnd(() -> board.goTo(deed.node()));
      case "review" -> afterTheEnd(() -> startReview(role));
      default -> throw new Refusal("error.request");
    }
  }

  /** Withdraws a link, and puts a new one in its place. The old one stays if that is not saved. */
  synchronized void renew(Role role) throws IOException {
    Invitation next = invitation.renewed(role);
    synchronized (table) {
      keeper.write(next, proposal, table.look(Table.Sight::sitting));
    }
    invitation = next;
    attendance.leave(role);
    table.change(unused -> {});
  }

  /** Puts the finished game on the host's own table. */
  synchronized void handOver() {
    catchUp();
    afterTheEnd(
        () -> {
          Sitting copy = Optional.ofNullable(archived).orElseGet(() -> read(keeper::archive));
          archived = copy;
          study.start(copy);
        });
  }

  /** Notices what no request brings: a player's silence, and the time. */
  synchronized void tick() {
    catchUp();
    if (read(game -> game.time().isRunning()) && attendance.gameTime() - savedAt >= SAVE_MILLIS) {
      save();
    }
  }

  synchronized void save() {
    if (!closed) {
      savedAt = attendance.gameTime();
      synchronized (table) {
        keeper.keep(invitation, proposal, table.look(Table.Sight::sitting));
      }
    }
  }

  /** Closes for good: an unfinished game goes among the recent ones as it stands. */
  synchronized void abandon() {
    catchUp();
    if (!over) {
      read(keeper::archive);
    }
    abandoned = true;
    shut();
  }

  /** Closes until the next run, with the clocks saved as they stand. */
  @Override
  public synchronized void close() {
    catchUp();
    if (!over) {
      save();
    }
    shut();
  }

  private void shut() {
    closed = true;
    board.dropReview();
    table.close();
  }

  private void catchUp() {
    if (closed) {
      return;
    }
    if (!away.equals(attendance.away()) || read(game -> game.time().millisLeft() == 0)) {
      away = attendance.away();
      table.change(unused -> {});
    }
    long now = table.look(Table.Sight::position);
    boolean browsed = over && isOver();
    if (now != position && !browsed) {
      proposal = null;
      over = isOver();
      archived = over ? read(keeper::archive) : null;
      save();
    }
    position = now;
  }

  private void at(Deed deed, Consumer<Sitting> action) {
    if (deed.position() == position) {
      change(action);
    }
  }

  private void change(Consumer<Sitting> action) {
    long before = position;
    table.change(action);
    catchUp();
    if (position == before) {
      save();
    }
  }

  private void afterTheEnd(Runnable action) {
    if (!over) {
      throw new Refusal("guest.untilTheEnd");
    }
    action.run();
  }

  private void startReview(Role role) {
    if (role != Role.HOST) {
      throw new Refusal("guest.hostOnly");
    }
    reviewing = true;
    table.change(unused -> {});
  }

  private static void step(Sitting game, Seat seat, Step step) {
    requireUnfinished(game);
    if (game.state().actor() != seat) {
      throw new Refusal("guest.notYourTurn");
    }
    if (step.point() == null && !game.state().options().contains(step)) {
      throw new Refusal("objection.no_such_choice");
    }
    game.enter(step);
  }

  private static void resign(Sitting game, Seat seat) {
    requireUnfinished(game);
    game.resign(game.state().colourOf(seat));
  }

  private static Setup renamed(Sitting game, Seat seat, String name) {
    requireUnfinished(game);
    return Seats.renamed(game.setup(), seat, name);
  }

  private void propose(Sitting game, Role role, Proposal.Kind kind) {
    if (!isPossible(kind, Seats.of(role, game), game)) {
      throw new Refusal("guest.notNow");
    }
    Proposal open = proposal;
    if (open == null || open.declined()) {
      proposal = new Proposal(table.look(Table.Sight::version), kind, role, false);
    } else if (open.kind() != kind || (open.by() != role && kind == Proposal.Kind.UNDO)) {
      throw new Refusal("guest.answerFirst");
    } else if (open.by() != role) {
      // Both have asked for the same thing.
      carryOut(open, game);
    }
  }

  /** The one who asked can take the question back, but cannot answer yes. */
  private void answer(Sitting game, Role role, long id, boolean yes) {
    Proposal open = proposal;
    if (open == null || open.declined() || open.id() != id) {
      return;
    }
    if (!yes) {
      proposal = open.by() == role ? null : open.turnedDown();
    } else if (open.by() == role) {
      throw new Refusal("guest.needsConsent");
    } else {
      carryOut(open, game);
    }
  }

  private void carryOut(Proposal agreed, Sitting game) {
    proposal = null;
    switch (agreed.kind()) {
      case DRAW -> game.play(Step.DRAW);
      case SWAP -> game.swapPlayers();
      case UNDO -> {
        game.goTo(Seats.lastTurn(Seats.of(agreed.by(), game), game).orElseThrow().node());
        game.playOn(game.setup());
      }
      case REMATCH -> {
        Sitting next = new Sitting(game.setup().withSeatsExchanged());
        next.time().begin(attendance::gameTime);
        reviewing = false;
        board.dropReview();
        clearStudy();
        table.start(next);
      }
    }
  }

  private void clearStudy() {
    study.start(new Sitting(Setup.USUAL));
  }

  /** No result is taken back, since the engine may have spoken by then. */
  private static boolean isPossible(Proposal.Kind kind, Seat seat, Sitting game) {
    return switch (kind) {
      case REMATCH -> hasEnded(game);
      case DRAW -> !hasEnded(game);
      case SWAP -> !hasEnded(game) && game.state().task() != Task.CHOOSE;
      case UNDO -> !hasEnded(game) && Seats.lastTurn(seat, game).isPresent();
    };
  }

  private RoomView view(Role role, Table.Sight sight) {
    Sitting game = sight.sitting();
    Function<Role, String> colour = who -> Text.id(game.state().colourOf(Seats.of(who, game)));
    boolean plays = role != Role.WATCHER;
    Proposal open = proposal;
    return new RoomView(
        board.view(sight),
        Text.id(role),
        plays ? colour.apply(role) : null,
        plays && !hasEnded(game) && game.state().actor() == Seats.of(role, game),
        Arrays.stream(Proposal.Kind.values())
            .filter(kind -> plays && isPossible(kind, Seats.of(role, game), game))
            .map(Text::id)
            .toList(),
        open == null
            ? null
            : new RoomView.Asked(
                open.id(), Text.id(open.kind()), colour.apply(open.by()), open.declined()),
        away.stream().map(colour).toList(),
        attendance.haveMet(),
        reviewing);
  }

  private <T> T read(Function<Sitting, T> reader) {
    return table.look(sight -> reader.apply(sight.sitting()));
  }

  private static boolean hasEnded(Sitting game) {
    return game.result().isPresent();
  }

  private static void requireUnfinished(Sitting game) {
    if (hasEnded(game)) {
      throw new Refusal("error.over");
    }
  }
}

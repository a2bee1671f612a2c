package tengen.play.guest;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.game.Seat;
import tengen.play.session.Imports;
import tengen.play.session.Narrator;
import tengen.play.session.Origin;
import tengen.play.session.Participant;
import tengen.play.session.Setup;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.session.Wishes;
import tengen.play.text.Refusal;
import tengen.rules.Rows;
import tengen.rules.Stone;

/** Where the host and the guest sit. */
final class Seats {
  private static final List<String> TIMES = List.of("BL", "WL");

  private Seats() {}

  static Seat of(Role role, Sitting sitting) {
    if (role == Role.WATCHER) {
      throw new Refusal("guest.onlyWatching");
    }
    return sitting.setup().first().isGuest() == (role == Role.GUEST) ? Seat.FIRST : Seat.SECOND;
  }

  /**
   * The game to invite a guest to: the steps so far and a saved game's times, but none of the
   * host's notes and variations.
   *
   * @param asked the players and the clock, which a record does not have
   */
  static Sitting forGuest(Sitting opened, Setup asked) {
    opened.resume();
    if (opened.study().ending(opened.study().here()).isPresent()) {
      throw new Refusal("error.over");
    }
    Setup setup = opened.origin() == Origin.GAME ? opened.setup() : seated(opened, asked);
    if (setup.hasTengen() || setup.first().isGuest() == setup.second().isGuest()) {
      throw new Refusal("guest.needsPerson");
    }
    return replayed(opened, setup);
  }

  /** As SGF names the players: by the colours that they hold at the end of the main line. */
  static Stone guestsColour(Sitting sitting) {
    List<Stop> line = sitting.study().mainLine();
    return line.get(line.size() - 1).state().colourOf(of(Role.GUEST, sitting));
  }

  /** A saved game, with a guest in one seat; or for null, between two people. */
  static Sitting read(String sgf, @Nullable Stone guest) throws IOException {
    String black = guest == Stone.BLACK ? "guest" : null;
    String white = guest == Stone.WHITE ? "guest" : null;
    Wishes wishes = new Wishes(null, null, null, null, null, null, black, white, null, null);
    Sitting sitting = new Imports(wishes, Rows.TOP, null, false).paste(sgf).open(1).sitting();
    sitting.resume();
    return sitting;
  }

  /** The stop at which a seat last acted, which is where its undo leads. */
  static Optional<Stop> lastTurn(Seat seat, Sitting sitting) {
    return sitting.study().line().stream()
        .limit(sitting.study().cursor())
        .filter(stop -> stop.state().actor() == seat)
        .reduce((earlier, later) -> later);
  }

  static Setup renamed(Setup setup, Seat seat, String name) {
    Participant player = setup.player(seat).named(name);
    return seat == Seat.FIRST
        ? setup.withPlayers(player, setup.second())
        : setup.withPlayers(setup.first(), player);
  }

  /** The seats that give each colour to the player who is asked for, with the record's names. */
  private static Setup seated(Sitting record, Setup asked) {
    Setup setup = asked.withRules(record.setup().rules());
    if (record.state().seatOf(Stone.BLACK) == Seat.SECOND) {
      setup = setup.withPlayers(setup.second(), setup.first());
    }
    for (Seat seat : Seat.values()) {
      if (setup.player(seat).name().isEmpty()) {
        setup = renamed(setup, seat, Narrator.participant(record, seat).name());
      }
    }
    return setup;
  }

  private static Sitting replayed(Sitting source, Setup setup) {
    Sitting game = new Sitting(setup);
    for (Stop stop : source.study().line().subList(0, source.study().cursor() + 1)) {
      Stop.step(stop.node()).ifPresent(game::play);
      if (stop.node().placement().changesStones()
          || !game.state().plies().equals(stop.state().plies())) {
        throw new Refusal("guest.setUp");
      }
      for (String time : TIMES) {
        Optional<String> left =
            stop.node().property(time).filter(unused -> source.origin() == Origin.GAME);
        game.study().here().node().setProperty(time, left.stream().toList());
      }
    }
    return game;
  }
}

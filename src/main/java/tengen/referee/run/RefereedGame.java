package tengen.referee.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.Ending.Reason;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.protocol.manager.BrainFault;
import tengen.records.match.Json;
import tengen.records.match.MatchGame;
import tengen.records.match.MatchGame.Thought;
import tengen.referee.driver.Contestant;
import tengen.referee.driver.Contestant.Evidence;
import tengen.referee.driver.Contestant.Reply;
import tengen.referee.report.Watch.RunningGame;
import tengen.referee.results.Schedule.Fixture;
import tengen.rules.Foul;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Stone;

/** One game between two contestants, from START to its record. */
final class RefereedGame {
  private final Tournament tournament;
  private final Fixture fixture;
  private final Side first;
  private final Side second;
  private final int replays;
  private final int presetStones;
  private final List<Integer> times = new ArrayList<>();
  private final List<String> evaluations = new ArrayList<>();
  private final List<@Nullable Thought> thoughts = new ArrayList<>();
  private volatile GameState state;

  /** A contestant, and the INFO lines that it gets for this game alone. */
  record Side(Contestant contestant, List<String> info) {}

  RefereedGame(Tournament tournament, Fixture fixture, Side starter, Side follower, int replays) {
    this.tournament = tournament;
    this.fixture = fixture;
    this.replays = replays;
    List<Point> opening = tournament.book().forRound(fixture.round());
    this.presetStones = opening.size();
    this.state = GameState.start(tournament.conditions().rules()).afterPoints(opening);
    this.first = state.actor() == Seat.FIRST ? starter : follower;
    this.second = state.actor() == Seat.FIRST ? follower : starter;
    note(0, "", null);
  }

  /** Empty if the run was stopped before the game ended. */
  Optional<MatchGame> play(BooleanSupplier stopped) throws IOException {
    // The seat that the referee is dealing with, and so the one that any fault belongs to.
    Seat active = Seat.FIRST;
    try {
      for (Seat seat : Seat.values()) {
        active = seat;
        side(seat).contestant.newGame(fixture.number(), side(seat).info);
      }
      while (!stopped.getAsBoolean()) {
        active = state.actor();
        Reply reply = side(active).contestant.ask(state);
        state = reply.answer().playOn(state);
        boolean single = reply.answer().points().size() == 1;
        note(reply.millis(), single ? reply.evaluation() : "", single ? reply.thought() : null);
        Optional<Ending> ending = ending();
        if (ending.isPresent()) {
          return Optional.of(record(ending.get(), detail(ending.get()), null));
        }
      }
      return Optional.empty();
    } catch (BrainFault fault) {
      Ending loss = Ending.loss(state.colourOf(active), reason(fault));
      return Optional.of(record(loss, fault.getMessage(), side(active).contestant.forfeit(fault)));
    }
  }

  /** From any thread. */
  RunningGame snapshot() {
    GameState now = state;
    return new RunningGame(
        fixture.number(),
        side(now.seatOf(Stone.BLACK)).contestant.name(),
        side(now.seatOf(Stone.WHITE)).contestant.name(),
        Pos.format(now.moves()));
  }

  /** Of the stones just placed, the first gets the time. */
  private void note(int millis, String evaluation, @Nullable Thought thought) {
    for (int spent = millis; times.size() < state.plies().size(); spent = 0) {
      times.add(spent);
      evaluations.add(evaluation);
      thoughts.add(thought);
    }
  }

  private Optional<Ending> ending() {
    if (state.isOver()) {
      return state.ending();
    }
    if (tournament.moveCap() > 0 && times.size() >= tournament.moveCap()) {
      return Optional.of(Ending.draw(Reason.MOVE_CAP));
    }
    return tournament.adjudication().judge(evaluations);
  }

  private @Nullable String detail(Ending ending) {
    if (ending.reason() == Reason.ADJUDICATED) {
      return tournament.adjudication().grounds(ending);
    }
    Foul foul = ending.foul();
    return foul == null ? null : foul.label();
  }

  private static Reason reason(BrainFault fault) {
    return switch (fault.kind()) {
      case TIME -> Reason.TIME;
      case ILLEGAL -> Reason.ILLEGAL;
      case CRASH -> Reason.CRASH;
      case MEMORY -> Reason.MEMORY;
    };
  }

  private Side side(Seat seat) {
    return seat == Seat.FIRST ? first : second;
  }

  private MatchGame record(Ending ending, @Nullable String detail, @Nullable Evidence evidence) {
    Side black = side(state.seatOf(Stone.BLACK));
    Side white = side(state.seatOf(Stone.WHITE));
    List<@Nullable Object> entries = new ArrayList<>();
    evaluations.forEach(evaluation -> entries.add(MatchGame.entry(evaluation)));
    return new MatchGame(
        Json.VERSION,
        fixture.number(),
        fixture.pair(),
        black.contestant.name(),
        white.contestant.name(),
        MatchGame.result(ending),
        ending.reason().label(),
        detail,
        Pos.format(state.moves()),
        presetStones + state.openingMoves(),
        times,
        entries,
        thoughts.stream().allMatch(Objects::isNull) ? null : thoughts,
        black.info.isEmpty() ? null : black.info,
        white.info.isEmpty() ? null : white.info,
        replays == 0 ? null : replays,
        evidence == null ? null : evidence.exitCode(),
        evidence == null ? null : evidence.stderr(),
        evidence == null ? null : evidence.transcript());
  }
}

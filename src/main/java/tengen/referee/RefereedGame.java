package tengen.referee;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainFault.Kind;
import tengen.referee.GameRecord.Evidence;
import tengen.referee.GameRecord.Reason;
import tengen.referee.Player.Reply;
import tengen.referee.Schedule.Fixture;
import tengen.rules.Foul;
import tengen.rules.Game;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Stone;

/** One game between two players, from START to its record. */
final class RefereedGame {
  private static final int SWAP2_PROPOSAL = 3;

  private final Tournament tournament;
  private final Fixture fixture;
  private final int replays;
  private final Game game;
  private final List<Point> moves = new ArrayList<>();
  private final List<Integer> times = new ArrayList<>();
  private final List<String> evaluations = new ArrayList<>();
  private Player black;
  private Player white;
  private int opening;

  /** The player that the referee is dealing with, and so the one that any fault belongs to. */
  private Player active;

  RefereedGame(
      Tournament tournament, Fixture fixture, Player starter, Player follower, int replays) {
    this.tournament = tournament;
    this.fixture = fixture;
    this.replays = replays;
    this.game = new Game(tournament.rule(), tournament.size());
    boolean blackStarts = tournament.book().forRound(fixture.round()).size() % 2 == 0;
    this.black = blackStarts ? starter : follower;
    this.white = blackStarts ? follower : starter;
    this.active = black;
  }

  GameRecord play() throws IOException {
    try {
      place(new Reply(tournament.book().forRound(fixture.round()), 0, ""));
      opening = moves.size();
      address(black).newGame();
      address(white).newGame();
      if (tournament.swap2()) {
        playSwap2();
      }
      int cap = tournament.moveCap();
      while (game.outcome().isEmpty() && (cap == 0 || moves.size() < cap)) {
        Reply reply = address(game.toMove() == Stone.BLACK ? black : white).move(moves);
        place(expect(reply, reply.points().size() == 1, "one move"));
      }
    } catch (BrainFault fault) {
      Stone winner = active == black ? Stone.WHITE : Stone.BLACK;
      Reason reason = Reason.valueOf(fault.kind().name());
      return record(winner, reason, String.valueOf(fault.getMessage()), active.forfeit(fault));
    }
    Outcome outcome = game.outcome().orElse(null);
    if (outcome == null) {
      return record(null, Reason.MOVE_CAP, "", null);
    }
    Foul foul = outcome.foul();
    Reason reason = Reason.valueOf(outcome.reason().name());
    return record(outcome.winner(), reason, foul == null ? "" : foul.label(), null);
  }

  /**
   * Whoever is asked is White if it plays the next stone, and Black if it says SWAP. The second
   * player may instead add two stones, and hand the same choice back.
   */
  private void playSwap2() throws BrainFault, IOException {
    Reply proposal = address(black).swap2(moves);
    place(expect(proposal, proposal.points().size() == SWAP2_PROPOSAL, "three stones"));
    opening = moves.size();
    Reply choice = address(white).swap2(moves);
    expect(choice, choice.points().size() <= 2, "SWAP, one move or two stones");
    if (choice.points().size() == 2) {
      place(choice);
      opening = moves.size();
      swapColours();
      choice = address(white).swap2(moves);
      expect(choice, choice.points().size() <= 1, "SWAP or one move");
    }
    if (choice.points().isEmpty()) {
      swapColours();
    }
    place(choice);
  }

  private void swapColours() {
    Player other = black;
    black = white;
    white = other;
  }

  private Player address(Player player) {
    active = player;
    return player;
  }

  private static Reply expect(Reply reply, boolean right, String due) throws BrainFault {
    if (!right) {
      String answer = reply.points().isEmpty() ? "SWAP" : reply.points().size() + " point(s)";
      throw new BrainFault(Kind.ILLEGAL, "answered with " + answer + " when asked for " + due);
    }
    return reply;
  }

  /** The time goes to the first stone of a reply. An evaluation fits a single move only. */
  private void place(Reply reply) throws BrainFault {
    int millis = reply.millis();
    for (Point point : reply.points()) {
      if (!game.isEmpty(point)) {
        String cause = game.size().contains(point) ? "occupied" : "off the board";
        throw new BrainFault(
            Kind.ILLEGAL, "played " + point.x() + "," + point.y() + ", which is " + cause);
      }
      game.play(point);
      moves.add(point);
      times.add(millis);
      evaluations.add(reply.points().size() == 1 ? reply.evaluation() : "");
      millis = 0;
    }
  }

  private GameRecord record(
      @Nullable Stone winner, Reason reason, String detail, @Nullable Evidence evidence) {
    return new GameRecord(
        fixture.number(),
        fixture.pair(),
        black.name(),
        white.name(),
        winner,
        reason,
        detail,
        Pos.format(moves),
        opening,
        times,
        evaluations,
        replays,
        evidence);
  }
}

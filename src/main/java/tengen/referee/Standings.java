package tengen.referee;

import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tengen.referee.GameRecord.Reason;
import tengen.referee.Schedule.Fixture;
import tengen.rules.Stone;
import tengen.stats.Sprt;

/** The running totals of a tournament. Games may arrive in any order, and none is kept. */
final class Standings {
  private final Manifest manifest;
  private final Schedule schedule;
  private final List<Entrant> entrants;
  private final BitSet played = new BitSet();
  private final int[] byBlackHalfPoints = new int[3];

  /** For each pair with one game in, the half points of its engine that comes first in the list. */
  private final Map<Integer, Integer> openPairs = new HashMap<>();

  private int games;
  private int replays;

  /** All that is known of one engine. */
  static final class Entrant {
    private final String name;
    private final Tally total = new Tally();
    private final Map<String, Tally> byOpponent = new HashMap<>();
    private final Map<Reason, Integer> losses = new EnumMap<>(Reason.class);
    private int brokenClaims;

    private Entrant(String name) {
      this.name = name;
    }

    String name() {
      return name;
    }

    Tally total() {
      return total;
    }

    Tally against(Entrant opponent) {
      return byOpponent.computeIfAbsent(opponent.name, unused -> new Tally());
    }

    int losses(Reason reason) {
      return losses.getOrDefault(reason, 0);
    }

    int forfeits() {
      return losses.keySet().stream().filter(Reason::isForfeit).mapToInt(this::losses).sum();
    }

    /** Games in which it announced a forced win and did not win. */
    int brokenClaims() {
      return brokenClaims;
    }
  }

  Standings(Manifest manifest) {
    this.manifest = manifest;
    this.schedule = manifest.schedule();
    this.entrants = manifest.names().stream().map(Entrant::new).toList();
  }

  /** Counts a game, unless it is counted already. Refuses one that the schedule does not have. */
  boolean add(GameRecord game) {
    if (game.number() < 1 || game.number() > schedule.games()) {
      throw new IllegalArgumentException("the schedule has no game " + game.number());
    }
    Fixture fixture = schedule.fixture(game.number());
    Entrant first = entrants.get(Math.min(fixture.starter(), fixture.follower()));
    Entrant second = entrants.get(Math.max(fixture.starter(), fixture.follower()));
    Stone side = game.black().equals(first.name) ? Stone.BLACK : Stone.WHITE;
    if (!game.name(side).equals(first.name) || !game.name(side.opponent()).equals(second.name)) {
      throw new IllegalArgumentException(
          "game " + game.number() + " should be between " + first.name + " and " + second.name);
    }
    if (played.get(game.number())) {
      return false;
    }
    played.set(game.number());
    games++;
    replays += game.replays();
    byBlackHalfPoints[game.halfPoints(Stone.BLACK)]++;
    addGame(game, side, first, second);
    addGame(game, side.opponent(), second, first);
    Integer other = openPairs.remove(fixture.pair());
    if (other == null) {
      openPairs.put(fixture.pair(), game.halfPoints(side));
    } else {
      addPair(other + game.halfPoints(side), first, second);
      addPair(4 - other - game.halfPoints(side), second, first);
    }
    return true;
  }

  private static void addGame(GameRecord game, Stone side, Entrant entrant, Entrant opponent) {
    entrant.total.addGame(game.halfPoints(side));
    entrant.against(opponent).addGame(game.halfPoints(side));
    if (game.winner() == side.opponent()) {
      entrant.losses.merge(game.reason(), 1, Integer::sum);
    }
    entrant.brokenClaims += game.brokeClaim(side) ? 1 : 0;
  }

  private static void addPair(int halfPoints, Entrant entrant, Entrant opponent) {
    entrant.total.addPair(halfPoints);
    entrant.against(opponent).addPair(halfPoints);
  }

  Manifest manifest() {
    return manifest;
  }

  Schedule schedule() {
    return schedule;
  }

  boolean isPlayed(int number) {
    return played.get(number);
  }

  int games() {
    return games;
  }

  int replays() {
    return replays;
  }

  /** The number of games in which Black took this many half points. */
  int gamesWhereBlackTook(int halfPoints) {
    return byBlackHalfPoints[halfPoints];
  }

  /** In the order in which the engines were given. */
  List<Entrant> entrants() {
    return entrants;
  }

  /** The places in {@link #entrants}, best score first. */
  List<Integer> ranking() {
    return IntStream.range(0, entrants.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -entrants.get(i).total.score()))
        .toList();
  }

  /** The test is of the first engine against the second. */
  Sprt.Verdict verdict(Sprt sprt) {
    return sprt.verdict(entrants.get(0).total.pairs());
  }
}

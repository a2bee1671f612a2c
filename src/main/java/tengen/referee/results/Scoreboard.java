package tengen.referee.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tengen.game.Ending.Reason;
import tengen.records.match.Manifest;
import tengen.records.match.MatchGame;
import tengen.rules.Stone;
import tengen.stats.RatingFit.Meeting;

/** Each engine's results, from one run or from several. Games come in any order; none is kept. */
final class Scoreboard {
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final Set<Long> gameKeys = new HashSet<>();
  private final Map<Long, Integer> pairCounts = new HashMap<>();
  private final Map<Integer, FirstGame> openPairs = new HashMap<>();
  private final int[] byBlackHalfPoints = new int[3];
  private GameKeys keys;
  private int repeatsRunning;

  /** Half of a pair, with the half points of the engine that comes first in the list. */
  private record FirstGame(long key, int halfPoints) {}

  /** All that is known of one engine. */
  static final class Row {
    private final String name;
    private final int index;
    private final Tally total = new Tally();
    private final Map<String, Tally> byOpponent = new HashMap<>();
    private final Map<Reason, Integer> losses = new EnumMap<>(Reason.class);
    private int brokenClaims;

    private Row(String name, int index) {
      this.name = name;
      this.index = index;
    }

    String name() {
      return name;
    }

    /** Its place in the list of engines. */
    int index() {
      return index;
    }

    Tally total() {
      return total;
    }

    Tally against(Row opponent) {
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

    private void addGame(MatchGame game, Stone side, Row opponent) {
      int halfPoints = game.halfPoints(side);
      total.addGame(halfPoints);
      against(opponent).addGame(halfPoints);
      if (halfPoints == 0) {
        losses.merge(game.ending().reason(), 1, Integer::sum);
      }
      brokenClaims += game.brokeClaim(side) ? 1 : 0;
    }

    private void addPair(int halfPoints, int before, Row opponent) {
      total.addPair(halfPoints, before);
      against(opponent).addPair(halfPoints, before);
    }
  }

  Scoreboard(Manifest first) {
    keys = enter(first);
  }

  /** The games that follow are another run's, whose pairs have numbers of their own. */
  void nextRun(Manifest manifest) {
    openPairs.clear();
    keys = enter(manifest);
  }

  private GameKeys enter(Manifest manifest) {
    manifest.names().forEach(name -> rows.putIfAbsent(name, new Row(name, rows.size())));
    return new GameKeys(manifest.setting("rule"), manifest.size());
  }

  void add(MatchGame game, int pair) {
    Row black = rows.get(game.black());
    Row white = rows.get(game.white());
    if (black == null || white == null || black == white) {
      throw new IllegalArgumentException(
          "game " + game.number() + " is not between two of the run's engines");
    }
    long key = keys.of(game);
    gameKeys.add(key);
    byBlackHalfPoints[game.halfPoints(Stone.BLACK)]++;
    black.addGame(game, Stone.BLACK, white);
    white.addGame(game, Stone.WHITE, black);
    boolean blackIsFirst = black.index < white.index;
    int halfPoints = game.halfPoints(blackIsFirst ? Stone.BLACK : Stone.WHITE);
    FirstGame other = openPairs.remove(pair);
    if (other == null) {
      openPairs.put(pair, new FirstGame(key, halfPoints));
      return;
    }
    int before = pairCounts.merge(GameKeys.ofPair(key, other.key), 1, Integer::sum) - 1;
    repeatsRunning = before > 0 ? repeatsRunning + 1 : 0;
    int sum = halfPoints + other.halfPoints;
    black.addPair(blackIsFirst ? sum : 4 - sum, before, white);
    white.addPair(blackIsFirst ? 4 - sum : sum, before, black);
  }

  /** In the order in which the engines were given. */
  List<Row> rows() {
    return List.copyOf(rows.values());
  }

  int games() {
    return byBlackHalfPoints[0] + byBlackHalfPoints[1] + byBlackHalfPoints[2];
  }

  int distinctGames() {
    return gameKeys.size();
  }

  int repeatedPairs() {
    return rows.values().stream().mapToInt(row -> row.total.repeatedPairs()).sum() / 2;
  }

  /** How many of the latest pairs, with no new one between, were repeats. */
  int repeatsRunning() {
    return repeatsRunning;
  }

  /** The number of games in which Black took this many half points. */
  int gamesWhereBlackTook(int halfPoints) {
    return byBlackHalfPoints[halfPoints];
  }

  List<Meeting> meetings() {
    List<Meeting> meetings = new ArrayList<>();
    for (Row row : rows.values()) {
      for (Row opponent : rows.values()) {
        Tally tally = row.byOpponent.get(opponent.name);
        if (row.index < opponent.index && tally != null && tally.games() > 0) {
          double points = tally.wins() + tally.draws() / 2.0;
          meetings.add(
              new Meeting(
                  row.index,
                  opponent.index,
                  tally.games(),
                  points,
                  tally.pairs(),
                  tally.likenesses()));
        }
      }
    }
    return meetings;
  }

  /** A sentence on how many games were distinct. */
  String distinctness() {
    return ("Distinct games: " + distinctGames() + " of " + games())
        + (repeatedPairs() == 0
            ? ""
            : "; repeated pairs, which count in no interval or test: " + repeatedPairs());
  }
}

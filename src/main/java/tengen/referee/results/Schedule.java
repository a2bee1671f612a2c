package tengen.referee.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tengen.records.match.Manifest;

/**
 * Who plays whom, as a function of a game's number alone: that is what lets a run be resumed or
 * shared out. In each round every pairing plays one opening twice, with colours swapped. When a run
 * grows, its games keep their numbers and the new ones follow.
 */
public final class Schedule {
  /** The setting that lists the run's earlier extents, such as "2x10 3x10": engines by games. */
  public static final String GROWN_FROM = "grown-from";

  public static final int MAX_GAMES = 100_000_000;

  private final boolean gauntlet;
  private final NavigableMap<Integer, Block> blocks = new TreeMap<>();

  /** For each pairing whose count of games is odd, the pair that its last game began. */
  private final Map<Pairing, Integer> halfPlayed = new HashMap<>();

  private int engines;
  private int gamesPerPairing;
  private int games;
  private int pairs;

  private record Pairing(int first, int second) {}

  /**
   * Consecutive games: whole pairs, round after round; or one game for each pairing.
   *
   * @param from how many games each of the pairings has had before
   * @param pairNumbers of the first round's pairs
   */
  private record Block(List<Pairing> pairings, int from, int legs, List<Integer> pairNumbers) {}

  /**
   * One game. Colours follow from the opening, as in c-gomoku-cli, so that a brain which remembers
   * earlier games plays the same games under both.
   *
   * @param number counted from 1
   * @param pair counted from 1, and shared by the two games of an opening
   * @param starter the engine that makes the first move after the opening, or proposes in swap2
   */
  public record Fixture(int number, int pair, int round, int starter, int follower) {}

  /** In a gauntlet the first engine meets each of the others; otherwise everyone meets everyone. */
  Schedule(boolean gauntlet) {
    this.gauntlet = gauntlet;
  }

  public static Schedule of(Manifest manifest) {
    Schedule schedule = new Schedule(Boolean.parseBoolean(manifest.setting("gauntlet")));
    for (String extent :
        (manifest.setting(GROWN_FROM) + " " + extent(manifest)).strip().split(" ")) {
      String[] numbers = extent.split("x", 2);
      if (!extent.matches("\\d{1,3}x\\d{1,9}")
          || Integer.parseInt(numbers[0]) < schedule.engines
          || Integer.parseInt(numbers[1]) < schedule.gamesPerPairing) {
        throw new IllegalArgumentException("the setting " + GROWN_FROM + " is damaged");
      }
      schedule.grow(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }
    return schedule;
  }

  /** How far a run reaches now, as {@link #GROWN_FROM} writes it. */
  public static String extent(Manifest manifest) {
    return manifest.names().size() + "x" + manifest.number("games");
  }

  /** New pairings catch up first, and then all play on. */
  Schedule grow(int toEngines, int toGames) {
    List<Pairing> all = new ArrayList<>();
    for (int first = 0; first < (gauntlet ? 1 : toEngines); first++) {
      for (int second = first + 1; second < toEngines; second++) {
        all.add(new Pairing(first, second));
      }
    }
    if ((long) all.size() * toGames > MAX_GAMES) {
      throw new IllegalArgumentException("a tournament has at most " + MAX_GAMES + " games");
    }
    append(all.stream().filter(pairing -> pairing.second >= engines).toList(), 0, gamesPerPairing);
    append(all, gamesPerPairing, toGames);
    engines = toEngines;
    gamesPerPairing = toGames;
    return this;
  }

  private void append(List<Pairing> pairings, int from, int to) {
    for (int done = from; done < to && !pairings.isEmpty(); ) {
      int rounds = done % 2 == 0 ? (to - done) / 2 : 0;
      List<Integer> numbers;
      if (done % 2 == 1) {
        numbers = pairings.stream().map(halfPlayed::remove).toList();
      } else {
        numbers = IntStream.rangeClosed(pairs + 1, pairs + pairings.size()).boxed().toList();
        pairs += Math.max(1, rounds) * pairings.size();
        for (int i = 0; rounds == 0 && i < pairings.size(); i++) {
          halfPlayed.put(pairings.get(i), numbers.get(i));
        }
      }
      blocks.put(games + 1, new Block(pairings, done, rounds == 0 ? 1 : 2, numbers));
      int each = Math.max(1, 2 * rounds);
      games += each * pairings.size();
      done += each;
    }
  }

  public int games() {
    return games;
  }

  public int rounds() {
    return (gamesPerPairing + 1) / 2;
  }

  public Fixture fixture(int number) {
    Map.Entry<Integer, Block> entry = Objects.requireNonNull(blocks.floorEntry(number));
    Block block = entry.getValue();
    int index = number - entry.getKey();
    int count = block.pairings.size();
    int place = index / block.legs % count;
    int round = index / block.legs / count;
    boolean swapped = (block.from + index % block.legs) % 2 == 1;
    Pairing pairing = block.pairings.get(place);
    return new Fixture(
        number,
        block.pairNumbers.get(place) + round * count,
        block.from / 2 + round,
        swapped ? pairing.second : pairing.first,
        swapped ? pairing.first : pairing.second);
  }

  /** Whether every game of the other is a game of this one, under the same number. */
  boolean includes(Schedule other) {
    return other.games <= games
        && (blocks.equals(other.blocks)
            || IntStream.rangeClosed(1, other.games)
                .allMatch(number -> fixture(number).equals(other.fixture(number))));
  }
}

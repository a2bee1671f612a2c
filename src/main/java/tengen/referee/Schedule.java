package tengen.referee;

import java.util.ArrayList;
import java.util.List;

/**
 * Who plays whom, as a function of a game's number alone: that is what lets a run be resumed or
 * shared out. In each round every pairing plays one opening twice, with colours swapped.
 */
final class Schedule {
  private static final int MAX_GAMES = 100_000_000;

  private final List<Pairing> pairings = new ArrayList<>();
  private final int gamesPerPairing;

  /** Two engines, by their places in the list of engines. */
  record Pairing(int first, int second) {}

  /**
   * One game. Colours follow from the opening, as in c-gomoku-cli, so that a brain which remembers
   * earlier games plays the same games under both.
   *
   * @param number counted from 1
   * @param pair counted from 1, and shared by the two games of an opening
   * @param starter the engine that makes the first move after the opening, or proposes in swap2
   */
  record Fixture(int number, int pair, int round, int starter, int follower) {}

  /** One of several fixed shares of a schedule. It holds whole pairs, dealt out in turn. */
  record Shard(int index, int count) {
    static Shard parse(String text) {
      if (text.matches("\\d{1,6}/\\d{1,6}")) {
        int slash = text.indexOf('/');
        int index = Integer.parseInt(text.substring(0, slash));
        int count = Integer.parseInt(text.substring(slash + 1));
        if (index >= 1 && index <= count) {
          return new Shard(index, count);
        }
      }
      throw new IllegalArgumentException(
          "shard must be I/N with I from 1 to N, such as 2/8, not '" + text + "'");
    }

    boolean holds(Fixture fixture) {
      return (fixture.pair() - 1) % count == index - 1;
    }

    @Override
    public String toString() {
      return index + "/" + count;
    }
  }

  /** In a gauntlet the first engine meets each of the others; otherwise everyone meets everyone. */
  Schedule(int engines, boolean gauntlet, int gamesPerPairing) {
    for (int first = 0; first < (gauntlet ? 1 : engines); first++) {
      for (int second = first + 1; second < engines; second++) {
        pairings.add(new Pairing(first, second));
      }
    }
    if ((long) pairings.size() * gamesPerPairing > MAX_GAMES) {
      throw new IllegalArgumentException("a tournament has at most " + MAX_GAMES + " games");
    }
    this.gamesPerPairing = gamesPerPairing;
  }

  int games() {
    return pairings.size() * gamesPerPairing;
  }

  int rounds() {
    return (gamesPerPairing + 1) / 2;
  }

  Fixture fixture(int number) {
    int index = number - 1;
    int paired = pairings.size() * (gamesPerPairing - gamesPerPairing % 2);
    // An odd count leaves a last round of single games.
    int pair = index < paired ? index / 2 : paired / 2 + index - paired;
    boolean swapped = index < paired && index % 2 == 1;
    Pairing pairing = pairings.get(pair % pairings.size());
    return new Fixture(
        number,
        pair + 1,
        pair / pairings.size(),
        swapped ? pairing.second() : pairing.first(),
        swapped ? pairing.first() : pairing.second());
  }
}

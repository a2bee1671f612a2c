package tengen.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tengen.rules.Internal;

/**
 * Finds the best of many candidates in rounds: each keeps the best third, and searches those for
 * three times as long.
 *
 * @param <T> a candidate
 */
@Internal
public abstract class Knockout<T> {
  private static final int CULL = 3;

  /** A candidate and its score in the last round that it finished. */
  public record Rated<T>(T candidate, int score, int merit) implements Comparable<Rated<T>> {
    @Override
    public int compareTo(Rated<T> other) {
      return Integer.compare(other.merit, merit);
    }
  }

  /** Searches one candidate within this share. */
  protected abstract int score(T candidate, Allowance share);

  /** How good a score is; the highest wins. */
  protected int merit(int score) {
    return score;
  }

  /** Called after each whole round. */
  protected void onRound(Rated<T> leader) {}

  /**
   * The last round's candidates, best first. If time runs out in the first round, only the earliest
   * in the field have been tried.
   */
  public final List<Rated<T>> run(List<T> field, Allowance allowance) {
    List<Rated<T>> standing = List.of();
    List<T> entrants = field;
    for (int rounds = roundsFor(field.size()); rounds > 0; rounds--) {
      List<Rated<T>> rated = round(entrants, allowance.share(rounds), allowance);
      if (allowance.isOutOfTime() && rated.size() < entrants.size()) {
        return standing.isEmpty() ? rated : standing;
      }
      standing = rated;
      onRound(standing.get(0));
      entrants = new ArrayList<>();
      for (int i = 0; i < Math.min(survivors(standing.size()), standing.size()); i++) {
        entrants.add(standing.get(i).candidate());
      }
    }
    return standing;
  }

  private List<Rated<T>> round(List<T> entrants, Allowance round, Allowance whole) {
    List<Rated<T>> rated = new ArrayList<>();
    for (T entrant : entrants) {
      if (!rated.isEmpty() && whole.isOutOfTime()) {
        break;
      }
      int score = score(entrant, round.share(entrants.size() - rated.size()));
      rated.add(new Rated<>(entrant, score, merit(score)));
    }
    Collections.sort(rated);
    return rated;
  }

  private static int survivors(int count) {
    return Math.max(CULL, count / CULL);
  }

  private static int roundsFor(int count) {
    int rounds = 1;
    for (int left = count; left > 2 * CULL; left = survivors(left)) {
      rounds++;
    }
    return rounds;
  }
}

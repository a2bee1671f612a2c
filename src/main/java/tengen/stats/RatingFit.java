package tengen.stats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tengen.rules.Internal;

/**
 * The likeliest logistic Elo ratings of players who met in any pattern, a draw counting as half a
 * win. Each group of players that games connect averages zero.
 *
 * <p>If some players dropped no point to the rest, the likeliest gap is infinite. One drawn game is
 * then shared out among the meetings across that gap; other ratings get no such prior.
 */
@Internal
public final class RatingFit {
  private static final int MAX_STEPS = 200;
  private static final double LONGEST_STEP = 2;
  private static final double PRECISION = 1e-8;

  /** A few pairs say little of their spread, so it starts from this many games without a draw. */
  private static final double PRIOR_GAMES = 6;

  private final List<Meeting> meetings;
  private final int[] groups;
  private final int[] circles;
  private final double[] addedDraws;
  private final double[] logOdds;
  private final double[] variances;
  private double[][] inverse = {};

  /**
   * All the games between two players, from the first one's side.
   *
   * @param pairs the distinct pairs among them
   * @param likenesses in how many ways two equal pairs can be picked from all of them
   */
  public record Meeting(
      int first, int second, int games, double points, Pentanomial pairs, long likenesses) {}

  /** Each meeting has a game at least. */
  public RatingFit(int players, List<Meeting> meetings) {
    this.meetings = List.copyOf(meetings);
    groups = classes(players, meeting -> true, meeting -> true);
    circles = classes(players, m -> m.points() > 0, m -> m.points() < m.games());
    addedDraws = addedDraws(players);
    logOdds = new double[players];
    for (int step = 0; step < MAX_STEPS; step++) {
      if (improve() < PRECISION) {
        break;
      }
    }
    variances = IntStream.range(0, meetings.size()).mapToDouble(this::variance).toArray();
  }

  /** The first of the players whom games connect with this one. */
  public int group(int player) {
    return groups[player];
  }

  /** Whether it is in a one-sided meeting that nothing else bounds, and so got an added draw. */
  public boolean isOneSided(int player) {
    return meetings.stream().anyMatch(m -> crosses(m) && (m.first == player || m.second == player));
  }

  /** The rating against the mean of its group. */
  public Elo rating(int player) {
    return rating(logOdds[player], inverse[player]);
  }

  /** The rating against another player of its group. */
  public Elo difference(int player, int other) {
    double[] influence = new double[logOdds.length];
    Arrays.setAll(influence, i -> inverse[player][i] - inverse[other][i]);
    return rating(logOdds[player] - logOdds[other], influence);
  }

  /** The influence is how far the rating moves for one more point of each player. */
  private Elo rating(double odds, double[] influence) {
    double variance = 0;
    for (int m = 0; m < variances.length; m++) {
      Meeting meeting = meetings.get(m);
      variance += variances[m] * Math.pow(influence[meeting.first] - influence[meeting.second], 2);
    }
    double elo = Elo.PER_LOG_ODDS * odds;
    double margin = Elo.PER_LOG_ODDS * Elo.Z_95 * Math.sqrt(variance);
    return new Elo(elo, elo - margin, elo + margin);
  }

  /** For each player, the first of those whom it can reach, and be reached by, along meetings. */
  private int[] classes(int players, Predicate<Meeting> forth, Predicate<Meeting> back) {
    BitSet[] reach = new BitSet[players];
    for (int i = 0; i < players; i++) {
      reach[i] = new BitSet();
      reach[i].set(i);
    }
    meetings.stream().filter(forth).forEach(m -> reach[m.first].set(m.second));
    meetings.stream().filter(back).forEach(m -> reach[m.second].set(m.first));
    for (int via = 0; via < players; via++) {
      for (BitSet from : reach) {
        if (from.get(via)) {
          from.or(reach[via]);
        }
      }
    }
    return IntStream.range(0, players)
        .map(i -> reach[i].stream().filter(j -> reach[j].get(i)).findFirst().orElseThrow())
        .toArray();
  }

  private boolean crosses(Meeting meeting) {
    return circles[meeting.first] != circles[meeting.second];
  }

  private double[] addedDraws(int players) {
    int[] crossings = new int[players];
    for (Meeting meeting : meetings) {
      if (crosses(meeting)) {
        crossings[circles[meeting.first]]++;
        crossings[circles[meeting.second]]++;
      }
    }
    return meetings.stream()
        .mapToDouble(
            m ->
                crosses(m)
                    ? 1.0 / Math.max(crossings[circles[m.first]], crossings[circles[m.second]])
                    : 0)
        .toArray();
  }

  private double expected(Meeting meeting) {
    return 1 / (1 + Math.exp(logOdds[meeting.second] - logOdds[meeting.first]));
  }

  /** Takes one step of Newton's method, and returns its length. */
  private double improve() {
    int players = logOdds.length;
    double[] surplus = new double[players];
    double[][] curvature = new double[players][players];
    // A constant within each group holds its mean, which the games leave open, at zero.
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < players; j++) {
        curvature[i][j] = groups[i] == groups[j] ? 1 : 0;
      }
    }
    for (int m = 0; m < meetings.size(); m++) {
      Meeting meeting = meetings.get(m);
      double games = meeting.games + addedDraws[m];
      double score = expected(meeting);
      double extra = meeting.points + addedDraws[m] / 2 - games * score;
      double weight = games * score * (1 - score);
      surplus[meeting.first] += extra;
      surplus[meeting.second] -= extra;
      curvature[meeting.first][meeting.first] += weight;
      curvature[meeting.second][meeting.second] += weight;
      curvature[meeting.first][meeting.second] -= weight;
      curvature[meeting.second][meeting.first] -= weight;
    }
    inverse = invert(curvature);
    double[] step = new double[players];
    Arrays.setAll(
        step, i -> IntStream.range(0, players).mapToDouble(j -> inverse[i][j] * surplus[j]).sum());
    double length = Arrays.stream(step).map(Math::abs).max().orElse(0);
    Arrays.setAll(logOdds, i -> logOdds[i] + step[i] / Math.max(1, length / LONGEST_STEP));
    return length;
  }

  /** The variance of a meeting's points, from the spread of its distinct pairs about the fit. */
  private double variance(int m) {
    Meeting meeting = meetings.get(m);
    double score = expected(meeting);
    double perGame = score * (1 - score);
    if (!crosses(meeting)) {
      double squares = PRIOR_GAMES * perGame;
      long[] counts = meeting.pairs.counts();
      for (int i = 0; i < counts.length; i++) {
        squares += counts[i] * Math.pow(2 * (Pentanomial.score(i) - score), 2);
      }
      perGame = squares / (PRIOR_GAMES + 2 * meeting.pairs.pairs());
    }
    // A pair that came n times is one piece of evidence with n times the weight: n squared in all.
    return perGame * (meeting.games + addedDraws[m] + 4.0 * meeting.likenesses);
  }

  /** Gauss and Jordan's elimination in place; a positive definite matrix needs no pivoting. */
  private static double[][] invert(double[][] matrix) {
    for (int k = 0; k < matrix.length; k++) {
      double[] pivotRow = matrix[k];
      double pivot = pivotRow[k];
      pivotRow[k] = 1;
      Arrays.setAll(pivotRow, j -> pivotRow[j] / pivot);
      for (int i = 0; i < matrix.length; i++) {
        if (i != k) {
          double factor = matrix[i][k];
          matrix[i][k] = 0;
          for (int j = 0; j < matrix.length; j++) {
            matrix[i][j] -= factor * pivotRow[j];
          }
        }
      }
    }
    return matrix;
  }
}

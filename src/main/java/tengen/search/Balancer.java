package tengen.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Size;
import tengen.rules.Stone;

/** The two decisions of a swap opening: which stones to offer, and which colour to take. */
public final class Balancer {
  /** Each round searches the survivors of the last one for longer. */
  private static final int ROUNDS = 4;

  private static final int CULL = 3;
  private static final int MIN_CANDIDATES = 6;
  private static final int MAX_CANDIDATES = 162;
  private static final long MILLIS_PER_CANDIDATE = 16;
  private static final long NODES_PER_CANDIDATE = 4_000;

  /** More time than this no longer changes the choice much. */
  private static final long MAX_MILLIS = 10_000;

  /** How far a new stone may lie from the one it is placed beside. */
  private static final int SPREAD = 3;

  private static final int ATTEMPTS = 64;

  private final Engine engine;

  public Balancer(Engine engine) {
    this.engine = engine;
  }

  /**
   * The colour to take.
   *
   * @param search the position's search; its move is the one to play if that colour is to move
   */
  public record Choice(Stone colour, SearchResult search) {
    /** The side that this search of the position favours. */
    public static Choice of(Position position, SearchResult search) {
      Stone mover = position.toMove();
      return new Choice(search.score() >= 0 ? mover : mover.opponent(), search);
    }
  }

  /** Searches the position and names the side that stands better. */
  public Choice chooseColour(Position position, SearchLimits limits, SearchObserver observer) {
    return Choice.of(position, engine.search(position, limits, observer));
  }

  /**
   * Proposes moves, the side to move first, after which neither side stands better. The limits
   * cover the whole call, which takes ten seconds at most unless nodes alone limit it. Their seed
   * picks the candidates.
   */
  public List<Point> propose(
      Position position, int stones, SearchLimits limits, SearchObserver observer) {
    if (stones < 1 || position.grid().filled() + stones >= position.grid().size().area()) {
      throw new IllegalArgumentException("there is no room for " + stones + " more stones");
    }
    long began = System.nanoTime();
    long millis = Math.min(limits.time().hardMillis(), limits.time().targetMillis());
    boolean timed = millis < TimeBudget.UNLIMITED || limits.nodes() <= 0;
    millis = Math.min(millis, MAX_MILLIS);
    List<Candidate> field = candidates(position, stones, count(millis, limits), limits.seed());
    SearchObserver silent = new StopOnly(observer);
    for (int round = 0; round < ROUNDS && field.size() > 1; round++) {
      List<Candidate> searched = new ArrayList<>();
      for (Candidate candidate : field) {
        long left = millis - (System.nanoTime() - began) / 1_000_000;
        if ((timed && left <= 0) || observer.shouldStop()) {
          Collections.sort(searched);
          return (round == 0 && !searched.isEmpty() ? searched : field).get(0).moves();
        }
        long shares = (long) field.size() * (ROUNDS - round) - searched.size();
        SearchLimits share =
            SearchLimits.NONE
                .withTime(timed ? TimeBudget.fixed(Math.max(1, left / shares)) : TimeBudget.NONE)
                .withNodes(limits.nodes() <= 0 ? 0 : 1 + limits.nodes() / ROUNDS / field.size())
                .withDepth(limits.depth());
        int score = engine.search(candidate.position(), share, silent).score();
        searched.add(new Candidate(candidate.moves(), candidate.position(), Math.abs(score)));
      }
      Collections.sort(searched);
      field = searched.subList(0, Math.max(2, searched.size() / CULL));
    }
    return field.get(0).moves();
  }

  private static int count(long millis, SearchLimits limits) {
    long count = millis / MILLIS_PER_CANDIDATE;
    if (limits.nodes() > 0) {
      count = Math.min(count, limits.nodes() / NODES_PER_CANDIDATE);
    }
    return (int) Math.max(MIN_CANDIDATES, Math.min(MAX_CANDIDATES, count));
  }

  private static List<Candidate> candidates(Position start, int stones, int count, long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<Point> standing = new ArrayList<>(start.grid().stones(Stone.BLACK));
    standing.addAll(start.grid().stones(Stone.WHITE));
    List<Candidate> field = new ArrayList<>();
    while (field.size() < count) {
      List<Point> placed = new ArrayList<>(standing);
      Position position = start;
      for (int i = 0; i < stones; i++) {
        Point point = pick(position, placed, random);
        placed.add(point);
        position = position.after(point);
      }
      field.add(
          new Candidate(List.copyOf(placed.subList(standing.size(), placed.size())), position, 0));
    }
    return field;
  }

  /** The first stone falls anywhere, since the edge is what offsets Black's first move. */
  private static Point pick(Position position, List<Point> placed, Random random) {
    Size size = position.grid().size();
    for (int i = 0; i < ATTEMPTS && !placed.isEmpty(); i++) {
      Point beside = placed.get(random.nextInt(placed.size()));
      Point point =
          new Point(
              beside.x() + random.nextInt(2 * SPREAD + 1) - SPREAD,
              beside.y() + random.nextInt(2 * SPREAD + 1) - SPREAD);
      if (leavesGameOpen(position, point)) {
        return point;
      }
    }
    List<Point> points = size.points();
    int first = random.nextInt(points.size());
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get((first + i) % points.size());
      if (leavesGameOpen(position, point)) {
        return point;
      }
    }
    throw new IllegalArgumentException("every move ends the game");
  }

  private static boolean leavesGameOpen(Position position, Point point) {
    return position.grid().isEmpty(point)
        && !Judge.wins(position.rule(), position.grid(), point, position.toMove())
        && Judge.foul(position.rule(), position.grid(), point, position.toMove()).isEmpty();
  }

  private record Candidate(List<Point> moves, Position position, int imbalance)
      implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      return Integer.compare(imbalance, other.imbalance);
    }
  }

  /** The candidates' lines belong to positions that the caller has never seen. */
  private record StopOnly(SearchObserver observer) implements SearchObserver {
    @Override
    public boolean shouldStop() {
      return observer.shouldStop();
    }
  }
}

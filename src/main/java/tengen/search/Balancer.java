package tengen.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Searches for moves that leave a position even, or at any other score. The limits cover a whole
 * call, which takes ten seconds at most unless nodes alone limit it.
 */
public final class Balancer {
  private static final int MIN_CANDIDATES = 6;
  private static final int MAX_CANDIDATES = 162;
  private static final long NODES_PER_CANDIDATE = 4_000;

  /** How far a new stone may lie from the one it is placed beside. */
  private static final int SPREAD = 3;

  private static final int ATTEMPTS = 64;

  /** A second stone can give ground but never gain it, so the first leaves it this much to give. */
  private static final int SLACK = Score.PER_LOGIT / 4;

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
   * Proposes moves, the side to move first, after which neither side stands better. They are the
   * most even of many random ones, which the limits' seed picks.
   */
  public List<Point> propose(
      Position position, int stones, SearchLimits limits, SearchObserver observer) {
    requireRoom(position, stones);
    Allowance allowance = Allowance.of(engine, limits, observer);
    long count =
        Math.max(MIN_CANDIDATES, Math.min(MAX_CANDIDATES, allowance.size() / NODES_PER_CANDIDATE));
    Random random = new Random(limits.seed() * 0x9E3779B97F4A7C15L);
    List<List<Point>> field = new ArrayList<>();
    while (field.size() < count) {
      field.add(scatter(position, stones, random));
    }
    return new Nearest(position, 0, allowance, SearchObserver.NONE)
        .run(field, allowance)
        .get(0)
        .candidate();
  }

  /**
   * Tries every move, or pair of moves, for the one that comes nearest to a score. It ends no game,
   * and does not begin with one of the limits' excluded moves; if that leaves none, it refuses with
   * an {@link IllegalArgumentException}.
   *
   * @param stones one or two
   * @param target the score wanted for the side that plays the last stone
   * @return one line of just those moves, with that side's score
   */
  public SearchResult steer(
      Position position, int stones, int target, SearchLimits limits, SearchObserver observer) {
    if (stones != 1 && stones != 2) {
      throw new IllegalArgumentException("a balance search places one stone or two");
    }
    requireRoom(position, stones);
    Allowance allowance = Allowance.of(engine, limits, observer);
    List<List<Point>> field = extensions(position, List.of(), limits.excluded());
    if (stones == 2 && !field.isEmpty()) {
      Nearest first = new Nearest(position, -target - SLACK, allowance, SearchObserver.NONE);
      List<Knockout.Rated<List<Point>>> firsts = first.run(field, allowance.share(3));
      field = new ArrayList<>();
      for (Knockout.Rated<List<Point>> rated : firsts.subList(0, Math.min(3, firsts.size()))) {
        field.addAll(extensions(position, rated.candidate(), Set.of()));
      }
    }
    if (field.isEmpty()) {
      throw new IllegalArgumentException("every move ends the game");
    }
    Nearest nearest = new Nearest(position, target, allowance, observer);
    return nearest.report(nearest.run(field, allowance).get(0));
  }

  private static void requireRoom(Position position, int stones) {
    if (stones < 1 || position.grid().filled() + stones >= position.grid().size().area()) {
      throw new IllegalArgumentException("there is no room for " + stones + " more stones");
    }
  }

  /** These moves and each possible next one. The nearest come first, and so win a tie. */
  private static List<List<Point>> extensions(
      Position start, List<Point> moves, Set<Point> excluded) {
    Position position = after(start, moves);
    List<Point> stones = stones(position);
    if (stones.isEmpty()) {
      stones.add(position.grid().size().centre());
    }
    List<Placed> open = new ArrayList<>();
    for (Point point : position.grid().size().points()) {
      if (!excluded.contains(point) && leavesGameOpen(position, point)) {
        open.add(Placed.among(stones, point));
      }
    }
    Collections.sort(open);
    List<List<Point>> longer = new ArrayList<>();
    for (Placed next : open) {
      List<Point> line = new ArrayList<>(moves);
      line.add(next.point());
      longer.add(List.copyOf(line));
    }
    return longer;
  }

  private static List<Point> scatter(Position start, int count, Random random) {
    List<Point> placed = stones(start);
    int standing = placed.size();
    Position position = start;
    for (int i = 0; i < count; i++) {
      Point point = pick(position, placed, random);
      placed.add(point);
      position = position.after(point);
    }
    return List.copyOf(placed.subList(standing, placed.size()));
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

  private static List<Point> stones(Position position) {
    List<Point> stones = new ArrayList<>(position.grid().stones(Stone.BLACK));
    stones.addAll(position.grid().stones(Stone.WHITE));
    return stones;
  }

  private static Position after(Position start, List<Point> moves) {
    Position position = start;
    for (Point move : moves) {
      position = position.after(move);
    }
    return position;
  }

  /** An empty point, and the square of its distance from the nearest stone. */
  private record Placed(Point point, int distance) implements Comparable<Placed> {
    static Placed among(List<Point> stones, Point point) {
      int least = Integer.MAX_VALUE;
      for (Point stone : stones) {
        int dx = stone.x() - point.x();
        int dy = stone.y() - point.y();
        least = Math.min(least, dx * dx + dy * dy);
      }
      return new Placed(point, least);
    }

    @Override
    public int compareTo(Placed other) {
      return Integer.compare(distance, other.distance);
    }
  }

  /** Prefers the moves that leave the side that made the last of them nearest to a score. */
  private static final class Nearest extends Knockout<List<Point>> {
    private final Position start;
    private final int target;
    private final Allowance whole;
    private final SearchObserver observer;

    Nearest(Position start, int target, Allowance whole, SearchObserver observer) {
      this.start = start;
      this.target = Math.max(-Score.MATE, Math.min(Score.MATE, target));
      this.whole = whole;
      this.observer = observer;
    }

    @Override
    protected int score(List<Point> moves, Allowance share) {
      int score = -share.search(after(start, moves), SearchLimits.NONE).score();
      return Score.isProven(score) ? score - Integer.signum(score) : score;
    }

    @Override
    protected int merit(int score) {
      return -Math.abs(score - target);
    }

    @Override
    protected void onRound(Rated<List<Point>> leader) {
      observer.onDepth(report(leader));
    }

    SearchResult report(Rated<List<Point>> rated) {
      return whole.report(new Line(rated.score(), rated.candidate()));
    }
  }
}

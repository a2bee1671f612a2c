package tengen.player;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import tengen.rules.Game;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;
import tengen.rules.Symmetry;
import tengen.search.Engine;
import tengen.search.Score;
import tengen.search.SearchLimits;
import tengen.search.SearchObserver;

/**
 * Openings for matches and for self-play: a few stones, scattered anywhere on the board, that ever
 * longer searches all find about even. Most are turned down at a glance, which costs next to
 * nothing.
 */
public final class BalancedOpenings {
  private static final int FEWEST_STONES = 2;
  private static final int MOST_STONES = 9;
  private static final double LEAST_SPREAD = 1.1;
  private static final double MOST_SPREAD = 3.2;

  /** A longer search comes after one of an eighth its length. */
  private static final long SHORT_SEARCH = 400;

  private static final int GROWTH = 8;

  /**
   * What counts as even at a glance or to a short search, and the least that a long search may ask.
   */
  private static final int ROUGHLY_EVEN = Score.PER_LOGIT * 3 / 4;

  private static final int EVEN = Score.PER_LOGIT / 5;
  private static final int STRICTER_PER_DOUBLING = 14;

  /** After so many tries the bounds widen, so that any network gets an opening in the end. */
  private static final int PATIENCE = 5_000;

  private final Engine engine;
  private final Rule rule;
  private final Size size;
  private final long nodes;
  private final Set<String> given = new HashSet<>();

  /** Openings whose last search has this many nodes. */
  public BalancedOpenings(Engine engine, Rule rule, Size size, long nodes) {
    if (nodes < 1) {
      throw new IllegalArgumentException("an opening needs a search of at least one node");
    }
    this.engine = engine;
    this.rule = rule;
    this.size = size;
    this.nodes = nodes;
  }

  /** A game at its opening, which is no turn or mirror image of one that this has given before. */
  public Game next(SplittableRandom random) {
    for (int tries = 0; ; tries++) {
      Game game = new Game(rule, size);
      for (Point stone : scatter(random)) {
        if (game.outcome().isEmpty()) {
          game.play(stone);
        }
      }
      if (game.outcome().isEmpty()
          && isEven(game.position(), Math.max(0, tries - PATIENCE))
          && admit(game)) {
        return game;
      }
    }
  }

  /** Counts an opening as given; false if one like it has been. */
  boolean admit(Game opening) {
    return given.add(shape(opening.moves()));
  }

  private boolean isEven(Position position, int slack) {
    int doublings = Long.SIZE - Long.numberOfLeadingZeros(nodes / SHORT_SEARCH / 2);
    int bound = Math.max(EVEN, ROUGHLY_EVEN - STRICTER_PER_DOUBLING * doublings);
    return imbalance(position, 1) < ROUGHLY_EVEN + slack && passes(position, nodes, bound + slack);
  }

  /** A search is made only if the shorter ones have passed. */
  private boolean passes(Position position, long look, int bound) {
    return (look <= SHORT_SEARCH || passes(position, look / GROWTH, bound))
        && imbalance(position, look) < bound;
  }

  private int imbalance(Position position, long look) {
    SearchLimits limits = SearchLimits.NONE.withNodes(look).forRating();
    return Math.abs(engine.search(position, limits, SearchObserver.NONE).score());
  }

  private List<Point> scatter(SplittableRandom random) {
    int count = random.nextInt(FEWEST_STONES, MOST_STONES + 1);
    double spread = random.nextDouble(LEAST_SPREAD, MOST_SPREAD);
    double x = random.nextDouble(1, size.width() - 1);
    double y = random.nextDouble(1, size.height() - 1);
    List<Point> stones = new ArrayList<>();
    while (stones.size() < count) {
      Point stone =
          new Point(
              (int) Math.floor(random.nextGaussian(x, spread)),
              (int) Math.floor(random.nextGaussian(y, spread)));
      if (size.contains(stone) && !stones.contains(stone)) {
        stones.add(stone);
      }
    }
    return stones;
  }

  /** The same text for the same stones, in whatever order and however the board is turned. */
  private String shape(List<Point> moves) {
    TreeSet<String> images = new TreeSet<>();
    for (Symmetry symmetry : Symmetry.ofPosition(new Grid(size))) {
      TreeSet<String> stones = new TreeSet<>();
      for (int i = 0; i < moves.size(); i++) {
        stones.add((Stone.ofMove(i) == Stone.BLACK ? "x" : "o") + symmetry.apply(moves.get(i)));
      }
      images.add(String.join("", stones));
    }
    return images.first();
  }
}

package tengen.play;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tengen.play.analysis.MoveReview;
import tengen.play.analysis.Reviewer;
import tengen.records.GameRecord;
import tengen.search.Engine;
import tengen.search.SearchLimits;
import tengen.solver.SolveLimits;

/** The review of one game. It runs in the background, and the page draws it as it grows. */
final class GameReview {
  private static final long HASH_BYTES = 16L << 20;
  private static final SearchLimits SEARCH = SearchLimits.NONE.withNodes(40_000);
  private static final SolveLimits SOLVE = SolveLimits.NONE.withNodes(20_000).withMillis(500);

  private final State game;
  private final List<Judged> moves = new CopyOnWriteArrayList<>();
  private volatile boolean done;
  private volatile boolean abandoned;

  /**
   * A move, with Black's win rate after it.
   *
   * @param mark what was wrong with it; null for nothing
   */
  record Judged(int number, String move, double blackWinRate, @Nullable Text mark, String better) {}

  record Progress(List<Judged> moves, int total, boolean done) {}

  /** Starts on the game that ends in this state, and gives up once it is no longer wanted. */
  GameReview(State game, BooleanSupplier unwanted) {
    this.game = game;
    Thread thread = new Thread(() -> run(unwanted), "review");
    thread.setDaemon(true);
    thread.start();
  }

  boolean isOf(State other) {
    return !abandoned && game.equals(other);
  }

  Progress progress() {
    // Read first, so that a review that says it is done has all its moves.
    boolean finished = done;
    return new Progress(List.copyOf(moves), game.moves().size(), finished);
  }

  private void run(BooleanSupplier unwanted) {
    GameRules rules = game.rules();
    BooleanSupplier cancelled =
        () -> {
          abandoned = abandoned || unwanted.getAsBoolean();
          return abandoned;
        };
    try {
      new Reviewer(new Engine(HASH_BYTES), SEARCH, SOLVE, cancelled)
          .review(
              GameRecord.of(rules.rule(), rules.size(), game.moves()),
              rules.rule(),
              review -> moves.add(judged(review)));
    } finally {
      done = true;
    }
  }

  private Judged judged(MoveReview review) {
    // A stone that an opening rule placed was not meant to be the strongest.
    boolean marked =
        review.mark() != MoveReview.Mark.NONE
            && review.number() > game.rules().opening().ruledMoves();
    return new Judged(
        review.number(),
        review.move().toString(),
        review.blackWinRate(),
        marked ? Text.name(review.mark()) : null,
        review.bestLine().get(0).toString());
  }
}

package tengen.play.web;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tengen.play.session.Table;

/** A table for pages that only look: its view, the ways through its moves, and its review. */
public final class SharedBoard {
  private static final Latest.News<GameReview.Progress> NO_NEWS = new Latest.News<>(0, null, false);

  private final Table table;
  private final NodeIds ids = new NodeIds();
  private final GameReview review;
  private volatile Latest.News<GameReview.Progress> news = NO_NEWS;

  public SharedBoard(Table table) {
    this.table = table;
    this.review = new GameReview(table, ids);
  }

  /** What {@code types.js} calls a game. */
  public Record view(Table.Sight sight) {
    return GameView.of(sight, ids, null);
  }

  /** Goes to the {@code first} or {@code last} step, {@code back} or {@code forward}. */
  public void browse(String direction) {
    new Action(direction, null, null, null, null).applyTo(table, ids);
  }

  public void goTo(@Nullable Integer node) {
    new Action("goto", node, null, null, null).applyTo(table, ids);
  }

  /** Runs the review, and waits a little for a result not yet seen. */
  public Reply review(long seen) throws IOException, InterruptedException {
    news = review.follow(seen);
    return reviewSoFar();
  }

  /** What {@link #review} last found. It starts no search. */
  public Reply reviewSoFar() throws IOException {
    return Reply.json(news);
  }

  public void dropReview() {
    review.stop();
    news = NO_NEWS;
  }
}

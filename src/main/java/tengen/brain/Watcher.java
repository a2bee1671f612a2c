package tengen.brain;

import tengen.rules.Size;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/**
 * Connects a search to the manager: it passes on "move now", and shows progress to Yixin-Board, the
 * only one that takes it.
 */
record Watcher(Inbox inbox, Outbox outbox, Size size, Options options) implements SearchObserver {
  @Override
  public boolean shouldStop() {
    return inbox.mustMoveNow() || outbox.isBroken();
  }

  @Override
  public void onDepth(SearchResult result) {
    if (options.showsProgress()) {
      String rates = options.showsWinRates() ? Commentary.winRates(result) : "";
      outbox.send(rates + Commentary.liveMarks(result, size));
    }
  }

  /** The message that goes before the reply. */
  String summary(SearchResult result) {
    return options.showsProgress()
        ? Commentary.yixinSummary(result, size)
        : Commentary.summary(result);
  }
}

package tengen.brain;

import tengen.rules.Size;
import tengen.search.SearchObserver;
import tengen.search.SearchResult;

/**
 * Connects a search to the manager: it passes on "move now", and shows progress.
 *
 * @param live whether the manager is Yixin-Board, the only one that is sent progress
 */
record Watcher(Inbox inbox, Outbox outbox, Size size, boolean live) implements SearchObserver {
  @Override
  public boolean shouldStop() {
    return inbox.mustMoveNow() || outbox.isBroken();
  }

  @Override
  public void onDepth(SearchResult result) {
    if (live) {
      outbox.send(Commentary.liveMarks(result, size));
    }
  }

  /** The message that goes before the reply. */
  String summary(SearchResult result) {
    return live ? Commentary.yixinSummary(result, size) : Commentary.summary(result);
  }
}

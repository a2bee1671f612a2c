package tengen.search;

/** Watches a search and can end it. Both methods run on the thread that called the search. */
public interface SearchObserver {
  SearchObserver NONE = new SearchObserver() {};

  /** Polled about every millisecond; true means move now. */
  default boolean shouldStop() {
    return false;
  }

  /** Called after each completed depth. */
  default void onDepth(SearchResult result) {}
}

package tengen.play.web;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.play.session.Origin;
import tengen.play.session.Shelf;
import tengen.play.session.Sitting;
import tengen.play.session.Table;
import tengen.play.text.Refusal;
import tengen.play.text.Text;

/**
 * What lies beside the table: the file that its game came from, and the next game. That is made
 * ready first, so that a wrong file is refused before anybody is asked to give up a game for it.
 */
final class Desk {
  private static final int LISTED = 200;

  private final Table table;

  /** The file whose games were listed last, which may not have been opened yet. */
  private @Nullable Shelf listed;

  private @Nullable Choice ready;
  private volatile @Nullable Choice open;

  /** The game to come back to after puzzles. */
  private volatile @Nullable Choice aside;

  /** A sitting, and where on a shelf it came from. */
  private record Choice(Sitting sitting, @Nullable Shelf shelf, int number) {}

  /** Where the game on the table came from. The count is 1 unless that is a list. */
  record Source(int number, int count, boolean canReturn) {}

  record Listed(List<Shelf.Listing> games, int matches, int count) {}

  Desk(Table table) {
    this.table = table;
  }

  /** Notes that the game on the table came from this shelf. */
  void remember(Sitting sitting, Shelf shelf, int number) {
    open = new Choice(sitting, shelf, number);
  }

  @Nullable Source source(Sitting sitting) {
    Choice choice = open;
    if (choice == null || !choice.sitting().equals(sitting)) {
      return null;
    }
    Shelf shelf = choice.shelf();
    boolean canReturn = aside != null && sitting.origin() == Origin.PUZZLE;
    return shelf == null ? null : new Source(choice.number(), shelf.size(), canReturn);
  }

  synchronized void list(Shelf shelf) {
    listed = shelf;
  }

  /** Lists the file that is open again. */
  synchronized void listOpen() {
    Choice choice = open;
    listed = choice == null ? null : choice.shelf();
  }

  synchronized Listed search(String words) {
    List<Shelf.Listing> found = listed().search(words);
    return new Listed(found.stream().limit(LISTED).toList(), found.size(), listed().size());
  }

  /**
   * Makes a game of the listed file ready, and says what liberties its reader took. A rule that was
   * chosen for one puzzle serves the others.
   */
  synchronized List<Text> prepare(int number) throws IOException {
    Shelf.Opened game = listed().open(number);
    Sitting next = game.sitting();
    Choice last = open;
    if (last != null && listed().equals(last.shelf()) && !last.sitting().isRuleAssumed()) {
      if (next.origin() == Origin.PUZZLE && next.isRuleAssumed()) {
        next.setRule(last.sitting().setup().rules().rule());
      }
    }
    ready = new Choice(next, listed, number);
    return game.notes();
  }

  /** The same for the game after the open one. */
  synchronized List<Text> prepareNext() throws IOException {
    Choice last = Optional.ofNullable(open).orElseThrow(() -> new Refusal("error.noNext"));
    listOpen();
    return prepare(listed().after(last.number()));
  }

  synchronized void prepare(Sitting sitting) {
    ready = new Choice(sitting, null, 0);
  }

  /** Puts the game that is ready on the table. */
  synchronized void open() {
    Choice next = Optional.ofNullable(ready).orElseThrow(() -> new Refusal("error.request"));
    Sitting leaving = table.look(Table.Sight::sitting);
    Choice last = open;
    if (next.sitting().origin() != Origin.PUZZLE) {
      aside = null;
    } else if (leaving.origin() != Origin.PUZZLE) {
      aside = last != null && last.sitting().equals(leaving) ? last : new Choice(leaving, null, 0);
    }
    ready = null;
    open = next;
    table.start(next.sitting());
  }

  /** Goes back to the game that puzzles took the place of. */
  synchronized void leavePuzzles() {
    ready = aside;
    open();
  }

  private Shelf listed() {
    return Optional.ofNullable(listed).orElseThrow(() -> new Refusal("error.request"));
  }
}

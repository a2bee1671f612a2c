package tengen.play.web;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tengen.game.tree.Node;
import tengen.play.session.Narrator;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.text.Text;

/**
 * A tree as rows of steps, each variation indented below the step that it replaces. A small tree is
 * shown whole. Of a large one, the main line and the present one are, with the first step of every
 * variation that leaves them.
 */
final class TreeView {
  private static final int SHOWN_WHOLE = 400;

  private final Sitting sitting;
  private final NodeIds ids;
  private final Set<Node> unfolded = new HashSet<>();
  private final List<Row> rows = new ArrayList<>();

  record Row(int depth, List<Entry> entries) {}

  /**
   * A node.
   *
   * @param number zero, and the colour null, unless it is a move
   * @param commented whether it has a comment other than the time that the move took
   * @param folded whether steps follow it that are not shown
   */
  record Entry(
      int id, Text text, int number, @Nullable String colour, boolean commented, boolean folded) {}

  private TreeView(Sitting sitting, NodeIds ids) {
    this.sitting = sitting;
    this.ids = ids;
  }

  static List<Row> of(Sitting sitting, NodeIds ids) {
    TreeView view = new TreeView(sitting, ids);
    Stop root = sitting.study().line().get(0);
    view.unfoldIfSmall(root.node());
    view.unfolded.addAll(root.node().mainLine());
    sitting.study().line().forEach(stop -> view.unfolded.add(stop.node()));
    view.follow(root, view.newRow(0), 0);
    return view.rows.stream().filter(row -> !row.entries().isEmpty()).toList();
  }

  private void unfoldIfSmall(Node root) {
    List<Node> seen = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty() && seen.size() <= SHOWN_WHOLE) {
      seen.add(waiting.peek());
      waiting.addAll(waiting.pop().children());
    }
    if (waiting.isEmpty()) {
      unfolded.addAll(seen);
    }
  }

  /** Adds all that follows a stop. Variations of one step each share a row. */
  private void follow(Stop start, List<Entry> firstRow, int depth) {
    List<Entry> row = firstRow;
    for (Stop stop = start; stop != null && !stop.node().children().isEmpty(); ) {
      List<Node> children = stop.node().children();
      row.add(entry(stop, children.get(0)));
      List<Entry> folded = null;
      for (Node variation : children.subList(1, children.size())) {
        Stop next = enter(stop, variation);
        folded = next != null || folded == null ? newRow(depth + 1) : folded;
        folded.add(entry(stop, variation));
        if (next != null) {
          follow(next, folded, depth + 1);
          folded = null;
        }
      }
      row = children.size() > 1 ? newRow(depth) : row;
      stop = enter(stop, children.get(0));
    }
  }

  /** Null for a node that is folded or cannot be played; going to the latter says why. */
  private @Nullable Stop enter(Stop parent, Node child) {
    try {
      return unfolded.contains(child) ? parent.next(child) : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private Entry entry(Stop parent, Node node) {
    return new Entry(
        ids.of(node),
        Narrator.node(sitting, parent.state(), node),
        node.ply().isPresent() ? parent.state().plies().size() + 1 : 0,
        node.ply().map(ply -> Text.id(ply.stone())).orElse(null),
        !node.comment().matches("(\\d+ms)?"),
        !unfolded.contains(node) && !node.children().isEmpty());
  }

  private List<Entry> newRow(int depth) {
    Row row = new Row(depth, new ArrayList<>());
    rows.add(row);
    return row.entries();
  }
}

package tengen.play.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Mark;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;
import tengen.rules.Point;

/**
 * A place in a tree of variations, on a line that is remembered when one steps back along it. Only
 * that line is judged, so the tree may be of any size. It knows no players and no clocks.
 */
public final class Study {
  /** Twice the points of the largest board. */
  static final int LONGEST_LINE = 2_048;

  private static final int LONGEST_LABEL = 8;

  private final GameTree tree;
  private final Deque<Cutting> deleted = new ArrayDeque<>();
  private GameRules rules;
  private List<Stop> line;
  private int cursor;
  private boolean edited;

  /** The end of the main line as it was read, if only the header says that the game ended there. */
  private @Nullable Node statedEnd;

  private record Cutting(Node parent, int index, Node node) {}

  /** Stands at the end of the main line, which must be playable. */
  Study(GameTree tree, GameRules rules) {
    this.tree = tree;
    this.rules = rules;
    this.line = follow(tree.root().mainLine());
    this.cursor = line.size() - 1;
    boolean hasEnds =
        tree.root().preorder().stream()
            .flatMap(node -> node.property(Stop.STEP).stream())
            .anyMatch(step -> Step.parse(step).ending() != null);
    this.statedEnd = hasEnds ? null : here().node();
  }

  public GameTree tree() {
    return tree;
  }

  /** From the root to the end of the present line, as far as it can be played. */
  public List<Stop> line() {
    return List.copyOf(line);
  }

  /** The index of the present stop in {@link #line}. */
  public int cursor() {
    return cursor;
  }

  public Stop here() {
    return line.get(cursor);
  }

  public GameState state() {
    return here().state();
  }

  public List<Stop> mainLine() {
    return lineThrough(tree.root());
  }

  public boolean isOnMainLine() {
    return tree.root().mainLine().contains(here().node());
  }

  /** How the game ends at this stop, on the board or by the word of the record. */
  public Optional<Ending> ending(Stop stop) {
    return stop.state().ending().or(() -> statedEnding(stop.node()));
  }

  public boolean canRestore() {
    return !deleted.isEmpty();
  }

  /** Changes what is said about a node. */
  public void annotate(Node node, Consumer<Node> change) {
    change.accept(node);
    edited = true;
  }

  /** Writes on a point; an empty text takes its label away. */
  public void label(Node node, Point point, String text) {
    if (text.codePointCount(0, text.length()) > LONGEST_LABEL) {
      throw new Refusal("error.longLabel", LONGEST_LABEL);
    }
    annotate(node, at -> at.setLabel(onBoard(point), text.strip()));
  }

  public void mark(Node node, Point point, @Nullable Mark mark) {
    annotate(node, at -> at.setMark(onBoard(point), mark));
  }

  /** Whether anything in the tree has changed since it was read. */
  boolean isEdited() {
    return edited;
  }

  void setEdited() {
    edited = true;
  }

  Stop stopAt(Node node) {
    List<Stop> stops = follow(node.path());
    return stops.get(stops.size() - 1);
  }

  void setRules(GameRules other) {
    rules = other;
    rebuild(here().node());
  }

  void goTo(Node node) {
    int index = line.stream().map(Stop::node).toList().indexOf(node);
    if (index < 0) {
      rebuild(node);
    } else {
      cursor = index;
    }
  }

  /** Takes a step from here, along a variation that begins with it or into a new one. */
  void take(Step step) {
    state().after(step);
    if (cursor + 1 >= LONGEST_LINE) {
      throw new Refusal("error.longLine", LONGEST_LINE);
    }
    if (here().node().equals(statedEnd) || step.ending() != null) {
      pinResult();
    }
    int known = here().node().children().size();
    Node next = here().take(step).node();
    edited |= here().node().children().size() > known;
    rebuild(next);
  }

  /** Makes the present line the main one. */
  void promote() {
    Node end = line.get(line.size() - 1).node();
    if (!tree.root().mainLine().contains(end)) {
      pinResult();
      end.promote();
    }
  }

  /** Cuts off the present node and all below it, until {@link #restore}. */
  void delete() {
    Node node = here().node();
    Node parent = node.parent().orElseThrow(() -> new Refusal("error.noDelete"));
    deleted.push(new Cutting(parent, node.detach(), node));
    rebuild(parent);
  }

  /** Brings back what was deleted last, and goes there. */
  void restore() {
    if (deleted.isEmpty()) {
      throw new Refusal("error.noRestore");
    }
    Cutting cutting = deleted.pop();
    Node parent = cutting.parent();
    parent.attach(cutting.node(), Math.min(cutting.index(), parent.children().size()));
    rebuild(cutting.node());
  }

  private Point onBoard(Point point) {
    if (!rules.size().contains(point)) {
      throw new Refusal("objection.off_board", point, rules.size());
    }
    return point;
  }

  private Optional<Ending> statedEnding(Node node) {
    return node.equals(statedEnd) ? Ending.ofSgf(tree.info(Info.RESULT)) : Optional.empty();
  }

  /** Turns the header's result into a step, so that no other line can be taken for its own. */
  private void pinResult() {
    Node end = statedEnd;
    if (end != null && end.path().get(0).equals(tree.root())) {
      Stop last = stopAt(end);
      if (!last.state().isOver()) {
        statedEnding(end).map(Step::end).ifPresent(last::take);
      }
    }
    statedEnd = null;
  }

  private void rebuild(Node node) {
    line = lineThrough(node);
    cursor = node.path().size() - 1;
  }

  private List<Stop> lineThrough(Node node) {
    if (!node.path().get(0).equals(tree.root())) {
      throw new Refusal("error.noStep");
    }
    List<Stop> stops = follow(node.path());
    for (Node next = node; !next.children().isEmpty() && stops.size() < LONGEST_LINE; ) {
      next = next.children().get(0);
      try {
        stops.add(stops.get(stops.size() - 1).next(next));
      } catch (IllegalArgumentException e) {
        // The line ends before a move that cannot be played; going to that move says why.
        break;
      }
    }
    return stops;
  }

  private List<Stop> follow(List<Node> path) {
    if (path.size() > LONGEST_LINE) {
      throw new Refusal("error.longLine", LONGEST_LINE);
    }
    List<Stop> stops = new ArrayList<>(List.of(Stop.root(tree.root(), rules)));
    for (Node node : path.subList(1, path.size())) {
      Stop last = stops.get(stops.size() - 1);
      try {
        stops.add(last.next(node));
      } catch (IllegalArgumentException e) {
        throw new Refusal("error.atMove", last.state().plies().size() + 1, Refusal.explain(e));
      }
    }
    return stops;
  }
}

package tengen.records.sgf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Mark;
import tengen.game.tree.Node;
import tengen.game.tree.Placement;
import tengen.game.tree.Playback;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/** SGF's nodes as a tree of variations, and back. What is not understood stays a property. */
public final class SgfTrees {
  private record Pair(SgfNode sgf, Node node) {}

  private final Size size;
  private final Consumer<String> notes;
  private int points;

  private SgfTrees(Size size, Consumer<String> notes) {
    this.size = size;
    this.notes = notes;
  }

  /** The main line, without its marks; a bad move is refused with its line and cause. */
  public static GameTree mainLine(SgfNode root, Size size, Rows rows, Consumer<String> notes) {
    SgfTrees reader = new SgfTrees(size, notes);
    GameTree tree = new GameTree(size);
    Playback playback = new Playback(size);
    Node last = tree.root();
    for (SgfNode sgf : root.mainLine()) {
      try {
        last = last.add(reader.ply(sgf)).setPlacement(reader.placement(sgf));
        playback.enter(last);
      } catch (RecordException e) {
        throw e;
      } catch (IllegalArgumentException e) {
        throw Lines.error(sgf.line(), rows.reword(String.valueOf(e.getMessage()), size));
      }
      last.setComment(sgf.get("C").orElse(""));
    }
    return tree;
  }

  /** Everything. The root has no move: one in SGF's root gets a node of its own. */
  public static GameTree whole(SgfNode root, Size size) {
    SgfTrees reader = new SgfTrees(size, note -> {});
    GameTree tree = new GameTree(size);
    Ply first = reader.plyIfSound(root);
    Node shown = first == null ? tree.root() : tree.root().add(first);
    reader.copy(root, tree.root(), shown);
    Deque<Pair> waiting = new ArrayDeque<>();
    waiting.add(new Pair(root, shown));
    while (!waiting.isEmpty()) {
      Pair parent = waiting.remove();
      for (SgfNode sgf : parent.sgf().children()) {
        Node node = parent.node().add(reader.plyIfSound(sgf));
        reader.copy(sgf, node, node);
        waiting.add(new Pair(sgf, node));
      }
    }
    return tree;
  }

  public static SgfNode write(GameTree tree) {
    SgfNode root = Sgf.root(null, tree.size());
    Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(root, tree.root())));
    while (!waiting.isEmpty()) {
      Pair pair = waiting.remove();
      write(pair.node(), pair.sgf());
      pair.node().children().forEach(child -> waiting.add(new Pair(pair.sgf().addChild(), child)));
    }
    return Sgf.stamped(root, tree.size());
  }

  private static void write(Node node, SgfNode sgf) {
    node.ply().ifPresent(ply -> sgf.setPly(ply.stone(), ply.point()));
    node.properties().forEach((id, values) -> values.forEach(value -> sgf.add(id, value)));
    Placement edit = node.placement();
    edit.black().forEach(point -> sgf.add("AB", Sgf.value(point)));
    edit.white().forEach(point -> sgf.add("AW", Sgf.value(point)));
    edit.cleared().forEach(point -> sgf.add("AE", Sgf.value(point)));
    if (edit.toMove() != null) {
      sgf.set("PL", edit.toMove() == Stone.BLACK ? "B" : "W");
    }
    if (!node.comment().isEmpty()) {
      sgf.set("C", node.comment());
    }
    node.labels().forEach((point, text) -> sgf.add("LB", Sgf.value(point) + ":" + text));
    node.marks().forEach((point, mark) -> sgf.add(id(mark), Sgf.value(point)));
  }

  private static String id(Mark mark) {
    return switch (mark) {
      case CIRCLE -> "CR";
      case CROSS -> "MA";
      case SQUARE -> "SQ";
      case TRIANGLE -> "TR";
    };
  }

  /** What is seen after the move goes to the node that shows it, and the rest to the other. */
  private void copy(SgfNode sgf, Node node, Node shown) {
    // Most nodes of a library are a move and nothing else.
    if (sgf.properties().size() == 1 && shown.ply().isPresent()) {
      return;
    }
    boolean editRead = tries(() -> node.setPlacement(placement(sgf)));
    for (Map.Entry<String, List<String>> property : sgf.properties().entrySet()) {
      String id = property.getKey();
      Predicate<String> read =
          switch (id) {
            case "B", "W" -> value -> shown.ply().isPresent();
            case "AB", "AW", "AE" -> value -> editRead;
            case "PL" -> value -> node.placement().toMove() != null;
            case "C" -> value -> true;
            case "LB" -> value -> tries(() -> label(shown, value));
            default -> value -> mark(shown, id, value);
          };
      node.setProperty(id, property.getValue().stream().filter(read.negate()).toList());
    }
    shown.setComment(String.join("\n", sgf.values("C")));
  }

  private void label(Node node, String value) {
    String[] parts = value.split(":", 2);
    Point point = Sgf.point(parts[0], size).orElse(null);
    if (point == null
        || parts.length < 2
        || parts[1].isEmpty()
        || node.labels().containsKey(point)) {
      throw new IllegalArgumentException("not the one label of a point");
    }
    node.setLabel(point, parts[1]);
  }

  private boolean mark(Node node, String id, String value) {
    for (Mark mark : Mark.values()) {
      List<Point> marked = new ArrayList<>();
      if (id(mark).equals(id)
          && tries(() -> addPoints(marked, value))
          && !marked.isEmpty()
          && marked.stream().noneMatch(node.marks()::containsKey)) {
        marked.forEach(point -> node.setMark(point, mark));
        return true;
      }
    }
    return false;
  }

  /** Whether a step of reading went well. A limit is never passed over. */
  private static boolean tries(Runnable step) {
    try {
      step.run();
      return true;
    } catch (RecordException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private @Nullable Ply plyIfSound(SgfNode sgf) {
    try {
      return ply(sgf);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private @Nullable Ply ply(SgfNode sgf) {
    Stone stone = sgf.get("B").isPresent() ? Stone.BLACK : Stone.WHITE;
    return sgf.get(stone == Stone.BLACK ? "B" : "W")
        .map(value -> new Ply(stone, Sgf.point(value, size).orElse(null)))
        .orElse(null);
  }

  private Placement placement(SgfNode sgf) {
    List<Point> black = points(sgf, "AB");
    List<Point> white = points(sgf, "AW");
    List<Point> cleared = points(sgf, "AE");
    Stone toMove = sgf.get("PL").map(value -> side(value, sgf.line())).orElse(null);
    return toMove == null && black.isEmpty() && white.isEmpty() && cleared.isEmpty()
        ? Placement.NONE
        : new Placement(black, white, cleared, toMove);
  }

  private @Nullable Stone side(String value, int line) {
    return switch (value.strip().toUpperCase(Locale.ROOT)) {
      case "B", "1", "BLACK" -> Stone.BLACK;
      case "W", "2", "WHITE" -> Stone.WHITE;
      default -> {
        notes.accept(
            "line %s: PL is %s, not B or W, so it is skipped".formatted(line, Lines.quote(value)));
        yield null;
      }
    };
  }

  private List<Point> points(SgfNode sgf, String id) {
    List<Point> list = new ArrayList<>();
    for (String value : sgf.values(id)) {
      addPoints(list, value);
      if (list.size() > size.area()) {
        throw new IllegalArgumentException(id + " lists more points than the board has");
      }
    }
    return list;
  }

  /** A point, or a rectangle such as {@code aa:cc}. */
  private void addPoints(List<Point> list, String value) {
    int colon = value.indexOf(':');
    Optional<Point> from = Sgf.point(colon < 0 ? value : value.substring(0, colon), size);
    Optional<Point> to = Sgf.point(value.substring(colon + 1), size);
    if (from.isEmpty() || to.isEmpty()) {
      return;
    }
    Point a = from.get();
    Point b = to.get();
    for (int y = Math.min(a.y(), b.y()); y <= Math.max(a.y(), b.y()); y++) {
      for (int x = Math.min(a.x(), b.x()); x <= Math.max(a.x(), b.x()); x++) {
        list.add(new Point(x, y));
        points++;
      }
    }
    if (points > SgfParser.MAX_ITEMS) {
      throw new RecordException(
          RecordException.Kind.TOO_LARGE,
          "a game sets up and marks more points than the limit of " + SgfParser.MAX_ITEMS);
    }
  }
}

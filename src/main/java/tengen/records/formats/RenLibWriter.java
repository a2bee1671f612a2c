package tengen.records.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Node;
import tengen.game.tree.Placement;
import tengen.records.text.Lines;
import tengen.rules.Point;
import tengen.rules.Stone;

/** Merges trees into one {@link RenLib} library. */
public final class RenLibWriter {
  /** Properties that say how a file is written, and nothing of its game. */
  private static final Set<String> OF_THE_FILE = Set.of("FF", "GM", "CA", "SZ", "AP", "ST");

  private static final int MAX_LISTED = 20;

  /** A node of a tree, and where in the library it goes on from. */
  private record Graft(Node node, Node onto) {}

  /** A node to write; with no move it stands for a label or a mark of its parent. */
  private record WrittenNode(
      @Nullable Node move, @Nullable Point point, Node parent, boolean last) {}

  private final Node root = new Node(null);
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> lost = new TreeSet<>();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final CharsetEncoder encoder;
  private int nodes = 1;

  /** Texts are written in this encoding, which must keep ASCII as it is. */
  public RenLibWriter(Charset charset) {
    if (!charset.canEncode() || "a".getBytes(charset).length != 1) {
      throw new IllegalArgumentException("a RenLib library cannot be written in " + charset);
    }
    encoder = charset.newEncoder();
  }

  /**
   * Adds a tree's lines to those that are there. Set-up stones become moves, with passes between.
   */
  public RenLibWriter add(GameTree tree) {
    if (!tree.size().equals(Notation.USUAL)) {
      throw new IllegalArgumentException("RenLib's board is 15x15, not " + tree.size());
    }
    Deque<Graft> waiting = new ArrayDeque<>(List.of(new Graft(tree.root(), root)));
    while (!waiting.isEmpty()) {
      Graft graft = waiting.remove();
      Node node = graft.node();
      Node placed = setUp(graft.onto(), node.placement());
      Node copy = node.ply().map(ply -> play(placed, ply)).orElse(placed);
      annotate(copy, node);
      node.children().forEach(child -> waiting.add(new Graft(child, copy)));
    }
    return this;
  }

  /** The file. A text that the encoding cannot hold is refused. */
  public byte[] bytes() {
    out.reset();
    out.writeBytes(RenLib.MAGIC.getBytes(ISO_8859_1));
    out.write(RenLib.MAJOR_VERSION);
    out.write(RenLib.MINOR_VERSION);
    while (out.size() < RenLib.HEADER_BYTES) {
      out.write(0xFF);
    }
    Deque<WrittenNode> waiting = new ArrayDeque<>(List.of(new WrittenNode(root, null, root, true)));
    while (!waiting.isEmpty()) {
      WrittenNode item = waiting.pop();
      List<WrittenNode> below = item.move() == null ? List.of() : below(item.move());
      write(item, below.isEmpty());
      for (int i = below.size() - 1; i >= 0; i--) {
        waiting.push(below.get(i));
      }
    }
    return out.toByteArray();
  }

  /** A sentence for each thing that the library could not hold as it was; ask after the bytes. */
  public List<String> notes() {
    List<String> all = new ArrayList<>(notes);
    if (!lost.isEmpty()) {
      all.add("RenLib has no place for these properties: " + String.join(", ", lost));
    }
    return all;
  }

  /** Adds to a node's comment, unless it says that already. */
  static void append(Node node, String comment) {
    String old = node.comment();
    if (!comment.isEmpty() && !("\n" + old + "\n").contains("\n" + comment + "\n")) {
      node.setComment(old.isEmpty() ? comment : old + "\n" + comment);
    }
  }

  private Node setUp(Node from, Placement edit) {
    if (edit.equals(Placement.NONE)) {
      return from;
    }
    Set<Point> taken = new HashSet<>();
    from.path().forEach(node -> node.ply().map(Ply::point).ifPresent(taken::add));
    if (edit.cleared().stream().anyMatch(taken::contains)
        || edit.black().stream().anyMatch(taken::contains)
        || edit.white().stream().anyMatch(taken::contains)) {
      throw new IllegalArgumentException("RenLib cannot hold an edit that takes stones away");
    }
    Node node = from;
    for (int i = 0; i < Math.max(edit.black().size(), edit.white().size()); i++) {
      node = i < edit.black().size() ? play(node, new Ply(Stone.BLACK, edit.black().get(i))) : node;
      node = i < edit.white().size() ? play(node, new Ply(Stone.WHITE, edit.white().get(i))) : node;
      notes.add("set-up stones are written as moves");
    }
    return edit.toMove() == null ? node : turnOf(node, edit.toMove());
  }

  private Node play(Node from, Ply ply) {
    return child(turnOf(from, ply.stone()), ply);
  }

  /** The node itself if that side moves there, and otherwise a pass after it. */
  private Node turnOf(Node node, Stone side) {
    if (side == node.ply().map(last -> last.stone().opponent()).orElse(Stone.BLACK)) {
      return node;
    }
    notes.add("passes are added where colours do not alternate");
    return child(node, new Ply(side.opponent(), null));
  }

  private Node child(Node parent, Ply ply) {
    int before = parent.children().size();
    Node child = parent.play(ply);
    count(parent.children().size() - before);
    return child;
  }

  private void count(int more) {
    nodes += more;
    if (nodes > RenLib.MAX_NODES) {
      throw new IllegalArgumentException(
          "the library would have more moves than the limit of " + RenLib.MAX_NODES);
    }
  }

  private void annotate(Node copy, Node node) {
    append(copy, node.comment());
    node.labels().forEach(copy::setLabel);
    node.marks().forEach(copy::setMark);
    if (node.marks().values().stream().anyMatch(mark -> mark != RenLib.MARK)) {
      notes.add("RenLib has one kind of mark, which stands for every shape");
    }
    for (String id : node.properties().keySet()) {
      if (id.equals(RenLib.START_PROPERTY)) {
        copy.setProperty(id, "1");
      } else if (!OF_THE_FILE.contains(id) && lost.size() < MAX_LISTED) {
        lost.add(id);
      }
    }
  }

  private List<WrittenNode> below(Node node) {
    Set<Point> bare = new LinkedHashSet<>(node.labels().keySet());
    bare.addAll(node.marks().keySet());
    node.children().forEach(child -> child.ply().map(Ply::point).ifPresent(bare::remove));
    count(bare.size());
    int all = node.children().size() + bare.size();
    List<WrittenNode> items = new ArrayList<>();
    for (Node child : node.children()) {
      Point point = child.ply().map(Ply::point).orElse(null);
      items.add(new WrittenNode(child, point, node, items.size() + 1 == all));
    }
    bare.forEach(point -> items.add(new WrittenNode(null, point, node, items.size() + 1 == all)));
    return items;
  }

  private void write(WrittenNode item, boolean leaf) {
    Node move = item.move();
    Point point = item.point();
    String comment = move == null ? "" : move.comment();
    String label = point == null ? "" : item.parent().labels().getOrDefault(point, "");
    boolean start = move != null && move.property(RenLib.START_PROPERTY).isPresent();
    out.write(point == null ? 0 : RenLib.code(point));
    out.write(
        (item.last() ? 0 : RenLib.HAS_SIBLING)
            | (leaf ? RenLib.IS_LEAF : 0)
            | (point != null && item.parent().marks().containsKey(point) ? RenLib.MARKED : 0)
            | (comment.isEmpty() ? 0 : RenLib.COMMENT)
            | (start ? RenLib.START : 0)
            | (move == null ? RenLib.NO_MOVE : 0)
            | (label.isEmpty() ? 0 : RenLib.EXTENDED));
    if (!label.isEmpty()) {
      out.write(0);
      out.write(RenLib.BOARD_TEXT);
    }
    if (!comment.isEmpty()) {
      String headed = comment.replaceFirst("\n", String.valueOf(RenLib.HEADLINE_END));
      text(
          (comment.startsWith("\n") ? RenLib.HEADLINE_END + comment : headed)
              .replace("\n", "\r\n"));
    }
    if (!label.isEmpty()) {
      text(label);
    }
  }

  private void text(String text) {
    Charset charset = encoder.charset();
    if (!encoder.canEncode(text)) {
      throw new IllegalArgumentException(Lines.quote(text) + " cannot be written in " + charset);
    }
    byte[] bytes = text.replace('\0', ' ').getBytes(charset);
    if (bytes.length != text.length() && charset.equals(UTF_8)) {
      notes.add("texts are in UTF-8, while RenLib expects its computer's: see --lib-encoding");
    }
    out.writeBytes(bytes);
    out.writeBytes(new byte[2 - bytes.length % 2]);
  }
}

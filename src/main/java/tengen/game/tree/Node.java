package tengen.game.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.rules.Point;

/**
 * A place in a tree: perhaps an edit of the board, then perhaps a ply, and what is said about it.
 * The first child continues the line and the others are variations. Nodes are equal only to
 * themselves and not safe for several threads. No method recurses, so a line may be of any length.
 */
public final class Node {
  private final @Nullable Ply ply;
  private final List<Node> children = new ArrayList<>(1);
  private @Nullable Node parent;
  private Placement placement = Placement.NONE;
  private String comment = "";

  // Most nodes of a large library have none of these, so each map is made on its first use.
  private Map<Point, String> labels = Map.of();
  private Map<Point, Mark> marks = Map.of();
  private Map<String, List<String>> properties = Map.of();

  /** A node outside any tree, with a ply or with none. */
  public Node(@Nullable Ply ply) {
    this.ply = ply;
  }

  /** Empty for a node that only edits, comments, or holds a step of an opening rule. */
  public Optional<Ply> ply() {
    return Optional.ofNullable(ply);
  }

  public Optional<Node> parent() {
    return Optional.ofNullable(parent);
  }

  public List<Node> children() {
    return Collections.unmodifiableList(children);
  }

  /** The first child that plays this ply. */
  public Optional<Node> child(Ply played) {
    return children.stream().filter(child -> played.equals(child.ply)).findFirst();
  }

  /** The child that plays this ply; if there is none, a new last variation. */
  public Node play(Ply played) {
    return child(played).orElseGet(() -> add(played));
  }

  /** Appends a new child, and returns it. */
  public Node add(@Nullable Ply played) {
    Node child = new Node(played);
    child.parent = this;
    children.add(child);
    return child;
  }

  /** Takes this node and all below it out of the tree; returns the index that it had. */
  public int detach() {
    if (parent == null) {
      throw new IllegalStateException("the node has no parent");
    }
    int index = parent.children.indexOf(this);
    parent.children.remove(index);
    parent = null;
    return index;
  }

  /** Makes a detached node a child at this index, which undoes {@link #detach}. */
  public void attach(Node child, int index) {
    if (child.parent != null || path().get(0) == child) {
      throw new IllegalArgumentException("the node is in a tree already");
    }
    children.add(index, child);
    child.parent = this;
  }

  /** Makes the way to this node the main line. Other variations keep their order. */
  public void promote() {
    for (Node node = this; node.parent != null; node = node.parent) {
      node.parent.children.remove(node);
      node.parent.children.add(0, node);
    }
  }

  /** The nodes from the root to this one, both included. */
  public List<Node> path() {
    List<Node> path = new ArrayList<>();
    for (Node node = this; node != null; node = node.parent) {
      path.add(node);
    }
    Collections.reverse(path);
    return path;
  }

  /** This node, its first child, that one's first child, and so on. */
  public List<Node> mainLine() {
    List<Node> line = new ArrayList<>(List.of(this));
    Node node = this;
    while (!node.children.isEmpty()) {
      node = node.children.get(0);
      line.add(node);
    }
    return line;
  }

  /** This node and all below it: each before its children, and a line before its variations. */
  public List<Node> preorder() {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(this));
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      nodes.add(node);
      for (int i = node.children.size() - 1; i >= 0; i--) {
        waiting.push(node.children.get(i));
      }
    }
    return nodes;
  }

  public Placement placement() {
    return placement;
  }

  public Node setPlacement(Placement edit) {
    placement = edit;
    return this;
  }

  /** Empty if there is none. */
  public String comment() {
    return comment;
  }

  public Node setComment(String text) {
    comment = text;
    return this;
  }

  public Map<Point, String> labels() {
    return Collections.unmodifiableMap(labels);
  }

  /** Writes on a point; an empty text takes its label away. */
  public Node setLabel(Point point, String text) {
    labels = with(labels, point, text.isEmpty() ? null : text);
    return this;
  }

  public Map<Point, Mark> marks() {
    return Collections.unmodifiableMap(marks);
  }

  /** Draws on a point; null takes its mark away. */
  public Node setMark(Point point, @Nullable Mark mark) {
    marks = with(marks, point, mark);
    return this;
  }

  /** All else that is known of the node, under SGF's names and in the order of its setting. */
  public Map<String, List<String>> properties() {
    return Collections.unmodifiableMap(properties);
  }

  /** The first value of a property. */
  public Optional<String> property(String id) {
    return properties.getOrDefault(id, List.of()).stream().findFirst();
  }

  public Node setProperty(String id, String value) {
    return setProperty(id, List.of(value));
  }

  /** An id is capital letters. No values take the property away. */
  public Node setProperty(String id, List<String> values) {
    if (id.isEmpty() || !id.chars().allMatch(c -> c >= 'A' && c <= 'Z')) {
      throw new IllegalArgumentException("'" + id + "' is not the name of a property");
    }
    properties = with(properties, id, values.isEmpty() ? null : List.copyOf(values));
    return this;
  }

  private static <K, V> Map<K, V> with(Map<K, V> map, K key, @Nullable V value) {
    Map<K, V> changed = map.isEmpty() ? new LinkedHashMap<>(2) : map;
    if (value == null) {
      changed.remove(key);
    } else {
      changed.put(key, value);
    }
    return changed;
  }
}

package tengen.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.records.text.Lines;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * A node of an SGF game tree. The first child continues the main line and the others are
 * variations. Values are plain text here: {@link Sgf} escapes and unescapes them.
 */
public final class SgfNode {
  private final Map<String, List<String>> properties = new LinkedHashMap<>(2);
  private final List<SgfNode> children = new ArrayList<>(1);
  private int line;

  /** The first value of a property. */
  public Optional<String> get(String id) {
    List<String> values = properties.get(id);
    return values == null ? Optional.empty() : Optional.of(values.get(0));
  }

  /** Every value of a property; empty if the node lacks it. */
  public List<String> values(String id) {
    return List.copyOf(properties.getOrDefault(id, List.of()));
  }

  /** Gives a property this one value, and returns this node. */
  public SgfNode set(String id, String value) {
    List<String> old = properties.get(id);
    if (old != null) {
      old.clear();
    }
    return add(id, value);
  }

  /** Adds a value to a list such as AB or LB, and returns this node. An id is capital letters. */
  public SgfNode add(String id, String value) {
    if (!isName(id)) {
      throw new IllegalArgumentException(Lines.quote(id) + " is not the name of an SGF property");
    }
    properties.computeIfAbsent(id, unused -> new ArrayList<>(1)).add(value);
    return this;
  }

  public List<SgfNode> children() {
    return Collections.unmodifiableList(children);
  }

  /** Appends an empty child, and returns the child. */
  public SgfNode addChild() {
    SgfNode child = new SgfNode();
    children.add(child);
    return child;
  }

  /** Appends a child that plays this move, and returns the child. */
  public SgfNode addMove(Stone stone, Point point) {
    return addChild().setPly(stone, point);
  }

  /** This node, its first child, that one's first child, and so on. */
  public List<SgfNode> mainLine() {
    List<SgfNode> nodes = new ArrayList<>(List.of(this));
    SgfNode node = this;
    while (!node.children.isEmpty()) {
      node = node.children.get(0);
      nodes.add(node);
    }
    return nodes;
  }

  /** The line of the file on which the node began; 0 if it was not read from one. */
  public int line() {
    return line;
  }

  /** A null point is a pass. */
  @Internal
  public SgfNode setPly(Stone stone, @Nullable Point point) {
    return set(stone == Stone.BLACK ? "B" : "W", point == null ? "" : Sgf.value(point));
  }

  @Internal
  public static boolean isName(String id) {
    for (int i = 0; i < id.length(); i++) {
      if (id.charAt(i) < 'A' || id.charAt(i) > 'Z') {
        return false;
      }
    }
    return !id.isEmpty();
  }

  @Internal
  public void setLine(int line) {
    this.line = line;
  }

  @Internal
  public Map<String, List<String>> properties() {
    return properties;
  }

  @Internal
  public boolean hasMove() {
    return properties.containsKey("B") || properties.containsKey("W");
  }
}

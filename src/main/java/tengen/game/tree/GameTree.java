package tengen.game.tree;

import java.util.List;
import java.util.Optional;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;

/** A game with its variations. Nothing in it has been judged: a line may go on after a five. */
public record GameTree(Size size, Node root) {

  /** An empty board. */
  public GameTree(Size size) {
    this(size, new Node(null));
  }

  /** The first value on the main line; empty if there is none. */
  public String info(Info info) {
    return holder(info).flatMap(node -> node.property(info.id())).orElse("");
  }

  /** An empty text takes the value away. */
  public GameTree setInfo(Info info, String text) {
    holder(info).orElse(root).setProperty(info.id(), text.isEmpty() ? List.of() : List.of(text));
    return this;
  }

  /** The position at a node. A turn on a point that is not empty is refused with its number. */
  public Position position(Node node, Rule rule) {
    return Playback.of(size, node.path()).position(rule);
  }

  public boolean hasVariations() {
    return root.mainLine().stream().anyMatch(node -> node.children().size() > 1);
  }

  private Optional<Node> holder(Info info) {
    return root.mainLine().stream()
        .filter(node -> node.properties().containsKey(info.id()))
        .findFirst();
  }
}

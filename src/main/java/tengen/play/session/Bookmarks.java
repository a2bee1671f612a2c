package tengen.play.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tengen.game.tree.Node;

/**
 * Where a {@link Sitting} stands in its tree. Saved games mark both nodes, unless they are the end
 * of the main line.
 *
 * @param tip where the game stands; null if none is being played
 * @param retracting whether one came here by undo
 */
record Bookmarks(Node here, @Nullable Node tip, boolean retracting) {
  private static final String HERE = "TGP";
  private static final String TIP = "TGT";
  private static final String UNDO = "undo";

  /** Reads the marks of a tree, and takes them out of it. */
  static Bookmarks take(Node root, Origin origin) {
    Node here = end(root);
    Node tip = origin == Origin.GAME ? here : null;
    for (Node node : root.preorder()) {
      here = node.property(HERE).isPresent() ? node : here;
      tip = node.property(TIP).isPresent() ? node : tip;
    }
    Bookmarks found = new Bookmarks(here, tip, here.property(HERE).orElse("").equals(UNDO));
    found.erase();
    return found;
  }

  void write(Node root, Origin origin) {
    if (!here.equals(end(root))) {
      here.setProperty(HERE, retracting ? UNDO : "");
    }
    if (tip != null && (origin != Origin.GAME || !tip.equals(end(root)))) {
      tip.setProperty(TIP, "");
    }
  }

  void erase() {
    here.setProperty(HERE, List.of());
    if (tip != null) {
      tip.setProperty(TIP, List.of());
    }
  }

  private static Node end(Node root) {
    List<Node> line = root.mainLine();
    return line.get(line.size() - 1);
  }
}

package tengen.play.web;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;

/**
 * The numbers by which pages know nodes. None is used twice in a run, so a page that is behind the
 * times cannot act on the wrong game.
 */
final class NodeIds {
  private final Map<Node, Integer> ids = new WeakHashMap<>();

  /** An open page outlives a restart of the program, so each run begins elsewhere. */
  private int last = ThreadLocalRandom.current().nextInt(1 << 30);

  synchronized int of(Node node) {
    return ids.computeIfAbsent(node, unused -> ++last);
  }

  synchronized Node find(int id) {
    return ids.entrySet().stream()
        .filter(entry -> entry.getValue() == id)
        .map(Map.Entry::getKey)
        .findFirst()
        .orElseThrow(() -> new Refusal("error.noStep"));
  }
}

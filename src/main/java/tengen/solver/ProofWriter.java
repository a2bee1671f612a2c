package tengen.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Stone;

/** Prints a proof in the format that {@link ProofText} reads. Equal subtrees are printed once. */
final class ProofWriter {
  private final Position position;
  private final List<Point> points;
  private final Map<ProofNode, Integer> numberByNode = new IdentityHashMap<>();
  private final Map<String, Integer> numberByText = new HashMap<>();
  private final List<String> lines = new ArrayList<>();

  private ProofWriter(Position position) {
    this.position = position;
    points = position.grid().size().points();
  }

  static String write(Proof proof) {
    ProofWriter writer = new ProofWriter(proof.position());
    int root = writer.number(proof.root);
    return writer.header() + String.join("\n", writer.lines) + "\nstart " + root + "\n";
  }

  private String header() {
    Grid grid = position.grid();
    List<String> header = new ArrayList<>();
    header.add(ProofText.MAGIC + " " + ProofText.VERSION);
    header.add("rule " + position.rule().label());
    header.add("size " + grid.size());
    header.add(("black " + Pos.format(grid.stones(Stone.BLACK))).strip());
    header.add(("white " + Pos.format(grid.stones(Stone.WHITE))).strip());
    header.add(("blocked " + Pos.format(points.stream().filter(grid::isBlocked).toList())).strip());
    header.add("winner " + position.toMove().label().toLowerCase(Locale.ROOT));
    return String.join("\n", header) + "\n";
  }

  private int number(ProofNode node) {
    Integer known = numberByNode.get(node);
    if (known != null) {
      return known;
    }
    StringBuilder text = new StringBuilder().append(points.get(node.cell));
    for (int i = 0; i < node.defences.length; i++) {
      text.append(' ').append(points.get(node.defences[i]));
      text.append(':').append(number(node.answers[i]));
    }
    if (node.otherwise != null) {
      text.append(" *:").append(number(node.otherwise));
    }
    int number = numberByText.computeIfAbsent(text.toString(), unused -> lines.size() + 1);
    if (number > lines.size()) {
      lines.add(number + " " + text);
    }
    numberByNode.put(node, number);
    return number;
  }
}

package tengen.records.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import tengen.records.SgfNode;

/** Prints a game tree; like the parser, it does not recurse. */
public final class SgfWriter {
  private static final int LINE_LENGTH = 72;
  private static final int CONTROL_PICTURES = 0x2400;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  public String write(SgfNode root) {
    Deque<Iterator<SgfNode>> forks = new ArrayDeque<>();
    forks.push(List.of(root).iterator());
    while (!forks.isEmpty()) {
      if (forks.element().hasNext()) {
        newLine();
        text.append('(');
        forks.push(sequence(forks.element().next()).iterator());
      } else {
        forks.pop();
        text.append(forks.isEmpty() ? '\n' : ')');
      }
    }
    return text.toString();
  }

  /** Prints nodes up to the next fork, and returns its branches. */
  private List<SgfNode> sequence(SgfNode first) {
    SgfNode node = first;
    node(node);
    while (node.children().size() == 1) {
      node = node.children().get(0);
      if (text.length() - lineStart > LINE_LENGTH) {
        newLine();
      }
      node(node);
    }
    return node.children();
  }

  private void node(SgfNode node) {
    text.append(';');
    for (Map.Entry<String, List<String>> property : node.properties().entrySet()) {
      text.append(property.getKey());
      for (String value : property.getValue()) {
        text.append('[');
        value.replace("\r\n", "\n").chars().forEach(this::character);
        text.append(']');
      }
    }
  }

  /** A control character, which could steer a terminal, is written as its picture. */
  private void character(int c) {
    if (c == '\\' || c == ']') {
      text.append('\\');
    }
    boolean control = Character.isISOControl(c) && c != '\n' && c != '\t';
    text.append((char) (!control ? c : c < ' ' ? CONTROL_PICTURES + c : '\uFFFD'));
  }

  private void newLine() {
    if (!text.isEmpty()) {
      lineStart = text.append('\n').length();
    }
  }
}

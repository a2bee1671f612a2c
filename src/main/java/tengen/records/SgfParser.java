package tengen.records;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** SGF's syntax. It keeps its own stack, so that no file can overflow the thread's. */
final class SgfParser {
  /** Some programs open a variation for every move, and the largest board holds 1,024. */
  static final int MAX_NESTING = 2_000;

  /** Nodes and values together; this is what bounds a tree's memory. */
  static final int MAX_ITEMS = 1_000_000;

  private final String text;
  private int at;
  private int line = 1;
  private int items;

  SgfParser(String text) {
    this.text = TextFiles.normalize(text);
  }

  List<SgfNode> games() {
    List<SgfNode> games = new ArrayList<>();
    while (skipToGame(!games.isEmpty())) {
      games.add(game());
    }
    if (games.isEmpty()) {
      throw Lines.error(1, "there is no SGF game, which would begin with '(;'");
    }
    return games;
  }

  /** Prose around games is common, as in a mail; moves out there mean a bracket too many. */
  private boolean skipToGame(boolean afterGame) {
    while (at < text.length()) {
      char c = take();
      if (c == '(' && skipSpace() && (peek() == ';' || startsProperty())) {
        return true;
      }
      if (c == '(' && at == text.length()) {
        throw Lines.error(line, "the file ends right after '('");
      }
      if (afterGame && c == ';' && skipSpace() && startsProperty()) {
        throw Lines.error(line, "a node comes after the ')' that ends the game");
      }
    }
    return false;
  }

  private boolean startsProperty() {
    int end = at;
    while (end < text.length() && isLetter(text.charAt(end))) {
      end++;
    }
    return end > at && text.startsWith("[", end);
  }

  private SgfNode game() {
    SgfNode root = begin(new SgfNode());
    if (peek() == ';') {
      at++;
    }
    Deque<SgfNode> forks = new ArrayDeque<>();
    SgfNode node = root;
    boolean inNode = true;
    while (skipSpace()) {
      char c = peek();
      if (inNode && isLetter(c)) {
        node = property(node);
        continue;
      }
      at++;
      inNode = c == ';';
      if (c == ';') {
        node = begin(node.addChild());
      } else if (c == '(') {
        forks.push(node);
        if (forks.size() > MAX_NESTING) {
          throw Lines.error(line, "variations nest deeper than the limit of " + MAX_NESTING);
        }
      } else if (c != ')') {
        throw Lines.error(
            line, "expected ';', '(' or ')' but found " + Lines.quote(restOfLine(at - 1)));
      } else if (forks.isEmpty()) {
        return root;
      } else {
        node = forks.pop();
      }
    }
    throw Lines.error(
        (int) text.stripTrailing().lines().count(),
        "the file ends before the ')' that closes the game begun on line " + root.line());
  }

  /** Reads a property, and returns the node that holds it. */
  private SgfNode property(SgfNode current) {
    int idLine = line;
    String id = id();
    if (!skipSpace() || peek() != '[') {
      throw Lines.error(idLine, Lines.quote(id) + " has no value in brackets");
    }
    boolean isMove = id.equals("B") || id.equals("W");
    // Some programs leave out the semicolons between moves.
    SgfNode node = isMove && current.hasMove() ? begin(current.addChild()) : current;
    while (skipSpace() && peek() == '[') {
      if (isMove && node.hasMove()) {
        throw Lines.error(line, "the move " + id + " has more than one value");
      }
      count();
      node.add(id, value());
    }
    return node;
  }

  /** Old SGF pads names with small letters, as in AddBlack; a name all in them is folded. */
  private String id() {
    int start = at;
    StringBuilder capitals = new StringBuilder();
    while (at < text.length() && isLetter(peek())) {
      char c = take();
      if (c <= 'Z') {
        capitals.append(c);
      }
    }
    return capitals.isEmpty()
        ? text.substring(start, at).toUpperCase(Locale.ROOT)
        : capitals.toString();
  }

  private String value() {
    int firstLine = line;
    StringBuilder value = new StringBuilder();
    at++;
    while (at < text.length()) {
      char c = take();
      if (c == ']') {
        return value.toString();
      }
      if (c != '\\') {
        value.append(c);
      } else if (at < text.length()) {
        char escaped = take();
        if (escaped != '\n') {
          value.append(escaped);
        }
      }
    }
    throw Lines.error(firstLine, "a '[' is never closed");
  }

  private SgfNode begin(SgfNode node) {
    count();
    node.setLine(line);
    return node;
  }

  private void count() {
    if (++items > MAX_ITEMS) {
      throw Lines.error(line, "there are more nodes and values than the limit of " + MAX_ITEMS);
    }
  }

  private String restOfLine(int from) {
    int end = text.indexOf('\n', from);
    return text.substring(from, end < 0 ? text.length() : end);
  }

  /** Skips white space; false at the end of the text. */
  private boolean skipSpace() {
    while (at < text.length() && (Character.isWhitespace(peek()) || peek() == '\u00A0')) {
      take();
    }
    return at < text.length();
  }

  private char peek() {
    return text.charAt(at);
  }

  private char take() {
    char c = text.charAt(at++);
    if (c == '\n') {
      line++;
    }
    return c;
  }

  private static boolean isLetter(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
  }
}

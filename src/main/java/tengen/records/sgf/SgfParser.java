package tengen.records.sgf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tengen.records.SgfNode;
import tengen.records.text.Chars;
import tengen.records.text.Lines;
import tengen.records.text.RecordException;

/**
 * SGF's syntax, a game at a time. It keeps its own stack, so that no file can overflow the
 * thread's. Each limit holds for one game.
 */
public final class SgfParser {
  /** Some programs open a variation for every move, and the largest board holds 1,024. */
  public static final int MAX_NESTING = 2_000;

  /** Nodes and values together; this is what bounds a tree's memory. */
  public static final int MAX_ITEMS = 1_000_000;

  private static final int MAX_CHARACTERS = 16 << 20;
  private static final int MAX_ID_LENGTH = 64;
  private static final int MAX_NOTES = 10;

  /** Properties that put stones on the board, of which no damage may be overlooked. */
  private static final Set<String> STONES = Set.of("B", "W", "AB", "AW", "AE", "SZ");

  /**
   * The second byte of a Chinese or Japanese character may be that of '\' or ']'. A wrong encoding
   * then hides the end of a value, which runs on into the next property.
   */
  private static final Pattern RUN_ON =
      Pattern.compile("[^\\x00-\\x7F]\\]?\\s*+(?:[;()][\\s;()]*+[A-Za-z]++|[A-Z]{1,3})\\[");

  /** What may follow a value: another, a property, a node, or the end of the line. */
  private static final Pattern AFTER_VALUE =
      Pattern.compile("[\\s\\u00A0;()]*+(?:$|[\\w-]*+\\s*+\\[)|\\s*+\\)[^\\]]*+$");

  /** Text up to the next ']', with no node or move in it. */
  private static final Pattern MORE_TEXT = Pattern.compile("(?:(?!;|\\b[BW]\\[)[^\\]]){0,200}+\\]");

  private final Chars chars;
  private final boolean encodingCertain;
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean beyondAscii;
  private int items;
  private long gameStart;
  private int lastLine = 1;

  public SgfParser(Chars chars, boolean encodingCertain) {
    this.chars = chars;
    this.encodingCertain = encodingCertain;
  }

  public List<SgfNode> games() {
    List<SgfNode> games = new ArrayList<>();
    read((root, skipped) -> games.add(root));
    return games;
  }

  /** Hands over each game's root, with a sentence for each fault that was passed over. */
  public void read(BiConsumer<SgfNode, List<String>> sink) {
    if (!skipToGame(false)) {
      throw Lines.error(1, "there is no SGF game, which would begin with '(;'");
    }
    for (boolean more = true; more; ) {
      SgfNode root = game();
      more = skipToGame(true);
      sink.accept(root, List.copyOf(notes));
    }
  }

  /** Prose around games is common, as in a mail; moves out there mean a bracket too many. */
  private boolean skipToGame(boolean afterGame) {
    for (int c = chars.take(); c != Chars.END; c = chars.take()) {
      if (c == '(' && !skipSpace()) {
        throw Lines.error(chars.line(), "the file ends right after '('");
      }
      if (c == '(' && (chars.peek() == ';' || startsProperty())) {
        return true;
      }
      if (afterGame && c == ';' && skipSpace() && startsProperty()) {
        throw doubted(chars.line(), "a node comes after the ')' that ends the game");
      }
    }
    return false;
  }

  private boolean startsProperty() {
    int end = 0;
    while (end < MAX_ID_LENGTH && isLetter(chars.peek(end))) {
      end++;
    }
    return end > 0 && chars.peek(end) == '[';
  }

  private SgfNode game() {
    items = 0;
    gameStart = chars.taken();
    notes.clear();
    SgfNode root = begin(new SgfNode());
    if (chars.peek() == ';') {
      chars.take();
    }
    Deque<SgfNode> forks = new ArrayDeque<>();
    SgfNode node = root;
    boolean inNode = true;
    while (skipSpace()) {
      lastLine = chars.line();
      int c = chars.peek();
      if (inNode && isInName(c)) {
        node = property(node);
        continue;
      }
      if (c != ';' && c != '(' && c != ')') {
        throw doubted(
            lastLine, "expected ';', '(' or ')' but found " + Lines.quote(chars.restOfLine()));
      }
      chars.take();
      inNode = c == ';';
      if (c == ';') {
        node = begin(node.addChild());
      } else if (c == '(') {
        forks.push(node);
        if (forks.size() > MAX_NESTING) {
          throw RecordException.overLimit(lastLine, "variations nest deeper", MAX_NESTING);
        }
      } else if (forks.isEmpty()) {
        return root;
      } else {
        node = forks.pop();
      }
    }
    throw doubted(
        lastLine, "the file ends before the ')' that closes the game begun on line " + root.line());
  }

  /** Reads a property, and returns the node that holds it. */
  private SgfNode property(SgfNode current) {
    int line = chars.line();
    StringBuilder written = new StringBuilder();
    while (written.length() < MAX_ID_LENGTH && isInName(chars.peek())) {
      written.append((char) chars.take());
    }
    String name = written.toString();
    if (!skipSpace() || chars.peek() != '[') {
      throw doubted(line, Lines.quote(name) + " has no value in brackets");
    }
    boolean plain = SgfNode.isName(name);
    String id = plain ? name : id(name);
    boolean valid = plain || name.chars().allMatch(SgfParser::isLetter);
    if (!valid && STONES.contains(id)) {
      throw Lines.error(line, Lines.quote(name) + " is not the name of an SGF property");
    } else if (!valid) {
      note(line, Lines.quote(name) + " is not the name of an SGF property, so it is skipped");
    }
    boolean isMove = id.equals("B") || id.equals("W");
    // Some programs leave out the semicolons between moves.
    SgfNode node = isMove && current.hasMove() ? begin(current.addChild()) : current;
    while (skipSpace() && chars.peek() == '[') {
      if (isMove && node.hasMove()) {
        throw Lines.error(chars.line(), "the move " + id + " has more than one value");
      }
      count();
      String value = value(id);
      if (valid) {
        node.add(id, value);
      }
    }
    return node;
  }

  /** Old SGF pads names with small letters, as in AddBlack; a name all in them is folded. */
  private static String id(String name) {
    StringBuilder capitals = new StringBuilder();
    name.chars().filter(c -> c >= 'A' && c <= 'Z').forEach(capitals::appendCodePoint);
    return capitals.isEmpty()
        ? name.replaceAll("[^a-z]", "").toUpperCase(Locale.ROOT)
        : capitals.toString();
  }

  private String value(String id) {
    int line = chars.line();
    StringBuilder value = new StringBuilder();
    chars.take();
    for (int c = chars.take(); c != Chars.END; c = chars.take()) {
      if (chars.taken() - gameStart > MAX_CHARACTERS) {
        throw RecordException.overLimit(line, "a game has more characters", MAX_CHARACTERS);
      }
      beyondAscii |= c > 0x7F;
      if (c == ']' && (STONES.contains(id) || endsValue())) {
        lastLine = chars.line();
        return encodingCertain ? value.toString() : unlessRunOn(value.toString(), line);
      }
      if (c == ']') {
        note(line, "a ']' in " + id + " is not escaped, and is read as text");
      }
      int meant = c == '\\' ? chars.take() : c;
      if (c != '\\' || (meant != '\n' && meant != Chars.END)) {
        value.append((char) meant);
      }
    }
    throw doubted(line, "a '[' is never closed");
  }

  /** Some programs do not escape names, so a ']' that nothing could follow may be text. */
  private boolean endsValue() {
    if (chars.peek() == '\n'
        || chars.peek() == '['
        || (chars.peek() == ';' && chars.peek(2) == '[')) {
      return true;
    }
    String rest = chars.restOfLine();
    return AFTER_VALUE.matcher(rest).lookingAt() || !MORE_TEXT.matcher(rest).lookingAt();
  }

  private String unlessRunOn(String value, int line) {
    Matcher runOn = RUN_ON.matcher(value);
    if (runOn.find()) {
      throw doubted(line, "a text runs on into " + Lines.quote(value.substring(runOn.start() + 1)));
    }
    return value;
  }

  /** A fault of syntax, which a wrong encoding can cause. */
  private IllegalArgumentException doubted(int line, String cause) {
    return encodingCertain || !beyondAscii
        ? Lines.error(line, cause)
        : new RecordException(
            RecordException.Kind.ENCODING,
            "line %s: %s; the encoding may be the cause: give --encoding, such as GBK or Shift_JIS"
                .formatted(line, cause));
  }

  private void note(int line, String text) {
    if (notes.size() < MAX_NOTES) {
      notes.add("line " + line + ": " + text);
    }
  }

  private SgfNode begin(SgfNode node) {
    count();
    node.setLine(chars.line());
    return node;
  }

  private void count() {
    if (++items > MAX_ITEMS) {
      throw RecordException.overLimit(chars.line(), "there are more nodes and values", MAX_ITEMS);
    }
  }

  /** Skips white space; false at the end of the text. */
  private boolean skipSpace() {
    while (Character.isWhitespace(chars.peek()) || chars.peek() == '\u00A0') {
      chars.take();
    }
    return chars.peek() != Chars.END;
  }

  private static boolean isLetter(int c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
  }

  private static boolean isInName(int c) {
    return isLetter(c) || (c >= '0' && c <= '9') || c == '_' || c == '-';
  }
}

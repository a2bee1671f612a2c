package tengen.solver;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tengen.rules.Grid;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** The proof file, as docs/solver.md describes it. Reading a proof does not check it. */
public final class ProofText {
  static final String MAGIC = "tengen-proof";
  static final int VERSION = 1;

  private static final int QUOTED_LENGTH = 20;

  /** A proof is held whole, in several times the memory of its text. */
  private static final long MAX_CHARACTERS =
      Math.max(16L << 20, Runtime.getRuntime().maxMemory() / 16);

  /** A line of a file, and its number. */
  @Internal
  public record Row(int number, String text) {}

  private final Supplier<@Nullable Row> rows;
  private @Nullable String waiting;
  private int read;
  private long characters;

  private ProofText(Supplier<@Nullable Row> rows) {
    this.rows = rows;
  }

  /** One proof's text. Several may be joined into one file. */
  public static String format(Proof proof) {
    return ProofWriter.write(proof);
  }

  /** Every proof in a text, at least one. Damage is refused with its line and cause. */
  public static List<Proof> parse(String text) {
    Iterator<String> lines = text.lines().iterator();
    int[] number = {0};
    List<Proof> proofs = new ArrayList<>();
    read(() -> lines.hasNext() ? new Row(++number[0], lines.next()) : null, proofs::add);
    return proofs;
  }

  /** The same, a proof at a time, from rows that end in null. */
  @Internal
  public static void read(Supplier<@Nullable Row> rows, Consumer<Proof> sink) {
    ProofText reader = new ProofText(rows);
    if (!reader.hasNext()) {
      throw new IllegalArgumentException("there is no proof in it");
    }
    while (reader.hasNext()) {
      sink.accept(reader.placedProof());
    }
  }

  private Proof placedProof() {
    try {
      characters = 0;
      return proof();
    } catch (IllegalArgumentException e) {
      String cause = String.valueOf(e.getMessage()).replaceAll("[\\p{Cc}\\p{Cf}]", " ");
      throw new IllegalArgumentException(
          cause.startsWith("line ") ? cause : "line " + read + ": " + cause, e);
    }
  }

  private Proof proof() {
    int version = number(field(MAGIC));
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "the proof is of version %s, and this Tengen reads version %s".formatted(version, VERSION)
              + (version > VERSION ? ": a newer one is needed" : ""));
    }
    Position position = position();
    Size size = position.grid().size();
    List<ProofNode> nodes = new ArrayList<>();
    for (String[] words = next(); ; words = next()) {
      if (words[0].equalsIgnoreCase("start") && words.length == 2) {
        return new Proof(position, earlier(words[1], nodes));
      }
      if (!words[0].equals(String.valueOf(nodes.size() + 1)) || words.length < 2) {
        throw new IllegalArgumentException(
            "expected node " + (nodes.size() + 1) + " with its move, or 'start' with a number");
      }
      nodes.add(node(words, size, nodes));
    }
  }

  private Position position() {
    Rule rule = Rule.parse(field("rule"));
    String[] sides = field("size").split("[xX]", -1);
    if (sides.length != 2) {
      throw new IllegalArgumentException("expected a size such as 15x15");
    }
    Grid grid = new Grid(new Size(number(sides[0]), number(sides[1])));
    Pos.parse(field("black")).forEach(point -> grid.place(point, Stone.BLACK));
    Pos.parse(field("white")).forEach(point -> grid.place(point, Stone.WHITE));
    Pos.parse(field("blocked")).forEach(grid::block);
    return switch (field("winner").toLowerCase(Locale.ROOT)) {
      case "black" -> new Position(rule, grid, Stone.BLACK);
      case "white" -> new Position(rule, grid, Stone.WHITE);
      default -> throw new IllegalArgumentException("the winner is black or white");
    };
  }

  private static ProofNode node(String[] words, Size size, List<ProofNode> nodes) {
    Map<Integer, ProofNode> answers = new LinkedHashMap<>();
    int any = -1;
    for (int i = 2; i < words.length; i++) {
      String[] parts = words[i].split(":", -1);
      if (parts.length != 2) {
        throw new IllegalArgumentException(quote(words[i]) + " is not a defence such as h8:3");
      }
      int defence = parts[0].equals("*") ? any : cell(parts[0], size);
      if (answers.put(defence, earlier(parts[1], nodes)) != null) {
        throw new IllegalArgumentException(parts[0] + " is answered twice");
      }
    }
    ProofNode otherwise = answers.remove(any);
    return new ProofNode(
        cell(words[1], size),
        answers.keySet().stream().mapToInt(Integer::intValue).toArray(),
        answers.values().toArray(new ProofNode[0]),
        otherwise);
  }

  /** Nodes name only earlier ones, so a proof cannot run in a circle. */
  private static ProofNode earlier(String word, List<ProofNode> nodes) {
    int number = number(word);
    if (number < 1 || number > nodes.size()) {
      throw new IllegalArgumentException("there is no node " + number + " before this line");
    }
    return nodes.get(number - 1);
  }

  private static int cell(String word, Size size) {
    Point point = Point.parse(word.substring(0, Math.min(word.length(), QUOTED_LENGTH)));
    if (!size.contains(point)) {
      throw new IllegalArgumentException(point + " is off the " + size + " board");
    }
    return point.y() * size.width() + point.x();
  }

  private static int number(String word) {
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(quote(word) + " is not a number", e);
    }
  }

  private String field(String name) {
    List<String> words = List.of(next());
    if (!words.get(0).equalsIgnoreCase(name)) {
      throw new IllegalArgumentException(
          (name.equals(MAGIC) ? "this is not a Tengen proof: " : "")
              + "expected '%s' but found %s".formatted(name, quote(words.get(0))));
    }
    return String.join(" ", words.subList(1, words.size()));
  }

  private boolean hasNext() {
    while (waiting == null) {
      Row row = rows.get();
      if (row == null) {
        return false;
      }
      read = row.number();
      String line = row.text().replace('\u00A0', ' ').strip();
      waiting = line.isEmpty() || line.startsWith("#") ? null : line;
    }
    return true;
  }

  private String[] next() {
    String line = hasNext() ? waiting : null;
    if (line == null) {
      throw new IllegalArgumentException("the proof is cut short: its 'start' line is missing");
    }
    waiting = null;
    characters += line.length();
    if (characters > MAX_CHARACTERS) {
      throw new IllegalArgumentException(
          "the proof is larger than the limit of %s MB for this Java's memory"
              .formatted(MAX_CHARACTERS >> 20));
    }
    return line.split("\\s+", -1);
  }

  private static String quote(String word) {
    boolean cut = word.length() > QUOTED_LENGTH;
    return "'" + (cut ? word.substring(0, QUOTED_LENGTH) + "..." : word) + "'";
  }
}

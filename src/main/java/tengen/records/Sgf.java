package tengen.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.records.GameRecord.Move;
import tengen.records.formats.Notation;
import tengen.records.sgf.SgfParser;
import tengen.records.sgf.SgfTrees;
import tengen.records.sgf.SgfWriter;
import tengen.records.source.SgfGame;
import tengen.records.text.Chars;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.Lines;
import tengen.rules.Internal;
import tengen.rules.Point;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/** SGF game trees: text to trees and back, and trees to records and back. */
public final class Sgf {
  private static final String COORDINATES = "abcdefghijklmnopqrstuvwxyzABCDEF";
  private static final int SMALL_LETTERS = 26;

  private Sgf() {}

  /** The root of each game in a file; a broken one is refused with its file, line and cause. */
  public static List<SgfNode> read(Path file) throws IOException {
    Input input = TextFiles.small(file);
    Encoding encoding = Encoding.of(input, null);
    Chars text = new Chars(encoding.reader(input));
    return Lines.at(file.toString(), () -> new SgfParser(text, encoding.certain()).games());
  }

  /** The root of each game in a text, at least one. Only the syntax is checked. */
  public static List<SgfNode> parse(String text) {
    return new SgfParser(new Chars(text), true).games();
  }

  /** One game's text, ending in a line break. */
  public static String format(SgfNode root) {
    return new SgfWriter().write(root);
  }

  /** A whole tree's text, with all that reading it has kept. */
  @Internal
  public static String format(GameTree tree) {
    return format(SgfTrees.write(tree));
  }

  /** A root with the usual header, to which moves and other properties can be added. */
  public static SgfNode root(@Nullable Rule rule, Size size) {
    SgfNode root = stamped(new SgfNode(), size);
    return rule == null ? root : root.set("RU", rule.label());
  }

  /** A record as a tree of one line: the root, and then a node for each move or pass. */
  public static SgfNode tree(GameRecord record) {
    SgfNode root = root(record.rule(), record.size());
    setUnlessEmpty(root, "PB", record.header().black());
    setUnlessEmpty(root, "PW", record.header().white());
    setUnlessEmpty(root, "RE", record.header().result());
    for (Move stone : record.setup()) {
      root.add(stone.stone() == Stone.BLACK ? "AB" : "AW", value(stone.point()));
    }
    SgfNode node = root;
    Stone turn = Stone.BLACK;
    int moves = 0;
    for (Ply ply : record.plies()) {
      node = node.addChild().setPly(ply.stone(), ply.point());
      turn = ply.stone().opponent();
      long millis = ply.point() == null ? 0 : record.moves().get(moves++).millis();
      if (millis > 0) {
        node.set("C", millis + "ms");
      }
    }
    if (turn != record.toMove() || (node == root && !record.setup().isEmpty())) {
      // A node may not hold both a move and the side to play.
      SgfNode last = node == root ? root : node.addChild();
      last.set("PL", record.toMove() == Stone.BLACK ? "B" : "W");
    }
    record
        .illegalMoveNote()
        .ifPresent(note -> root.set("GC", Rows.BOTTOM.reword(note, record.size())));
    return root;
  }

  /** The main line of a tree; a bad move is refused with its line and cause. */
  public static GameRecord record(SgfNode root) {
    return new SgfGame(root, List.of(), new Notation(null, Rows.TOP)).record();
  }

  /** A point as SGF writes it: h8 is {@code hh}. */
  public static String value(Point point) {
    return "" + COORDINATES.charAt(point.x()) + COORDINATES.charAt(point.y());
  }

  /** The point that a value such as {@code hh} names; empty for a pass. */
  public static Optional<Point> point(String value, Size size) {
    String letters = value.strip();
    if (letters.isEmpty() || letters.equalsIgnoreCase("pass")) {
      return Optional.empty();
    }
    int x = letters.length() == 2 ? coordinate(letters.charAt(0), size.width()) : -1;
    int y = letters.length() == 2 ? coordinate(letters.charAt(1), size.height()) : -1;
    if (x < 0 || y < 0) {
      throw new IllegalArgumentException(Lines.quote(value) + " is not an SGF point such as hh");
    }
    Point point = new Point(x, y);
    if (size.contains(point)) {
      return Optional.of(point);
    }
    if (letters.equalsIgnoreCase("tt")) {
      return Optional.empty();
    }
    throw new IllegalArgumentException(Lines.quote(value) + " is off the " + size + " board");
  }

  /** Gives a root the header of every SGF that Tengen writes, and returns it. */
  @Internal
  public static SgfNode stamped(SgfNode root, Size size) {
    String sides = size.width() + (size.width() == size.height() ? "" : ":" + size.height());
    return root.set("FF", "4").set("GM", "4").set("CA", "UTF-8").set("SZ", sides);
  }

  /** Capitals continue the alphabet only on a board that needs them. */
  private static int coordinate(char letter, int side) {
    return COORDINATES.indexOf(side > SMALL_LETTERS ? letter : Character.toLowerCase(letter));
  }

  private static void setUnlessEmpty(SgfNode node, String id, String value) {
    if (!value.isEmpty()) {
      node.set(id, value);
    }
  }
}

package tengen.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord.Move;
import tengen.rules.Point;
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
    String text = TextFiles.read(file);
    return Lines.at(file.toString(), () -> parse(text));
  }

  /** The root of each game in a text, at least one. Only the syntax is checked. */
  public static List<SgfNode> parse(String text) {
    return new SgfParser(text).games();
  }

  /** One game's text, ending in a line break. */
  public static String format(SgfNode root) {
    return new SgfWriter().write(root);
  }

  /** A root with the usual header, to which moves and other properties can be added. */
  public static SgfNode root(@Nullable Rule rule, Size size) {
    SgfNode root = new SgfNode().set("FF", "4").set("GM", "4").set("CA", "UTF-8");
    root.set("SZ", sizeValue(size));
    return rule == null ? root : root.set("RU", rule.label());
  }

  /** A record as a tree of one line: the root, and then a node for each move. */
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
    for (Move move : record.moves()) {
      node = node.addMove(move.stone(), move.point());
      turn = move.stone().opponent();
      if (move.millis() > 0) {
        node.set("C", move.millis() + "ms");
      }
    }
    if (turn != record.toMove() || (record.moves().isEmpty() && !record.setup().isEmpty())) {
      // A node may not hold both a move and the side to play.
      SgfNode last = record.moves().isEmpty() ? root : node.addChild();
      last.set("PL", record.toMove() == Stone.BLACK ? "B" : "W");
    }
    record.illegalMoveNote().ifPresent(note -> root.set("GC", note));
    return root;
  }

  /** The main line of a tree; a bad move is refused with its line and cause. */
  public static GameRecord record(SgfNode root) {
    return SgfMainLine.read(root, null);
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

  static String sizeValue(Size size) {
    return size.width() + (size.width() == size.height() ? "" : ":" + size.height());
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

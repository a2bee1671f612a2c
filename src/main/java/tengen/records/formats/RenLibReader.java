package tengen.records.formats;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Node;
import tengen.records.text.Chars;
import tengen.records.text.Encoding;
import tengen.records.text.Input;
import tengen.records.text.RecordException;
import tengen.rules.Point;
import tengen.rules.Stone;

/** Reads a {@link RenLib} library as one tree. */
public final class RenLibReader {
  private static final byte[] NO_TEXT = {};
  private static final int HIGH_BIT = 0x80;

  /** A node as the file has it. */
  private record Item(@Nullable Point point, int flags, byte[] comment, byte[] label) {
    boolean is(int flag) {
      return (flags & flag) != 0;
    }
  }

  private final byte[] bytes;
  private int at = RenLib.HEADER_BYTES;
  private int items;

  private RenLibReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** A library does not name its encoding, so unless one is given its texts decide together. */
  public static Draft read(byte[] bytes, @Nullable Charset given) throws IOException {
    requireHeader(bytes);
    ByteArrayOutputStream texts = new ByteArrayOutputStream();
    new RenLibReader(bytes)
        .walk(
            item -> {
              texts.writeBytes(item.comment());
              texts.writeBytes(item.label());
            });
    Encoding encoding = Encoding.of(Input.of(texts.toByteArray()), given);
    return new Draft(
        Map.of(),
        notes -> {
          if (!encoding.note().isEmpty()) {
            notes.accept(encoding.note());
          }
          Builder builder = new Builder(encoding.charset());
          if (!new RenLibReader(bytes).walk(builder::add)) {
            notes.accept("the library's last line has no end mark, so it may have been cut short");
          }
          return builder.tree;
        });
  }

  private static void requireHeader(byte[] bytes) {
    if (!RenLib.begins(bytes) || bytes.length < RenLib.HEADER_BYTES) {
      throw new IllegalArgumentException("it does not begin with the header of a RenLib library");
    }
    int major = Byte.toUnsignedInt(bytes[RenLib.MAGIC.length()]);
    int minor = Byte.toUnsignedInt(bytes[RenLib.MAGIC.length() + 1]);
    if (major > RenLib.MAJOR_VERSION
        || (major == RenLib.MAJOR_VERSION && minor > RenLib.MINOR_VERSION)) {
      throw new IllegalArgumentException(
          "the library is of version %s.%s, and Tengen reads those up to %s.%s"
              .formatted(major, minor, RenLib.MAJOR_VERSION, RenLib.MINOR_VERSION));
    }
  }

  /** Visits every node. False if the file ends within a line, which RenLib itself allows. */
  private boolean walk(Consumer<Item> visitor) {
    int owed = 0;
    while (at < bytes.length) {
      Item item = item();
      visitor.accept(item);
      owed += item.is(RenLib.HAS_SIBLING) ? 1 : 0;
      if (item.is(RenLib.IS_LEAF) && owed-- == 0) {
        requireOnlyPadding();
        return true;
      }
    }
    if (owed > 0) {
      throw damaged("the file is cut short: at least " + owed + " variations are missing");
    }
    return items == 0;
  }

  private void requireOnlyPadding() {
    for (; at < bytes.length; at++) {
      if (bytes[at] != 0 && !Character.isWhitespace(bytes[at])) {
        throw damaged("more follows the end of the library");
      }
    }
  }

  private Item item() {
    if (++items > RenLib.MAX_NODES) {
      throw new RecordException(
          RecordException.Kind.TOO_LARGE,
          "there are more moves than the limit of " + RenLib.MAX_NODES);
    }
    int code = next();
    Point point = code == 0 ? null : RenLib.point(code);
    if (point != null && !Notation.USUAL.contains(point)) {
      throw damaged("a move is off the board");
    }
    int flags = next();
    int more = (flags & RenLib.EXTENDED) == 0 ? 0 : next() << Byte.SIZE | next();
    boolean old = (flags & RenLib.OLD_COMMENT) != 0;
    byte[] comment = old || (flags & RenLib.COMMENT) != 0 ? text(old) : NO_TEXT;
    return new Item(point, flags, comment, (more & RenLib.BOARD_TEXT) == 0 ? NO_TEXT : text(false));
  }

  /**
   * A text ends in zero, or in the old form with a high bit on its last letter; then it is padded.
   */
  private byte[] text(boolean old) {
    int start = at;
    int last = next();
    while (last != 0 && !(old && last >= HIGH_BIT)) {
      last = next();
    }
    byte[] text = Arrays.copyOfRange(bytes, start, last % HIGH_BIT == 0 ? at - 1 : at);
    if (last > HIGH_BIT) {
      text[text.length - 1] = (byte) (last - HIGH_BIT);
    }
    at += (at - start) % 2;
    return text;
  }

  private int next() {
    if (at >= bytes.length) {
      throw damaged("the file is cut short");
    }
    return Byte.toUnsignedInt(bytes[at++]);
  }

  private IllegalArgumentException damaged(String cause) {
    return new IllegalArgumentException("byte " + Math.min(at, bytes.length) + ": " + cause);
  }

  /** Grows the tree from nodes in preorder. */
  private static final class Builder {
    private final GameTree tree = new GameTree(Notation.USUAL);
    private final Deque<Node> forks = new ArrayDeque<>();
    private final Map<Ply, Ply> shared = new HashMap<>();
    private final Charset charset;
    private Node parent = tree.root();
    private boolean begun;

    Builder(Charset charset) {
      this.charset = charset;
    }

    void add(Item item) {
      Point point = item.point();
      // Newer libraries have a node for the empty board.
      boolean isRoot = !begun && point == null;
      boolean isMove = !isRoot && !(item.is(RenLib.NO_MOVE) && item.is(RenLib.IS_LEAF));
      begun = true;
      if (point != null && item.label().length > 0) {
        parent.setLabel(point, new String(item.label(), charset));
      }
      if (point != null && item.is(RenLib.MARKED)) {
        parent.setMark(point, RenLib.MARK);
      }
      Node node = isMove ? parent.add(ply(point)) : parent;
      if (item.comment().length > 0) {
        RenLibWriter.append(node, comment(new String(item.comment(), charset)));
      }
      if (item.is(RenLib.START)) {
        node.setProperty(RenLib.START_PROPERTY, "1");
      }
      if (item.is(RenLib.HAS_SIBLING)) {
        forks.push(parent);
      }
      parent = item.is(RenLib.IS_LEAF) && !forks.isEmpty() ? forks.pop() : node;
    }

    private Ply ply(@Nullable Point point) {
      Stone stone = parent.ply().map(last -> last.stone().opponent()).orElse(Stone.BLACK);
      return shared.computeIfAbsent(new Ply(stone, point), ply -> ply);
    }

    private static String comment(String text) {
      String lines = Chars.normalize(text).replace(RenLib.HEADLINE_END, '\n');
      return text.charAt(0) == RenLib.HEADLINE_END ? lines.substring(1) : lines;
    }
  }
}

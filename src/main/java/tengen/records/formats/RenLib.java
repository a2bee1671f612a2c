package tengen.records.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import tengen.game.tree.Mark;
import tengen.rules.Point;

/**
 * What the reader and the writer of RenLib's libraries share. After a header, each node is a point
 * and flags, and then perhaps two more bytes of flags, a comment and a text for the board. Nodes
 * come in preorder, and colours alternate.
 */
public final class RenLib {
  /** A library is read whole. */
  public static final int MAX_MEGABYTES = 64;

  static final int MAX_NODES = 1_000_000;
  static final String MAGIC = "\u00FFRenLib\u00FF";
  static final int HEADER_BYTES = 20;
  static final int MAJOR_VERSION = 3;
  static final int MINOR_VERSION = 4;

  static final int HAS_SIBLING = 0x80;
  static final int IS_LEAF = 0x40;
  static final int OLD_COMMENT = 0x20;
  static final int MARKED = 0x10;
  static final int COMMENT = 0x08;
  static final int START = 0x04;

  /** The node only carries a text or a mark for its point. */
  static final int NO_MOVE = 0x02;

  static final int EXTENDED = 0x01;

  /** In the second of the further bytes. */
  static final int BOARD_TEXT = 0x01;

  /** Parts a comment's headline from its body. */
  static final char HEADLINE_END = '\b';

  /** A marked move is this mark on its point, in the position before it. */
  static final Mark MARK = Mark.CIRCLE;

  /** Holds the flag of the position at which RenLib opens the library. */
  static final String START_PROPERTY = "LIBSTART";

  private static final int ROW = 16;

  private RenLib() {}

  public static boolean begins(byte[] bytes) {
    return new String(Arrays.copyOf(bytes, MAGIC.length()), ISO_8859_1).equals(MAGIC);
  }

  /** Zero, which is no point, stands for a pass. */
  static int code(Point point) {
    return ROW * point.y() + point.x() + 1;
  }

  static Point point(int code) {
    return new Point(code % ROW - 1, code / ROW);
  }
}

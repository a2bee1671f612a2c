package tengen.records.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Node;
import tengen.game.tree.Playback;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Rows;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * What a record's points mean, where it does not say.
 *
 * @param size null for 15x15, or 20x20 if the moves need it
 */
public record Notation(@Nullable Size size, Rows rows) {
  public static final Size USUAL = Size.square(15);
  public static final Size LARGE = Size.square(20);

  public <T> T onLikelyBoard(Function<Size, T> reader) {
    if (size != null) {
      return reader.apply(size);
    }
    try {
      return reader.apply(USUAL);
    } catch (IllegalArgumentException e) {
      if (!String.valueOf(e.getMessage()).contains(" is off the " + USUAL)) {
        throw e;
      }
      return reader.apply(LARGE);
    }
  }

  Notation on(Size stated) {
    return new Notation(stated, rows);
  }

  /** A line of plies whose points were names such as h8. A bad one is refused by that name. */
  GameTree named(List<Ply> plies) {
    return onLikelyBoard(
        board -> {
          Playback.of(board, line(board, plies, Rows.TOP).root().mainLine());
          return line(board, plies, rows);
        });
  }

  /** A line of plies, Black first, whose points count from the top left. */
  static GameTree drawn(Size board, List<Point> points) {
    return line(board, alternating(points), Rows.TOP);
  }

  /** Names such as {@code h8 i9 pass j7}, Black first. */
  static List<Ply> plies(String names) {
    List<Ply> plies = new ArrayList<>();
    String[] runs = names.split("(?i)pass|--", -1);
    for (int i = 0; i < runs.length; i++) {
      if (i > 0) {
        plies.add(new Ply(Stone.ofMove(plies.size()), null));
      }
      Pos.parse(runs[i]).forEach(point -> plies.add(new Ply(Stone.ofMove(plies.size()), point)));
    }
    return plies;
  }

  private static List<Ply> alternating(List<Point> points) {
    List<Ply> plies = new ArrayList<>();
    for (Point point : points) {
      plies.add(new Ply(Stone.ofMove(plies.size()), point));
    }
    return plies;
  }

  private static GameTree line(Size board, List<Ply> plies, Rows rows) {
    GameTree tree = new GameTree(board);
    Node node = tree.root();
    for (Ply ply : plies) {
      Point point = ply.point();
      node = node.add(point == null ? ply : new Ply(ply.stone(), rows.flip(point, board)));
    }
    return tree;
  }
}

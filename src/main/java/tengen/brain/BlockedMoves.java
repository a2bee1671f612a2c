package tengen.brain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Stone;

/** The moves that Yixin-Board's user has told the brain not to choose. */
final class BlockedMoves {
  /** One "blockpath except" makes nearly 500 paths. */
  private static final int MOST_PATHS = 10_000;

  private static final int MOST_PATH_MOVES = 500_000;

  private final Set<Point> points = new HashSet<>();
  private final List<Set<Point>> byColour = List.of(new HashSet<>(), new HashSet<>());
  private final List<List<Point>> paths = new ArrayList<>();
  private int pathMoves;

  /** Those that are blocked for both sides, in every position. */
  Set<Point> points() {
    return points;
  }

  /** Those that are blocked for one side, in every position. */
  Set<Point> pointsOf(Stone colour) {
    return byColour.get(colour.ordinal());
  }

  /** Blocks the last of these moves in the position that the others reach from an empty board. */
  void addPath(List<Point> path) {
    if (path.isEmpty() || paths.contains(path)) {
      return;
    }
    if (paths.size() == MOST_PATHS || pathMoves + path.size() > MOST_PATH_MOVES) {
      throw new IllegalArgumentException("too many paths are blocked: send yxblockpathreset");
    }
    paths.add(path);
    pathMoves += path.size();
  }

  void removePath(List<Point> path) {
    pathMoves -= paths.remove(path) ? path.size() : 0;
  }

  void clearPaths() {
    paths.clear();
    pathMoves = 0;
  }

  /** All that the side to move may not play here. */
  Set<Point> in(Position position) {
    Set<Point> blocked = new HashSet<>(points);
    blocked.addAll(pointsOf(position.toMove()));
    for (List<Point> path : paths) {
      if (leadsTo(path.subList(0, path.size() - 1), position)) {
        blocked.add(path.get(path.size() - 1));
      }
    }
    return blocked;
  }

  private static boolean leadsTo(List<Point> moves, Position position) {
    boolean same = moves.size() == position.grid().filled();
    for (int i = 0; same && i < moves.size(); i++) {
      same = position.grid().at(moves.get(i)) == Stone.ofMove(i);
    }
    return same;
  }
}

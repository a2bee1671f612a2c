package tengen.game.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tengen.game.Ply;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Follows a line of nodes on a board. An edit ends the history: the moves before it become set-up
 * stones. Unless it says who moves, White does if Black has one stone more, and otherwise Black.
 */
public final class Playback {
  private final Size size;
  private final Map<Point, Stone> stones = new LinkedHashMap<>();
  private final List<Node> played = new ArrayList<>();
  private int setUp;
  private Stone toMove = Stone.BLACK;

  public Playback(Size size) {
    this.size = size;
  }

  public static Playback of(Size size, List<Node> line) {
    Playback playback = new Playback(size);
    line.forEach(playback::enter);
    return playback;
  }

  /** Takes in the next node. A ply on a stone or off the board is refused with its number. */
  public void enter(Node node) {
    edit(node.placement());
    node.ply().ifPresent(ply -> play(node, ply));
  }

  /** The stones that stood before {@link #played}, in the order in which they came. */
  public List<Ply> setup() {
    return stones.entrySet().stream()
        .limit(setUp)
        .map(stone -> new Ply(stone.getValue(), stone.getKey()))
        .toList();
  }

  /** The nodes with a ply since the last edit. */
  public List<Node> played() {
    return List.copyOf(played);
  }

  public Stone toMove() {
    return toMove;
  }

  public Position position(Rule rule) {
    Grid grid = new Grid(size);
    stones.forEach(grid::place);
    return new Position(rule, grid, toMove);
  }

  private void edit(Placement edit) {
    if (edit.changesStones()) {
      edit.cleared().forEach(stones::remove);
      edit.black().forEach(point -> stones.put(point, Stone.BLACK));
      edit.white().forEach(point -> stones.put(point, Stone.WHITE));
      played.clear();
      setUp = stones.size();
      long black = stones.values().stream().filter(stone -> stone == Stone.BLACK).count();
      toMove = black * 2 == setUp + 1L ? Stone.WHITE : Stone.BLACK;
    }
    if (edit.toMove() != null) {
      toMove = edit.toMove();
    }
  }

  private void play(Node node, Ply ply) {
    Point point = ply.point();
    if (point != null) {
      if (!size.contains(point) || stones.containsKey(point)) {
        String cause = size.contains(point) ? " is occupied" : " is off the " + size + " board";
        throw new IllegalArgumentException("move " + (played.size() + 1) + ": " + point + cause);
      }
      stones.put(point, ply.stone());
    }
    played.add(node);
    toMove = ply.stone().opponent();
  }
}

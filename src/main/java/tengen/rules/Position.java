package tengen.rules;

import java.util.List;

/** Stones, a rule and a side to move: all that a search needs. Stone counts may be uneven. */
public record Position(Rule rule, Grid grid, Stone toMove) {

  /** The position after these moves, Black first. It does not look for fives or fouls. */
  public static Position of(Rule rule, Size size, List<Point> moves) {
    Grid grid = new Grid(size);
    for (int i = 0; i < moves.size(); i++) {
      grid.place(moves.get(i), Stone.ofMove(i));
    }
    return new Position(rule, grid, Stone.ofMove(moves.size()));
  }

  /** A new position in which the side to move has played here. */
  public Position after(Point move) {
    Grid next = grid.copy();
    next.place(move, toMove);
    return new Position(rule, next, toMove.opponent());
  }
}

package tengen.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Alternating moves from an empty board, each judged by {@link Judge}. A foul loses at once. */
public final class Game {
  private final Rule rule;
  private final Grid grid;
  private final List<Point> moves = new ArrayList<>();
  private @Nullable Outcome outcome;

  public Game(Rule rule, Size size) {
    this.rule = rule;
    this.grid = new Grid(size);
  }

  /** The game after these moves; a bad one is refused with its number and the cause. */
  public static Game of(Rule rule, Size size, List<Point> moves) {
    Game game = new Game(rule, size);
    for (Point move : moves) {
      try {
        game.play(move);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "move " + (game.moves.size() + 1) + ": " + e.getMessage(), e);
      }
    }
    return game;
  }

  public Rule rule() {
    return rule;
  }

  public Size size() {
    return grid.size();
  }

  public List<Point> moves() {
    return List.copyOf(moves);
  }

  public int moveCount() {
    return moves.size();
  }

  public Stone toMove() {
    return Stone.ofMove(moves.size());
  }

  public boolean isEmpty(Point point) {
    return grid.isEmpty(point);
  }

  /** A snapshot, which later moves leave alone. */
  public Position position() {
    return new Position(rule, grid.copy(), toMove());
  }

  /** Empty while the game goes on. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Plays for the side to move. Refuses a point that is not empty, and a finished game. */
  public void play(Point move) {
    if (outcome != null) {
      throw new IllegalArgumentException(move + " comes after the end of the game");
    }
    outcome = Judge.play(rule, grid, move, toMove()).orElse(null);
    moves.add(move);
  }

  /** Takes back the last move. */
  public void undo() {
    if (moves.isEmpty()) {
      throw new IllegalStateException("there is no move to take back");
    }
    grid.remove(moves.remove(moves.size() - 1));
    outcome = null;
  }
}

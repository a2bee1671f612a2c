package tengen.referee.driver;

import java.util.List;
import java.util.Optional;
import tengen.game.GameState;
import tengen.game.IllegalStep;
import tengen.game.Step;
import tengen.game.opening.Task;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainFault.Kind;
import tengen.protocol.manager.BrainLines;
import tengen.rules.Point;
import tengen.rules.Stone;

/**
 * A brain's reply to a request for a move, or for its part in swap2.
 *
 * @param points empty for SWAP
 */
public record Answer(List<Point> points) {

  /** Empty if the line is something else. */
  public static Optional<Answer> of(String line) {
    List<Point> points = BrainLines.points(line);
    return points.isEmpty() && !line.equalsIgnoreCase("SWAP")
        ? Optional.empty()
        : Optional.of(new Answer(points));
  }

  /** The game after this answer. In the protocol SWAP always takes Black. */
  public GameState playOn(GameState before) throws BrainFault {
    GameState state = before;
    if (state.task() == Task.CHOOSE) {
      boolean mayAdd = state.options().contains(Step.PLACE_TWO);
      require(
          points.size() <= (mayAdd ? 2 : 1),
          mayAdd ? "SWAP, one move or two stones" : "SWAP or one move");
      if (points.size() != 1) {
        state = state.after(points.isEmpty() ? Step.take(Stone.BLACK) : Step.PLACE_TWO);
      }
    } else if (state.task() == Task.PLACE) {
      long due = state.phases().stream().takeWhile(phase -> phase.task() == Task.PLACE).count();
      require(points.size() == due, due + " stones");
    } else {
      require(points.size() == 1, "one move");
    }
    for (Point point : points) {
      try {
        state = state.after(Step.at(point));
      } catch (IllegalStep e) {
        String cause = state.rules().size().contains(point) ? "occupied" : "off the board";
        throw new BrainFault(
            Kind.ILLEGAL, "played " + Requests.point(point) + ", which is " + cause);
      }
    }
    return state;
  }

  private void require(boolean right, String due) throws BrainFault {
    if (!right) {
      String answer = points.isEmpty() ? "SWAP" : points.size() + " point(s)";
      throw new BrainFault(Kind.ILLEGAL, "answered with " + answer + " when asked for " + due);
    }
  }
}

package tengen.play;

import java.util.Objects;
import tengen.rules.Point;

/** Puts a game into words, for the terminal and the page alike. */
final class Narrator {
  private Narrator() {}

  /** Whose turn it is and what for, or how the game ended. */
  static Text status(Match match) {
    State state = match.state();
    Text who = name(match.setup(), state.actor());
    return switch (state.phase()) {
      case OVER -> Objects.requireNonNull(state.result()).text();
      case LAY_OUT, PLACE_TWO ->
          Text.of("status.layOut", who, state.moves().size() + 1, state.toMove());
      case CHOOSE -> Text.of("status.choose", who);
      case OFFER -> Text.of("status.offer", who, state.offers().size() + 1);
      case KEEP -> Text.of("status.keep", who, state.offers().get(0), state.offers().get(1));
      case MOVE ->
          state.claimable() == null
              ? Text.of("status.move", state.toMove(), who)
              : Text.of("status.claim", who, lastMove(state), state.claimable());
    };
  }

  static Text name(Setup setup, Seat seat) {
    String name = setup.player(seat).name();
    if (!name.isEmpty()) {
      return Text.of("plain", name);
    }
    return setup.isPersonAgainstTengen()
        ? Text.of("player.you")
        : Text.of("player.numbered", seat.ordinal() + 1);
  }

  /** The rule, board and opening in a line. */
  static Text summary(Setup setup) {
    GameRules rules = setup.rules();
    return Text.of("summary", rules.rule(), rules.size(), rules.opening());
  }

  /** A few words for a step taken from this state, as in a list of moves. */
  static Text step(State from, Step step) {
    if (step.point() == null) {
      return Text.of("step." + step);
    }
    return switch (from.phase()) {
      case OFFER -> Text.of("step.offer", step);
      case KEEP -> Text.of("step.keep", step);
      default -> Text.of("plain", step);
    };
  }

  private static Point lastMove(State state) {
    return state.moves().get(state.moves().size() - 1);
  }
}

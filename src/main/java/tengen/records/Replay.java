package tengen.records;

import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.Step;
import tengen.rules.Internal;
import tengen.rules.Rule;

/**
 * A record as the game model plays it through, although its colours need not alternate.
 *
 * @param ending null if nothing on the board ended the game
 * @param plies how many moves and passes had been played when it ended, or else all of them
 */
@Internal
public record Replay(@Nullable Ending ending, int plies) {

  public static Replay of(GameRecord record, Rule rule) {
    GameState state = GameState.start(record.afterPlies(0).position(rule));
    for (Ply ply : record.plies()) {
      // Problems are often laid out with passes, so two of them end only a record that stops there.
      if (state.ending().filter(end -> end.reason() != Ending.Reason.PASSES).isPresent()) {
        break;
      }
      if (ply.stone() != state.toMove()) {
        state = state.edited(state.position().grid(), ply.stone());
      }
      state = state.resumed().after(ply.point() == null ? Step.PASS : Step.at(ply.point()));
    }
    return new Replay(state.ending().orElse(null), state.plies().size());
  }
}

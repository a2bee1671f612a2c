package tengen.records;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord.Move;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Outcome;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Stone;

/**
 * What the rules make of a record, which unlike a game may have set-up stones and passes.
 *
 * @param outcome null if nothing on the board ended the game
 * @param moves how many moves had been played when it ended, or else all of them
 */
record Replay(@Nullable Outcome outcome, int moves) {

  static Replay of(GameRecord record, Rule rule) {
    Grid grid = record.after(0).position(rule).grid();
    for (Move stone : record.setup()) {
      List<Point> line = Judge.winningLine(rule, grid, stone.point(), stone.stone());
      if (!line.isEmpty()) {
        return new Replay(new Outcome(stone.stone(), Outcome.Reason.FIVE, line, null), 0);
      }
    }
    int played = 0;
    for (Move move : record.moves()) {
      played++;
      List<Point> line = Judge.winningLine(rule, grid, move.point(), move.stone());
      if (!line.isEmpty()) {
        return new Replay(new Outcome(move.stone(), Outcome.Reason.FIVE, line, null), played);
      }
      Optional<Foul> foul = Judge.foul(rule, grid, move.point(), move.stone());
      if (foul.isPresent()) {
        return new Replay(
            new Outcome(Stone.WHITE, Outcome.Reason.FOUL, List.of(), foul.get()), played);
      }
      grid.place(move.point(), move.stone());
    }
    return new Replay(
        grid.isFull() ? new Outcome(null, Outcome.Reason.FULL, List.of(), null) : null, played);
  }

  /** The outcome as SGF writes it; empty if there is none. */
  String result() {
    if (outcome == null) {
      return "";
    }
    if (outcome.winner() == null) {
      return "0";
    }
    return outcome.winner() == Stone.BLACK ? "B+" : "W+";
  }
}

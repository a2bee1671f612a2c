package tengen.play.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tengen.records.GameRecord;
import tengen.records.GameRecord.Move;
import tengen.rules.Foul;
import tengen.rules.Grid;
import tengen.rules.Judge;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.solver.OpenPositions;

/** One game or set-up position of a source. A bad one is refused only when it is used. */
public final class Problem {
  private final int number;
  private final String name;
  private final String place;
  private final Supplier<GameRecord> reader;

  Problem(int number, String name, String place, Supplier<GameRecord> reader) {
    this.number = number;
    this.name = printable(name).strip();
    this.place = place;
    this.reader = reader;
  }

  /** Counted from one. */
  public int number() {
    return number;
  }

  /** The name that its line gives it, or empty. */
  public String name() {
    return name;
  }

  /** The stones and moves, under this rule unless it is null, up to a move unless that is null. */
  public GameRecord record(@Nullable Rule rule, @Nullable Integer moves) {
    GameRecord whole = placed(reader);
    GameRecord part = moves == null ? whole : placed(() -> whole.after(moves));
    return rule == null ? part : part.withRule(rule);
  }

  /** The position at the end of {@link #record}. A finished game is refused with the cause. */
  public Position position(@Nullable Rule rule, @Nullable Integer moves) {
    GameRecord record = record(rule, moves);
    return placed(() -> open(record));
  }

  private static Position open(GameRecord record) {
    Rule rule = record.ruleOr(Rule.FREESTYLE);
    Grid grid = record.after(0).position(rule).grid();
    List<Move> moves = record.moves();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      Optional<Foul> foul = Judge.foul(rule, grid, move.point(), move.stone());
      if (foul.isPresent() || Judge.wins(rule, grid, move.point(), move.stone())) {
        throw new IllegalArgumentException(
            "the game is over: %s's move %s, %s, %s (--move %s is the position before it)"
                .formatted(
                    move.stone().label(),
                    i + 1,
                    move.point(),
                    foul.map(kind -> "is a foul, " + kind.label()).orElse("makes five"),
                    i));
      }
      grid.place(move.point(), move.stone());
    }
    Position position = record.position(rule);
    OpenPositions.require(position);
    return position;
  }

  private <T> T placed(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      String where = place.isEmpty() ? "" : place + ": ";
      throw new IllegalArgumentException(printable(where + e.getMessage()), e);
    }
  }

  /** Text from a file must not be able to steer a terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }
}

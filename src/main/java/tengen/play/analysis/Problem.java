package tengen.play.analysis;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.Ply;
import tengen.game.tree.Info;
import tengen.records.GameRecord;
import tengen.records.Replay;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.text.RecordException;
import tengen.rules.Foul;
import tengen.rules.Internal;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.solver.OpenPositions;

/** One game or set-up position of a source. A bad one is refused only when it is used. */
public final class Problem {
  private final GameSource source;
  private final Entry entry;

  @Internal
  public Problem(GameSource source, Entry entry) {
    this.source = source;
    this.entry = entry;
  }

  /** Counted from one. */
  public int number() {
    return entry.number();
  }

  /** The name that its line gives it, or empty. */
  public String name() {
    return source.holdsPositions() ? entry.info(Info.NAME) : "";
  }

  /** How many of the record's first moves a review should not blame. */
  @Internal
  public int presetMoves(GameRecord record) {
    return Reviewer.presetMoves(record, entry.info(Info.RULE));
  }

  /** How its points are named. */
  public Rows rows() {
    return source.options().rows();
  }

  /**
   * The stones and moves, under this rule unless it is null, up to a move unless that is null. A
   * pass counts as a move.
   */
  public GameRecord record(@Nullable Rule rule, @Nullable Integer moves) {
    GameRecord whole = entry.withRule(rule).record();
    return moves == null ? whole : placed(whole, () -> whole.afterPlies(moves));
  }

  /** The position at the end of {@link #record}. A finished game is refused with the cause. */
  public Position position(@Nullable Rule rule, @Nullable Integer moves) {
    GameRecord record = record(rule, moves);
    return placed(record, () -> open(record));
  }

  private static Position open(GameRecord record) {
    Rule rule = record.ruleOr(Rule.FREESTYLE);
    Replay replay = Replay.of(record, rule);
    Ending ending = replay.ending();
    if (ending != null && ending.winner() != null && replay.plies() > 0) {
      Ply last = record.plies().get(replay.plies() - 1);
      Foul foul = ending.foul();
      throw new IllegalArgumentException(
          "the game is over: %s's move %s, %s, %s (--move %s is the position before it)"
              .formatted(
                  last.stone().label(),
                  replay.plies(),
                  last.point(),
                  foul == null ? "makes five" : "is a foul, " + foul.label(),
                  replay.plies() - 1));
    }
    Position position = record.position(rule);
    OpenPositions.require(position);
    return position;
  }

  private <T> T placed(GameRecord record, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      String cause = rows().reword(String.valueOf(e.getMessage()), record.size());
      String which = (source.holdsPositions() ? ": position " : ": game ") + number();
      String place =
          source.name().isEmpty() || number() == 1 ? source.name() : source.name() + which;
      throw RecordException.at(place, new IllegalArgumentException(cause, e));
    }
  }
}

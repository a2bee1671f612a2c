package tengen.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tengen.rules.Stone;

/** A match as the page receives it; {@code types.js} describes each field. */
record GameView(
    long version,
    int width,
    int height,
    Choices choices,
    Text summary,
    Text status,
    List<PlayerView> players,
    List<String> moves,
    String phase,
    List<String> options,
    List<String> offers,
    @Nullable List<String> zone,
    Map<String, Text> forbidden,
    List<String> winningLine,
    @Nullable String winner,
    List<Entry> history,
    int cursor,
    boolean canUndo,
    boolean canRedo,
    boolean clockRunning,
    boolean tengensTurn,
    boolean finished,
    boolean offered,
    @Nullable Text failure) {

  /** The holder of a colour. */
  record PlayerView(
      String colour, Text name, boolean tengen, boolean active, @Nullable Long millis) {}

  /** A step in the list of moves; the number is 0 if it put no stone down. */
  record Entry(Text text, int number) {}

  static GameView of(Table.Sight sight) {
    Match match = sight.match();
    State state = match.state();
    Result result = state.result();
    Map<String, Text> forbidden = new LinkedHashMap<>();
    state.forbidden().forEach((point, foul) -> forbidden.put(point.toString(), Text.name(foul)));
    boolean confined =
        state.phase() == State.Phase.KEEP
            || (!state.isOver() && state.rules().opening().confines(state.moves().size()));
    return new GameView(
        sight.version(),
        state.rules().size().width(),
        state.rules().size().height(),
        choices(match.setup()),
        Narrator.summary(match.setup()),
        Narrator.status(match),
        List.of(player(match, Stone.BLACK), player(match, Stone.WHITE)),
        Text.names(state.moves()),
        Text.id(state.phase()),
        state.options().stream().map(Text::id).toList(),
        Text.names(state.offers()),
        confined ? Text.names(state.openPoints()) : null,
        forbidden,
        result == null ? List.of() : Text.names(result.line()),
        result == null || result.winner() == null ? null : Text.id(result.winner()),
        history(match.frames()),
        match.cursor(),
        match.canUndo(),
        match.canRedo(),
        match.isClockRunning(),
        match.isTengensTurn(),
        match.lastState().isOver(),
        sight.offered(),
        sight.failure());
  }

  /** The answers that would set up this game again. */
  private static Choices choices(Setup setup) {
    GameRules rules = setup.rules();
    return new Choices(
        rules.rule().label(),
        rules.size().width(),
        Text.id(rules.opening()),
        rules.claimFouls(),
        setup.clock().toString(),
        setup.level().number(),
        setup.first().kind(),
        setup.second().kind(),
        setup.first().name(),
        setup.second().name());
  }

  private static PlayerView player(Match match, Stone colour) {
    State state = match.state();
    Seat seat = state.seatOf(colour);
    return new PlayerView(
        Text.id(colour),
        Narrator.name(match.setup(), seat),
        match.setup().player(seat).isTengen(),
        !state.isOver() && state.actor() == seat,
        match.setup().clock().isOn() ? match.times().of(seat) : null);
  }

  private static List<Entry> history(List<Match.Frame> frames) {
    List<Entry> entries = new ArrayList<>();
    State before = frames.get(0).state();
    for (Match.Frame frame : frames) {
      int stones = frame.state().moves().size();
      if (frame.step() != null) {
        boolean isMove = stones > before.moves().size();
        Text text = isMove ? Text.of("plain", frame.step()) : Narrator.step(before, frame.step());
        entries.add(new Entry(text, isMove ? stones : 0));
      }
      before = frame.state();
    }
    return entries;
  }
}

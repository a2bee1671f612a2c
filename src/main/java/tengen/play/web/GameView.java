package tengen.play.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.Seat;
import tengen.game.opening.Task;
import tengen.game.tree.Node;
import tengen.play.session.Narrator;
import tengen.play.session.Origin;
import tengen.play.session.Sitting;
import tengen.play.session.Stop;
import tengen.play.session.Study;
import tengen.play.session.Table;
import tengen.play.session.Wishes;
import tengen.play.text.Text;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Stone;

/** A sitting as the page receives it; {@code types.js} describes each field. */
record GameView(
    long version,
    long position,
    String origin,
    Wishes choices,
    Text summary,
    Text status,
    @Nullable Text colours,
    List<PlayerView> players,
    BoardView board,
    PlaceView place,
    String task,
    List<Option> options,
    boolean clockRunning,
    boolean tengensTurn,
    boolean thinking,
    boolean inProgress,
    boolean finished,
    boolean offered,
    Desk.@Nullable Source source) {

  /** The holder of a colour. */
  record PlayerView(
      String colour,
      Text name,
      boolean tengen,
      boolean active,
      boolean won,
      @Nullable Long millis) {}

  record Option(String step, Text text) {}

  record Piece(String point, String colour, int number) {}

  record BoardView(
      int width,
      int height,
      List<Piece> stones,
      int moves,
      String toMove,
      List<String> offers,
      @Nullable List<String> zone,
      Map<String, Text> forbidden,
      List<String> winningLine,
      List<Piece> next,
      Map<String, String> labels,
      Map<String, String> marks) {}

  record PlaceView(
      int root,
      int node,
      int tip,
      int mainEnd,
      List<Integer> line,
      List<TreeView.Row> tree,
      String comment,
      boolean onMainLine,
      boolean atTip,
      boolean away,
      boolean canUndo,
      boolean canRestore) {}

  static GameView of(Table.Sight sight, NodeIds ids, Desk.@Nullable Source source) {
    Sitting sitting = sight.sitting();
    GameState state = sitting.state();
    List<Stop> main = sitting.study().mainLine();
    Stop end = main.get(main.size() - 1);
    return new GameView(
        sight.version(),
        sight.position(),
        Text.id(sitting.origin()),
        Wishes.of(sitting.setup()),
        summary(sitting),
        Narrator.status(sitting),
        Narrator.colours(sitting).orElse(null),
        List.of(player(sitting, Stone.BLACK), player(sitting, Stone.WHITE)),
        board(sitting.study().here()),
        place(sitting, ids, end.node()),
        Text.id(state.task()),
        state.options().stream()
            .map(step -> new Option(step.toString(), Narrator.step(state, step)))
            .toList(),
        sitting.time().isRunning(),
        sitting.isTengensTurn(),
        sitting.waitsForTengen(),
        sitting.isInProgress(),
        sitting.result().isPresent(),
        sight.offered(),
        source);
  }

  static List<String> names(List<Point> points) {
    return points.stream().map(Point::toString).toList();
  }

  /** A record's rule stands before this, in the list that changes it. */
  private static Text summary(Sitting sitting) {
    if (sitting.origin() == Origin.GAME) {
      return Narrator.summary(sitting);
    }
    Text details = Narrator.details(sitting);
    return sitting.isRuleAssumed() ? Text.of("page.assumed", details) : details;
  }

  private static PlayerView player(Sitting sitting, Stone colour) {
    GameState state = sitting.state();
    Seat seat = state.seatOf(colour);
    Study study = sitting.study();
    return new PlayerView(
        Text.id(colour),
        Narrator.name(sitting, seat),
        Narrator.participant(sitting, seat).isTengen(),
        study.ending(study.here()).isEmpty() && state.actor() == seat,
        study.ending(study.here()).map(Ending::winner).equals(Optional.of(colour)),
        sitting.setup().clock().isOn() ? sitting.time().clocks().of(seat).millis() : null);
  }

  private static BoardView board(Stop here) {
    GameState state = here.state();
    List<Point> open = state.openPoints();
    Grid grid = state.position().grid();
    boolean confined =
        state.task() != Task.OFFER
            && !state.isOver()
            && open.size() < grid.size().area() - grid.filled();
    List<Piece> next = new ArrayList<>();
    for (Node child : here.node().children()) {
      child
          .ply()
          .filter(ply -> ply.point() != null)
          .ifPresent(ply -> next.add(new Piece(ply.toString(), Text.id(ply.stone()), 0)));
    }
    return new BoardView(
        grid.size().width(),
        grid.size().height(),
        stones(grid, state.plies()),
        state.plies().size(),
        Text.id(state.toMove()),
        names(state.offers()),
        confined ? names(open) : null,
        byName(state.forbidden(), Text::name),
        names(state.ending().map(Ending::line).orElse(List.of())),
        next,
        byName(here.node().labels(), label -> label),
        byName(here.node().marks(), Text::id));
  }

  /** A stone that was set up has no number. */
  private static List<Piece> stones(Grid grid, List<Ply> plies) {
    Map<Ply, Integer> numbers = new HashMap<>();
    for (int i = 0; i < plies.size(); i++) {
      numbers.put(plies.get(i), i + 1);
    }
    List<Piece> stones = new ArrayList<>();
    for (Stone colour : Stone.values()) {
      for (Point point : grid.stones(colour)) {
        int number = Objects.requireNonNullElse(numbers.get(new Ply(colour, point)), 0);
        stones.add(new Piece(point.toString(), Text.id(colour), number));
      }
    }
    return stones;
  }

  private static PlaceView place(Sitting sitting, NodeIds ids, Node mainEnd) {
    Study study = sitting.study();
    return new PlaceView(
        ids.of(study.tree().root()),
        ids.of(study.here().node()),
        sitting.tip().map(ids::of).orElse(0),
        ids.of(mainEnd),
        study.line().stream().map(stop -> ids.of(stop.node())).toList(),
        TreeView.of(sitting, ids),
        study.here().node().comment(),
        study.isOnMainLine(),
        sitting.isAtTip(),
        sitting.isAway(),
        sitting.canUndo(),
        study.canRestore());
  }

  private static <A, B> Map<String, B> byName(Map<Point, A> values, Function<A, B> convert) {
    Map<String, B> named = new LinkedHashMap<>();
    values.forEach((point, value) -> named.put(point.toString(), convert.apply(value)));
    return named;
  }
}

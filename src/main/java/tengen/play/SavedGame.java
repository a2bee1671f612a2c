package tengen.play;

import java.util.List;
import java.util.Optional;
import tengen.records.GameRecord;
import tengen.records.Sgf;
import tengen.records.SgfNode;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Level;

/**
 * A match as SGF. Any viewer shows its stones, names, times and result; what SGF has no word for
 * goes into private properties.
 */
final class SavedGame {
  private static final int FORMAT = 1;

  private static final String VERSION = "TGV";
  private static final String OPENING = "TGO";
  private static final String CLAIMS = "TGF";
  private static final String CLOCK = "TGC";
  private static final String LEVEL = "TGL";
  private static final String BLACK_KIND = "TGB";
  private static final String WHITE_KIND = "TGW";

  /** A step that puts no stone on the board. */
  private static final String STEP = "TGS";

  /** The steps that redo would bring back. */
  private static final String UNDONE = "TGU";

  private SavedGame() {}

  /** The game as it stands. */
  static String write(Match match) {
    return write(match, match.cursor());
  }

  /** The game up to a frame. */
  static String write(Match match, int end) {
    List<Match.Frame> frames = match.frames();
    SgfNode root = header(match.setup(), frames.get(end).state());
    SgfNode node = root;
    for (int i = 0; i <= end; i++) {
      Match.Frame frame = frames.get(i);
      Step step = frame.step();
      if (step != null) {
        State before = frames.get(i - 1).state();
        node =
            frame.state().moves().size() > before.moves().size()
                ? node.addMove(before.toMove(), step.requirePoint())
                : node.addChild().set(STEP, step.toString());
      }
      if (match.setup().clock().isOn()) {
        Times times = i == match.cursor() ? match.times() : frame.times();
        for (Stone colour : Stone.values()) {
          node.set(timeLeft(colour), TimeControl.seconds(times.of(frame.state().seatOf(colour))));
        }
      }
    }
    for (Match.Frame frame : frames.subList(end + 1, frames.size())) {
      node.add(UNDONE, String.valueOf(frame.step()));
    }
    return Sgf.format(root);
  }

  static boolean isOurs(SgfNode root) {
    return root.get(VERSION).isPresent();
  }

  /** Replays a tree that {@link #isOurs}, with these choices in place of its own settings. */
  static Match read(SgfNode root, Choices choices) {
    String version = root.get(VERSION).orElse("").strip();
    if (!version.equals(Integer.toString(FORMAT))) {
      throw new Refusal("error.version", version, FORMAT);
    }
    Setup saved = setup(root);
    Setup setup = choices.over(saved);
    Match match = new Match(setup);
    List<SgfNode> nodes = root.mainLine();
    for (SgfNode node : nodes) {
      step(node, match.state()).ifPresent(step -> GameLoader.replay(match, step));
      if (setup.clock().isOn() && setup.clock().equals(saved.clock())) {
        readTimes(node, match);
      }
    }
    // The file names the players by the colours that they hold at its end.
    if (match.state().black() == Seat.SECOND) {
      match.seat(setup.second(), setup.first());
    }
    int end = match.cursor();
    for (String step : nodes.get(nodes.size() - 1).values(UNDONE)) {
      GameLoader.replay(match, Step.parse(step));
    }
    match.goTo(end);
    return match;
  }

  private static SgfNode header(Setup setup, State state) {
    GameRules rules = setup.rules();
    SgfNode root = Sgf.root(rules.rule(), rules.size()).set("AP", "Tengen:" + Bundled.version());
    for (Stone colour : Stone.values()) {
      Player player = setup.player(state.seatOf(colour));
      if (!player.name().isEmpty()) {
        root.set("P" + Result.letter(colour), player.name());
      }
      root.set(colour == Stone.BLACK ? BLACK_KIND : WHITE_KIND, player.kind());
    }
    if (state.result() != null) {
      root.set("RE", state.result().sgf());
    }
    if (setup.clock().isOn()) {
      root.set("TM", TimeControl.seconds(setup.clock().millis()));
      root.set(CLOCK, setup.clock().toString());
    }
    return root.set(VERSION, Integer.toString(FORMAT))
        .set(OPENING, Text.id(rules.opening()))
        .set(CLAIMS, rules.claimFouls() ? "1" : "0")
        .set(LEVEL, Integer.toString(setup.level().number()));
  }

  private static Setup setup(SgfNode root) {
    GameRecord record = Sgf.record(root);
    if (!record.setup().isEmpty()) {
      throw new Refusal("error.edited");
    }
    return new Setup(
        new GameRules(
            record.ruleOr(Setup.USUAL.rules().rule()),
            record.size(),
            root.get(OPENING).map(OpeningRule::parse).orElse(OpeningRule.FREE),
            root.get(CLAIMS).orElse("0").strip().equals("1")),
        TimeControl.parse(root.get(CLOCK).orElse("")),
        root.get(LEVEL).map(SavedGame::level).orElse(Setup.USUAL.level()),
        Player.ofKind(root.get(BLACK_KIND).orElse("human")).named(record.header().black()),
        Player.ofKind(root.get(WHITE_KIND).orElse("human")).named(record.header().white()));
  }

  private static Level level(String value) {
    if (!value.strip().matches("\\d{1,9}")) {
      throw new Refusal("error.property", LEVEL, value);
    }
    return Level.of(Integer.parseInt(value.strip()));
  }

  private static Optional<Step> step(SgfNode node, State state) {
    Optional<String> outOfTurn = node.get(Result.letter(state.toMove().opponent()));
    if (outOfTurn.isPresent()) {
      throw new Refusal("error.outOfTurn", state.moves().size() + 1);
    }
    Optional<Point> move =
        node.get(Result.letter(state.toMove())).flatMap(v -> Sgf.point(v, state.rules().size()));
    return move.map(Step::at).or(() -> node.get(STEP).map(Step::parse));
  }

  private static void readTimes(SgfNode node, Match match) {
    for (Stone colour : Stone.values()) {
      String value = node.get(timeLeft(colour)).orElse("").strip();
      if (value.matches("\\d{1,12}(\\.\\d+)?")) {
        long millis = Math.round(Double.parseDouble(value) * 1000);
        match.setTimes(match.times().with(match.state().seatOf(colour), millis));
      } else if (!value.isEmpty()) {
        throw new Refusal("error.property", timeLeft(colour), value);
      }
    }
  }

  private static String timeLeft(Stone colour) {
    return Result.letter(colour) + "L";
  }
}

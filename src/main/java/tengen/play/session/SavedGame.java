package tengen.play.session;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tengen.game.Ending;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.TimeControl;
import tengen.game.opening.OpeningRule;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.play.text.Refusal;
import tengen.play.text.Text;
import tengen.records.Sgf;
import tengen.rules.Rule;
import tengen.rules.Stone;
import tengen.search.Level;

/**
 * A sitting as SGF. Any viewer shows its stones, variations, names, times and result; what SGF has
 * no word for goes into private properties, which are in the tree only while it is written.
 */
public final class SavedGame {
  private static final int FORMAT = 2;

  private static final String VERSION = "TGV";
  private static final String OPENING = "TGO";
  private static final String CLAIMS = "TGF";
  private static final String CLOCK = "TGC";
  private static final String LEVEL = "TGL";
  private static final String BLACK_KIND = "TGB";
  private static final String WHITE_KIND = "TGW";
  private static final String EXCHANGED = "TGX";

  /** Marks a record, and holds the rule that it is judged by. */
  private static final String RECORD = "TGR";

  private static final List<String> SETTINGS =
      List.of(VERSION, OPENING, CLAIMS, CLOCK, LEVEL, BLACK_KIND, WHITE_KIND, EXCHANGED, RECORD);

  /** Format 1 listed the steps that were undone in the last node. */
  private static final String UNDONE = "TGU";

  private SavedGame() {}

  /** The version in the jar's manifest. */
  public static String programVersion() {
    String version = SavedGame.class.getPackage().getImplementationVersion();
    return Objects.requireNonNullElse(version, "(unpackaged)");
  }

  /** For a person to keep. A record that needs none of Tengen's settings gets none. */
  public static String write(Sitting sitting) {
    boolean plain =
        sitting.origin() == Origin.PUZZLE
            || (sitting.tip().isEmpty() && sitting.setup().rules().opening() == OpeningRule.FREE);
    return plain ? Sgf.format(sitting.study().tree()) : writeAll(sitting);
  }

  /** With all that it takes to come back to this very moment. */
  static String writeAll(Sitting sitting) {
    Node root = sitting.study().tree().root();
    Setup setup = sitting.setup();
    sitting.time().settle();
    if (sitting.origin() == Origin.GAME) {
      writeHeader(sitting);
    } else {
      root.setProperty(RECORD, setup.rules().rule().label());
    }
    GameState end = end(sitting.study());
    root.setProperty(VERSION, Integer.toString(FORMAT))
        .setProperty(OPENING, setup.rules().opening().label())
        .setProperty(CLAIMS, setup.rules().claimFouls() ? "1" : "0")
        .setProperty(LEVEL, Integer.toString(setup.level().number()))
        .setProperty(BLACK_KIND, kind(setup.player(end.seatOf(Stone.BLACK))))
        .setProperty(WHITE_KIND, kind(setup.player(end.seatOf(Stone.WHITE))))
        .setProperty(CLOCK, setup.clock().isOn() ? List.of(setup.clock().toString()) : List.of())
        .setProperty(EXCHANGED, setup.exchanged() ? List.of("1") : List.of());
    Bookmarks bookmarks = sitting.bookmarks();
    bookmarks.write(root, sitting.origin());
    try {
      return Sgf.format(sitting.study().tree());
    } finally {
      bookmarks.erase();
      SETTINGS.forEach(id -> root.setProperty(id, List.of()));
    }
  }

  /** Names the players by the colours that they hold at the end of the main line. */
  static void writeHeader(Sitting sitting) {
    Setup setup = sitting.setup();
    GameState end = end(sitting.study());
    GameTree tree = sitting.study().tree();
    tree.setInfo(Info.RULE, setup.rules().rule().label())
        .setInfo(Info.BLACK, setup.player(end.seatOf(Stone.BLACK)).name())
        .setInfo(Info.WHITE, setup.player(end.seatOf(Stone.WHITE)).name())
        .setInfo(Info.RESULT, sitting.result().map(Ending::sgf).orElse(""));
    String time = TimeControl.seconds(setup.clock().millis());
    tree.root()
        .setProperty("AP", "Tengen:" + programVersion())
        .setProperty("TM", setup.clock().isOn() ? List.of(time) : List.of());
  }

  static boolean isOurs(GameTree tree) {
    return tree.root().property(VERSION).isPresent();
  }

  /** Takes over a tree that {@link #isOurs}, with a person's choices over its own settings. */
  static Sitting read(GameTree tree, Rule stated, UnaryOperator<Setup> choices) {
    Node root = tree.root();
    String version = root.property(VERSION).orElse("").strip();
    if (!version.matches("[1-" + FORMAT + "]")) {
      throw new Refusal("error.version", version, FORMAT);
    }
    Origin origin = root.property(RECORD).isPresent() ? Origin.RECORD : Origin.GAME;
    Setup saved = setup(tree, root.property(RECORD).map(Rule::parse).orElse(stated), origin);
    Setup setup = choices.apply(saved);
    if (origin == Origin.GAME) {
      root.preorder()
          .forEach(setup.clock().equals(saved.clock()) ? Timekeeper::check : Timekeeper::erase);
    }
    SETTINGS.forEach(id -> root.setProperty(id, List.of()));
    Study study = new Study(new GameTree(setup.rules().size(), root), setup.rules());
    Bookmarks bookmarks = Bookmarks.take(root, origin);
    if (study.state().seatOf(Stone.BLACK) == Seat.SECOND) {
      setup = setup.withPlayers(setup.second(), setup.first());
    }
    Sitting sitting = new Sitting(study, setup, origin);
    sitting.restore(redoUndone(study).orElse(bookmarks));
    return sitting;
  }

  private static Optional<Bookmarks> redoUndone(Study study) {
    Node last = study.here().node();
    List<String> steps = last.properties().getOrDefault(UNDONE, List.of());
    last.setProperty(UNDONE, List.of());
    steps.forEach(step -> study.take(Step.parse(step)));
    return steps.isEmpty()
        ? Optional.empty()
        : Optional.of(new Bookmarks(last, study.here().node(), true));
  }

  private static Setup setup(GameTree tree, Rule rule, Origin origin) {
    Node root = tree.root();
    return new Setup(
        new GameRules(
            rule,
            tree.size(),
            root.property(OPENING).map(Setup::parseOpening).orElse(OpeningRule.FREE),
            root.property(CLAIMS).orElse("0").strip().equals("1")),
        Setup.parseClock(root.property(CLOCK).orElse("")),
        root.property(LEVEL).map(SavedGame::level).orElse(Setup.USUAL.level()),
        participant(root, BLACK_KIND, tree.info(Info.BLACK), origin),
        participant(root, WHITE_KIND, tree.info(Info.WHITE), origin),
        root.property(EXCHANGED).isPresent());
  }

  /** A record's names are those of its own players, whoever plays on in their seats. */
  private static Participant participant(Node root, String id, String name, Origin origin) {
    Participant kind = Participant.ofKind(root.property(id).orElse("human"));
    return origin == Origin.GAME ? kind.named(name) : kind;
  }

  private static String kind(Participant player) {
    return Text.id(player.isGuest() ? Participant.Kind.HUMAN : player.kind());
  }

  private static Level level(String value) {
    if (!value.strip().matches("\\d{1,9}")) {
      throw new Refusal("error.property", LEVEL, value);
    }
    return Level.of(Integer.parseInt(value.strip()));
  }

  private static GameState end(Study study) {
    List<Stop> line = study.mainLine();
    return line.get(line.size() - 1).state();
  }
}

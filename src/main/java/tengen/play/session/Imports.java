package tengen.play.session;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tengen.game.Ending;
import tengen.game.GameRules;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.game.tree.Placement;
import tengen.play.text.Refusal;
import tengen.records.GameRecord;
import tengen.records.formats.RuleNames;
import tengen.records.source.Entry;
import tengen.records.source.GameSource;
import tengen.records.source.ReadOptions;
import tengen.records.source.Selection;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rows;
import tengen.rules.Rule;
import tengen.rules.Size;
import tengen.rules.Stone;

/**
 * Makes sittings of records. A person's wishes come before what a record says, and nothing comes
 * from the game that was open before.
 *
 * @param encoding null to go by the file
 * @param asPuzzles whether games open as puzzles, as lists of set-up positions always do
 */
public record Imports(Wishes wishes, Rows rows, @Nullable Charset encoding, boolean asPuzzles) {
  static final Imports USUAL = new Imports(Wishes.NONE, Rows.TOP, null, false);

  /** The rules to try, in this order, on a record that names none. */
  private static final List<Rule> LIKELY =
      List.of(Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU, Rule.CARO, Rule.CARO5);

  /** A file, or else moves or a link. */
  public GameSource argument(String source) throws IOException {
    return GameSource.ofArgument(source, options());
  }

  public Shelf upload(String name, byte[] bytes) throws IOException {
    return Shelf.of(GameSource.ofBytes(bytes, name, options()), this);
  }

  public Shelf paste(String text) throws IOException {
    return Shelf.of(GameSource.ofText(text, options()), this);
  }

  /** A record that begins with these stones. It counts as a person's work, and so is kept. */
  public static Sitting ofPosition(Position position) {
    Sitting sitting = record(treeOf(position), people(position.rule(), position.grid().size()));
    sitting.study().setEdited();
    return sitting;
  }

  /** Whether writing one game to this file would erase others. */
  public static boolean holdsSeveralGames(Path file) {
    try {
      return Files.isRegularFile(file)
          && GameSource.ofFile(file, ReadOptions.NONE).pick(Selection.number(1)).count() > 1;
    } catch (IOException | IllegalArgumentException e) {
      return false;
    }
  }

  static Sitting ofSavedGame(Path file) throws IOException {
    return USUAL.sitting(
        GameSource.ofFile(file, ReadOptions.NONE).pick(Selection.ALL).entry(), false);
  }

  static boolean statesRule(GameTree tree, Rule rule) {
    return RuleNames.recognise(tree.info(Info.RULE)) == rule;
  }

  static GameTree treeOf(Position position) {
    GameTree tree = new GameTree(position.grid().size());
    List<Point> black = position.grid().stones(Stone.BLACK);
    tree.root()
        .setPlacement(
            new Placement(
                black, position.grid().stones(Stone.WHITE), List.of(), position.toMove()));
    return tree.setInfo(Info.RULE, position.rule().label());
  }

  /** The person attacks for the side to move. */
  static Sitting puzzle(GameTree tree, Rule rule) {
    Setup setup = people(rule, tree.size());
    Study study = new Study(tree, setup.rules());
    if (study.state().isOver()) {
      throw new Refusal("error.over");
    }
    return new Sitting(study, setup.withPersonIn(study.state().actor()), Origin.PUZZLE);
  }

  /** A problem's own moves are its solution, and are left out. */
  Sitting puzzle(Entry entry) {
    GameRecord whole = entry.record();
    GameRecord record = whole.setup().isEmpty() ? whole : whole.after(0);
    Rule rule = record.ruleOr(Rule.FREESTYLE);
    GameTree tree = treeOf(record.position(rule)).setInfo(Info.NAME, entry.info(Info.NAME));
    return puzzle(record.rule() == null ? tree.setInfo(Info.RULE, "") : tree, rule);
  }

  /** A RenLib library states no rule, but is all but always of renju. */
  Sitting sitting(Entry entry, boolean isLibrary) {
    GameTree tree = entry.tree();
    Rule stated = RuleNames.recognise(tree.info(Info.RULE));
    if (SavedGame.isOurs(tree)) {
      return SavedGame.read(tree, Objects.requireNonNullElse(stated, Rule.FREESTYLE), wishes::over);
    }
    boolean playsOn = wishes.askToPlay(tree);
    Optional.ofNullable(wishes.blackName()).ifPresent(name -> tree.setInfo(Info.BLACK, name));
    Optional.ofNullable(wishes.whiteName()).ifPresent(name -> tree.setInfo(Info.WHITE, name));
    Setup setup =
        people(stated != null ? stated : isLibrary ? Rule.RENJU : likelyRule(tree), tree.size());
    GameRules rules = setup.rules().withClaimFouls(Boolean.TRUE.equals(wishes.claimFouls()));
    Sitting sitting = record(tree, setup.withRules(rules).withLevel(wishes.newGame().level()));
    if (playsOn && !sitting.state().isOver()) {
      sitting.playOn(wishes.newGame().withRules(rules));
    }
    return sitting;
  }

  private ReadOptions options() {
    return new ReadOptions(
        wishes.size() == null ? null : Size.square(wishes.size()),
        wishes.rule() == null ? null : Rule.parse(wishes.rule()),
        encoding,
        rows);
  }

  private static Setup people(Rule rule, Size size) {
    return Setup.USUAL
        .withRules(GameRules.of(rule, size))
        .withPlayers(Participant.PERSON, Participant.PERSON);
  }

  private static Sitting record(GameTree tree, Setup setup) {
    return new Sitting(new Study(tree, setup.rules()), setup, Origin.RECORD);
  }

  /** The first rule under which no move follows the end, and the board agrees with the result. */
  private static Rule likelyRule(GameTree tree) {
    Optional<Stone> winner = Ending.ofSgf(tree.info(Info.RESULT)).map(Ending::winner);
    for (Rule rule : LIKELY) {
      List<Stop> line = new Study(tree, GameRules.of(rule, tree.size())).line();
      Optional<Stop> end = line.stream().filter(stop -> stop.state().isOver()).findFirst();
      Stream<Node> later = end.stream().flatMap(stop -> stop.node().mainLine().stream().skip(1));
      Optional<Stone> onBoard = end.flatMap(stop -> stop.state().ending()).map(Ending::winner);
      if (later.allMatch(node -> node.ply().isEmpty())
          && (winner.isEmpty() || onBoard.isEmpty() || winner.equals(onBoard))) {
        return rule;
      }
    }
    return Rule.FREESTYLE;
  }
}

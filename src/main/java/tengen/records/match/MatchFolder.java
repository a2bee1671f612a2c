package tengen.records.match;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tengen.game.Ply;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.records.formats.Draft;
import tengen.records.match.MatchGame.Thought;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;
import tengen.rules.Stone;

/** A directory of the referee's results, as a collection of game records. */
public final class MatchFolder {
  /** Lines are in the order in which games ended. Holding back this many puts them in order. */
  private static final int HELD_BACK = 2048;

  private final Path directory;
  private final Manifest manifest;

  /** From the directory or its file of games. */
  public MatchFolder(Path path) throws IOException {
    this.directory = directory(path);
    this.manifest = Manifest.read(directory);
  }

  /** Whether a path is meant as one: any directory is, as nothing else that holds games is one. */
  public static boolean isMeant(Path path) {
    return Files.isDirectory(path) || (path.endsWith(GameLog.FILE) && Files.exists(path));
  }

  /** The files that are read for such a path. */
  public static List<Path> files(Path path) {
    return List.of(directory(path).resolve(GameLog.FILE), directory(path).resolve(Manifest.FILE));
  }

  private static Path directory(Path path) {
    return Files.isDirectory(path) ? path : path.resolveSibling("");
  }

  /** Each game has its number in the schedule. */
  public void read(Consumer<Draft> sink) throws IOException {
    PriorityQueue<MatchGame> held = new PriorityQueue<>(Comparator.comparingInt(MatchGame::number));
    GameLog.read(
        directory,
        (game, line) -> {
          held.add(game);
          if (held.size() > HELD_BACK) {
            sink.accept(draft(held.remove()));
          }
        });
    while (!held.isEmpty()) {
      sink.accept(draft(held.remove()));
    }
  }

  private Draft draft(MatchGame game) {
    Map<Info, String> info =
        Map.of(
            Info.BLACK, game.black(),
            Info.WHITE, game.white(),
            Info.RESULT, game.ending().sgf(),
            Info.RULE, manifest.setting("rule"),
            Info.ROUND, Integer.toString(game.number()),
            Info.REMARK, game.reason() + (game.detail() == null ? "" : ": " + game.detail()));
    return new Draft(game.number(), info, notes -> tree(game, manifest.size()));
  }

  private static GameTree tree(MatchGame game, Size size) {
    GameTree tree = new GameTree(size);
    Node node = tree.root();
    List<Point> moves = Pos.parse(game.moves());
    for (int i = 0; i < moves.size(); i++) {
      node = node.add(new Ply(Stone.ofMove(i), moves.get(i)));
      node.setComment(i < game.opening() ? "opening move" : comment(game, i));
    }
    return tree;
  }

  /** Such as "120ms, eval 35, depth 12, nodes 40211, line h8i9". */
  private static String comment(MatchGame game, int index) {
    List<String> facts = new ArrayList<>();
    facts.add((index < game.times().size() ? game.times().get(index) : 0) + "ms");
    add(facts, "eval", game.evaluation(index));
    List<@Nullable Thought> searches = game.searches();
    Thought thought = searches == null || index >= searches.size() ? null : searches.get(index);
    if (thought != null) {
      add(facts, "depth", thought.depth());
      add(facts, "nodes", thought.nodes());
      add(facts, "line", thought.line());
    }
    return String.join(", ", facts);
  }

  private static void add(List<String> facts, String name, @Nullable Object value) {
    if (value != null && !value.equals("")) {
      facts.add(name + " " + value);
    }
  }
}

package tengen.brain;

import static tengen.brain.Session.SILENCE;

import java.util.List;
import java.util.Set;
import tengen.protocol.Command;
import tengen.protocol.Command.Owner;
import tengen.protocol.Fields;
import tengen.protocol.Replies;
import tengen.rules.Judge;
import tengen.rules.Point;
import tengen.rules.Position;
import tengen.rules.Rule;
import tengen.rules.Stone;
import tengen.search.Score;
import tengen.search.SearchResult;

/**
 * Yixin-Board's commands for analysis. Each search ends in one line of moves, which it waits for.
 */
final class YixinCommands {
  private static final String EMPTY_DATABASE = "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE";

  private final GameInHand game;
  private final Options options;
  private final Thinker thinker;

  YixinCommands(GameInHand game, Options options, Thinker thinker) {
    this.game = game;
    this.options = options;
    this.thinker = thinker;
  }

  String answer(Command command) {
    return switch (command.verb()) {
      case YXSHOWINFO -> showInfo();
      case YXSHOWFORBID -> forbidden();
      case YXNBEST -> best(Fields.number(command.argument()));
      case YXSEARCHDEFEND -> best(game.stones().size().area());
      case YXBALANCEONE -> balance(1, command.argument());
      case YXBALANCETWO -> balance(2, command.argument());
      case YXQUERYDATABASEALL -> EMPTY_DATABASE;
      case DECLINED -> "MESSAGE " + refusal(command.argument());
      default -> {
        obey(command);
        yield SILENCE;
      }
    };
  }

  private void obey(Command command) {
    switch (command.verb()) {
      case YXBOARD -> game.setUp(Stones.of(game.stones().size(), command.rows()));
      case YXSTOP -> game.stopPondering();
      case YXHASHCLEAR -> thinker.forget();
      case YXBLOCK -> game.blocked().points().addAll(onBoard(command.points()));
      case YXBLOCKUNDO -> game.blocked().points().removeAll(Set.copyOf(command.points()));
      case YXBLOCKRESET -> game.blocked().points().clear();
      case YXBLOCKPATH -> game.blocked().addPath(command.points());
      case YXBLOCKPATHUNDO -> game.blocked().removePath(command.points());
      case YXBLOCKPATHRESET -> game.blocked().clearPaths();
      case YXFORBID -> forbid(command);
      default -> throw new IllegalStateException(command.verb() + " is not Yixin-Board's");
    }
  }

  private static String refusal(String name) {
    if (name.equals("yxdraw") || name.equals("yxresign")) {
      return "Tengen plays every game to its end";
    }
    boolean database = name.contains("db") || name.contains("database");
    return database ? "Tengen has no database" : "Tengen does not offer " + name;
  }

  private String showInfo() {
    options.showProgress();
    return "MESSAGE INFO MAX_THREAD_NUM "
        + Options.maxThreads()
        + "\nMESSAGE INFO MAX_HASH_SIZE "
        + Long.numberOfTrailingZeros(options.memory().heapLimit() / 1024);
  }

  private String forbidden() {
    Position position = game.position(game.stones());
    return Replies.forbid(
        position.rule() == Rule.RENJU ? Judge.forbiddenPoints(position.grid()) : List.of());
  }

  private String best(long lines) {
    if (lines < 1) {
      throw new IllegalArgumentException("the number of lines must be 1 or more");
    }
    return game.advise(game.forAdvice(), (int) Math.min(lines, game.stones().size().area()));
  }

  private String balance(int count, String argument) {
    long target = argument.isEmpty() ? 0 : Fields.number(argument);
    Stones before = game.forAdvice();
    Position position = game.position(before);
    SearchResult result =
        thinker.steer(
            position,
            count,
            (int) Math.max(-Score.MATE, Math.min(Score.MATE, target)),
            game.excluded(position),
            game.watcher());
    if (result == null) {
      return game.advise(before, 1);
    }
    String summary = game.watcher().summary(result) + "\n";
    Point first = result.move();
    if (count == 1) {
      return summary + game.play(before, first);
    }
    Point second = result.best().moves().get(1);
    game.setUp(before.with(first, Owner.OWN).with(second, Owner.OPPONENT));
    // The original Yixin-Board reads one point from a line, but places any stone of a Swap2 offer.
    return options.isOriginalYixinBoard()
        ? summary + OpeningSteps.stone("SWAP2 MOVE1", first) + "\n" + Replies.point(second)
        : summary + Replies.points(List.of(first, second));
  }

  /** Reads {@code add} or {@code del}, a point, and 0 for Black or 1 for White. */
  private void forbid(Command command) {
    String[] words = command.value().split(" ", -1);
    boolean adds = command.key().equals("add");
    if (words.length != 3
        || !List.of("0", "1").contains(words[2])
        || !(adds || command.key().equals("del"))) {
      throw new IllegalArgumentException("expected add or del, a row, a column, and 0 or 1");
    }
    Point point = Fields.point(words[0] + "," + words[1]);
    Set<Point> points = game.blocked().pointsOf(words[2].equals("0") ? Stone.BLACK : Stone.WHITE);
    if (adds) {
      points.addAll(onBoard(List.of(point)));
    } else {
      points.remove(point);
    }
  }

  private List<Point> onBoard(List<Point> points) {
    for (Point point : points) {
      Stones.requireOnBoard(game.stones().size(), point);
    }
    return points;
  }
}

package tengen.brain;

import java.util.ArrayList;
import java.util.List;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Task;
import tengen.player.Decision;
import tengen.protocol.Command;
import tengen.protocol.Fields;
import tengen.protocol.Replies;
import tengen.protocol.Verb;
import tengen.rules.Grid;
import tengen.rules.Point;
import tengen.rules.Stone;
import tengen.search.Level;

/** Puts the protocol's opening commands to the engine player as games, and words its decisions. */
final class OpeningSteps {
  private static final int LAYOUT = 3;
  private static final int FOURTH = 4;
  private static final int FIFTH = 5;

  private final GameInHand game;
  private final Options options;
  private final Thinker thinker;

  OpeningSteps(GameInHand game, Options options, Thinker thinker) {
    this.game = game;
    this.options = options;
    this.thinker = thinker;
  }

  String swap2(Command command) {
    return switch (command.verb()) {
      case YXSWAP2STEP1 -> layOut(OpeningRule.SWAP2, "SWAP2");
      // After NO, Yixin-Board asks for White's move itself.
      case YXSWAP2STEP2 -> swap(swap2Choice(movesInHand(LAYOUT)), Stone.BLACK, "SWAP2 SWAP1");
      case YXSWAP2STEP3 -> swap(swap2Choice(movesInHand(FIFTH)), Stone.BLACK, "SWAP2 SWAP2");
      default -> swap2Board(command.points());
    };
  }

  String soosyrv(Command command) {
    if (command.verb() == Verb.YXSOOSORVSTEP1) {
      return layOut(OpeningRule.SOOSYRV8, "SOOSORV");
    }
    List<Point> rows = command.points();
    return switch (command.verb()) {
      case YXSOOSORVSTEP2 -> swap(soosyrvAt(rows, LAYOUT), Stone.BLACK, "SOOSORV SWAP1");
      case YXSOOSORVSTEP3 -> fourth(soosyrvAt(rows, LAYOUT).after(Step.take(Stone.WHITE)));
      case YXSOOSORVSTEP4 -> swap(declared(command), Stone.WHITE, "SOOSORV SWAP2");
      case YXSOOSORVSTEP5 -> offer(declared(command).after(Step.take(Stone.BLACK)));
      default -> keep(rows);
    };
  }

  /** A line that makes Yixin-Board place a stone. */
  static String stone(String step, Point point) {
    return "MESSAGE " + step + " " + point.x() + " " + point.y();
  }

  private String swap2Board(List<Point> moves) {
    if (moves.isEmpty()) {
      List<Point> offer = points(decide(start(OpeningRule.SWAP2)));
      game.setUpMoves(offer);
      return Replies.points(offer);
    }
    if (moves.size() != LAYOUT && moves.size() != FIFTH) {
      throw new IllegalArgumentException("SWAP2BOARD takes 0, 3 or 5 stones, not " + moves.size());
    }
    Stones asWhite = Stones.ofMoves(game.stones().size(), moves, Stone.WHITE);
    Decision decision = decide(swap2Choice(moves));
    String summary = game.watcher().summary(decision.search()) + "\n";
    if (decision.steps().contains(Step.take(Stone.BLACK))) {
      game.set(asWhite.withSidesSwapped());
      return summary + "SWAP";
    }
    return options.level() == Level.FULL
        ? summary + game.play(asWhite, decision.search().move())
        : game.move(asWhite);
  }

  private GameState swap2Choice(List<Point> moves) {
    GameState offered = start(OpeningRule.SWAP2).afterPoints(moves.subList(0, LAYOUT));
    return moves.size() == LAYOUT
        ? offered
        : offered.after(Step.PLACE_TWO).afterPoints(moves.subList(LAYOUT, FIFTH));
  }

  /** The stones of the last YXBOARD, which may have come in any order, as moves. */
  private List<Point> movesInHand(int count) {
    Grid grid = game.position(game.stones()).grid();
    List<Point> black = grid.stones(Stone.BLACK);
    List<Point> white = grid.stones(Stone.WHITE);
    if (grid.filled() != count) {
      throw new IllegalArgumentException(
          "this swap2 step needs " + count + " stones, not " + grid.filled());
    }
    if (white.size() != count / 2 || black.size() != count / 2 + 1) {
      throw new IllegalArgumentException("in swap2 Black has one stone more than White");
    }
    List<Point> moves = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      moves.add((i % 2 == 0 ? black : white).get(i / 2));
    }
    return moves;
  }

  private GameState soosyrvAt(List<Point> moves, int count) {
    if (moves.size() != count) {
      throw new IllegalArgumentException(
          "this Soosorv step needs " + count + " stones, not " + moves.size());
    }
    // Names a point that is taken or off the board as the protocol writes it.
    Stones.ofMoves(game.stones().size(), moves, Stone.BLACK);
    return start(OpeningRule.SOOSYRV8).afterPoints(moves);
  }

  private GameState declared(Command command) {
    long number = Fields.number(command.argument());
    return soosyrvAt(command.points(), FOURTH)
        .after(Step.declare((int) Math.max(0, Math.min(Integer.MAX_VALUE, number))));
  }

  private String layOut(OpeningRule opening, String name) {
    List<Point> moves = points(decide(start(opening)));
    game.setUpMoves(moves);
    List<String> lines = new ArrayList<>();
    for (Point move : moves) {
      lines.add(stone(name + " MOVE" + (lines.size() + 1), move));
    }
    return String.join("\n", lines);
  }

  private String swap(GameState state, Stone yes, String step) {
    Decision decision = decide(state);
    game.setUpMoves(state.moves());
    String answer =
        "MESSAGE " + step + (decision.steps().contains(Step.take(yes)) ? " YES" : " NO");
    boolean searchedBoard = state.rules().opening() == OpeningRule.SWAP2;
    return searchedBoard ? game.watcher().summary(decision.search()) + "\n" + answer : answer;
  }

  private String fourth(GameState state) {
    List<Step> steps = decide(state).steps();
    game.setUpMoves(state.after(steps.get(0)).moves());
    return stone("SOOSORV MOVE4", steps.get(0).requirePoint()) + " " + steps.get(1).number();
  }

  private String offer(GameState state) {
    List<Point> fifths = points(decide(state));
    game.setUpMoves(state.afterPoints(fifths).moves());
    StringBuilder text = new StringBuilder("MESSAGE SOOSORV MOVE5 REFRESH\n");
    for (Point fifth : fifths) {
      text.append(stone("SOOSORV MOVE5", fifth)).append('\n');
    }
    return text + "MESSAGE SOOSORV MOVE5 DONE";
  }

  /** Yixin-Board lets a person offer mirror images, and could not go on after a refusal. */
  private String keep(List<Point> rows) {
    if (rows.size() < FIFTH) {
      throw new IllegalArgumentException("this Soosorv step needs four stones and an offer");
    }
    Stones.ofMoves(game.stones().size(), rows, Stone.BLACK);
    GameState four = soosyrvAt(rows.subList(0, FOURTH), FOURTH);
    List<Point> distinct = new ArrayList<>();
    GameState sieve = offering(four, rows.size() - FOURTH);
    for (Point fifth : rows.subList(FOURTH, rows.size())) {
      if (sieve.task() == Task.OFFER && sieve.openPoints().contains(fifth)) {
        distinct.add(fifth);
        sieve = sieve.after(Step.at(fifth));
      }
    }
    GameState state = offering(four, distinct.size()).afterPoints(distinct);
    if (state.task() == Task.KEEP) {
      state = state.afterPoints(points(decide(state)));
    }
    game.setUpMoves(state.moves());
    return stone("SOOSORV MOVE5C", state.moves().get(FOURTH));
  }

  private static GameState offering(GameState four, int count) {
    return four.after(Step.declare(count)).after(Step.take(Stone.BLACK));
  }

  private GameState start(OpeningRule opening) {
    return GameState.start(GameRules.of(options.rule(), game.stones().size()).withOpening(opening));
  }

  private Decision decide(GameState state) {
    return thinker.decide(state, game.watcher());
  }

  private static List<Point> points(Decision decision) {
    List<Point> points = new ArrayList<>();
    for (Step step : decision.steps()) {
      points.add(step.requirePoint());
    }
    return points;
  }
}

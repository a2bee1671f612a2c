package tengen.play.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tengen.game.Ending;
import tengen.game.GameRules;
import tengen.game.GameState;
import tengen.game.Ply;
import tengen.game.Seat;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.game.opening.Phase;
import tengen.game.opening.Task;
import tengen.game.tree.GameTree;
import tengen.game.tree.Info;
import tengen.game.tree.Node;
import tengen.play.text.Text;
import tengen.rules.Stone;

/** Puts a game into words, for the terminal and the page alike. */
public final class Narrator {
  private Narrator() {}

  /** Whose turn it is and what for, or how the game ended. */
  public static Text status(Sitting sitting) {
    GameState state = sitting.state();
    Optional<Ending> ending =
        sitting.isAtTip() ? state.ending() : sitting.study().ending(sitting.study().here());
    if (sitting.origin() == Origin.PUZZLE && sitting.halt().isEmpty()) {
      return puzzle(sitting);
    }
    return sitting
        .halt()
        .or(() -> ending.map(Narrator::result))
        .orElseGet(() -> task(state, name(sitting, state.actor())));
  }

  public static Text result(Ending ending) {
    Stone winner = ending.winner();
    if (winner == null) {
      return switch (ending.reason()) {
        case FULL, AGREED, PASSES -> Text.of("result." + Text.id(ending.reason()));
        default -> Text.of("result.draw");
      };
    }
    if (ending.foul() != null) {
      return Text.of("result.foul", ending.foul());
    }
    return switch (ending.reason()) {
      case FIVE -> Text.of("result.five", winner);
      case RESIGNATION -> Text.of("result.resigned", winner, winner.opponent());
      case TIME -> Text.of("result.time", winner, winner.opponent());
      default ->
          ending.reason().isForfeit()
              ? Text.of("result.forfeit", winner, winner.opponent())
              : Text.of("result.win", winner);
    };
  }

  /** Who sits in a seat here: on a record's own line, those who played it. */
  public static Participant participant(Sitting sitting, Seat seat) {
    boolean recorded =
        sitting.origin() == Origin.RECORD
            && (sitting.tip().isEmpty() || (!sitting.isAtTip() && sitting.study().isOnMainLine()));
    if (!recorded) {
      return sitting.setup().player(seat);
    }
    List<Stop> line = sitting.study().mainLine();
    Stone colour = line.get(line.size() - 1).state().colourOf(seat);
    GameTree tree = sitting.study().tree();
    return Participant.PERSON.named(tree.info(colour == Stone.BLACK ? Info.BLACK : Info.WHITE));
  }

  public static Text name(Sitting sitting, Seat seat) {
    String name = participant(sitting, seat).name();
    if (!name.isEmpty()) {
      return Text.plain(name);
    }
    return participant(sitting, seat.other()).isTengen()
        ? Text.of("player.you")
        : Text.of("player.numbered", (seat == Seat.FIRST) == sitting.setup().exchanged() ? 2 : 1);
  }

  /** The rule, board and opening in a line; of a record, its event and date too. */
  public static Text summary(Sitting sitting) {
    Text rule = Text.name(sitting.setup().rules().rule());
    return Text.list(
        List.of(sitting.isRuleAssumed() ? Text.of("rule.assumed", rule) : rule, details(sitting)));
  }

  /** The summary without its rule. */
  public static Text details(Sitting sitting) {
    GameRules rules = sitting.setup().rules();
    List<Object> parts = new ArrayList<>(List.of(rules.size()));
    if (sitting.origin() == Origin.GAME || rules.opening() != OpeningRule.FREE) {
      parts.add(rules.opening());
    }
    GameTree tree = sitting.study().tree();
    OpeningRule.find(tree.info(Info.RULE)).ifPresent(parts::add);
    Stream.of(Info.NAME, Info.EVENT, Info.DATE)
        .map(info -> Participant.PERSON.named(tree.info(info)).name())
        .filter(value -> !value.isEmpty())
        .forEach(parts::add);
    return Text.list(parts);
  }

  /** A few words for a step taken from this state, as in a list of moves. */
  public static Text step(GameState from, Step step) {
    Ending ending = step.ending();
    if (ending != null) {
      return result(ending);
    }
    if (step.kind() == Step.Kind.DECLARE) {
      return Text.of("step.declare", step.number());
    }
    if (step.point() == null) {
      return Text.of("step." + step);
    }
    return switch (from.task()) {
      case OFFER -> Text.of("step.offer", step.point());
      case KEEP -> Text.of("step.keep", step.point());
      default -> Text.plain(step.point());
    };
  }

  /** What a node holds, with who did it if that is a choice. */
  public static Text node(Sitting sitting, GameState from, Node node) {
    Step step = Stop.step(node).orElse(null);
    if (step == null) {
      return Text.of(node.placement().changesStones() ? "step.setUp" : "step.note");
    }
    return step.point() != null || step.ending() != null || node.ply().isPresent()
        ? step(from, step)
        : Text.of("step.by", name(sitting, from.actor()), step(from, step));
  }

  /** Who holds which colour, while an opening with swaps runs or has just ended. */
  public static Optional<Text> colours(Sitting sitting) {
    GameState state = sitting.state();
    boolean chosen =
        sitting.study().line().stream()
            .limit(sitting.study().cursor())
            .anyMatch(stop -> stop.state().task() == Task.CHOOSE);
    Text black = name(sitting, state.seatOf(Stone.BLACK));
    Text white = name(sitting, state.seatOf(Stone.WHITE));
    Text colours = Text.of("status.colours", black, white);
    boolean numberMatters = state.declared() > 0 && state.task() == Task.PLACE;
    return chosen && state.plies().size() <= state.openingMoves() + 1
        ? Optional.of(
            numberMatters ? Text.of("status.declared", colours, state.declared()) : colours)
        : Optional.empty();
  }

  private static Text puzzle(Sitting sitting) {
    Stone attacker =
        sitting.state().colourOf(sitting.setup().first().isTengen() ? Seat.SECOND : Seat.FIRST);
    Ending end = sitting.state().ending().orElse(null);
    if (end == null) {
      return Text.of(sitting.isTengensTurn() ? "puzzle.defending" : "puzzle.attack", attacker);
    }
    boolean trapped = end.reason() == Ending.Reason.RESIGNATION;
    return end.winner() == attacker
        ? Text.of("puzzle.solved", trapped ? Text.of("puzzle.trapped") : result(end))
        : result(end);
  }

  private static Text task(GameState state, Text who) {
    int number = state.plies().size() + 1;
    return switch (state.task()) {
      case PLACE ->
          isLaidOut(state)
              ? Text.of("status.layOut", who, number, state.toMove())
              : Text.of("status.move", state.toMove(), who);
      case CHOOSE ->
          state.declared() > 0
              ? Text.of("status.chooseKnowing", who, state.declared())
              : Text.of("status.choose", who);
      case DECLARE -> Text.of("status.declare", who, state.options().size());
      case OFFER -> Text.of("status.offer", who, state.offers().size() + 1, state.offersDue());
      case KEEP -> {
        int last = state.offers().size() - 1;
        Text others = Text.list(state.offers().subList(0, last));
        yield Text.of("status.keep", who, others, state.offers().get(last));
      }
      case MOVE, OVER ->
          state
              .claimable()
              .map(
                  foul ->
                      Text.of(
                          "status.claim", who, state.moves().get(state.moves().size() - 1), foul))
              .orElseGet(() -> move(state, who));
    };
  }

  /** A pass leaves no sign on the board, and another would end the game. */
  private static Text move(GameState state, Text who) {
    List<Ply> plies = state.plies();
    Text move = Text.of("status.move", state.toMove(), who);
    return plies.isEmpty() || plies.get(plies.size() - 1).point() != null
        ? move
        : Text.of("status.passed", move, plies.get(plies.size() - 1).stone());
  }

  /** Whether the stone is one of several that one player lays out: the first three, or a branch. */
  private static boolean isLaidOut(GameState state) {
    List<Phase> table = state.rules().opening().phases();
    Phase phase = state.phases().get(0);
    long run =
        table.stream().takeWhile(row -> row.task() == Task.PLACE && row.by() == phase.by()).count();
    return (run > 1 && state.plies().size() < run) || !table.contains(phase);
  }
}

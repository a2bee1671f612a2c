package tengen.referee.check;

import static tengen.referee.driver.Requests.point;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import tengen.game.GameState;
import tengen.game.Step;
import tengen.game.opening.OpeningRule;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.referee.check.Check.Need;
import tengen.referee.driver.Answer;
import tengen.referee.driver.BrainClient;
import tengen.referee.driver.Requests;
import tengen.rules.Point;
import tengen.rules.Pos;
import tengen.rules.Size;

/** Each command of the protocol. Any move on an empty point will do here. */
final class CommandChecks {
  private static final String GROUP = "command";
  private static final Size RECTANGLE = new Size(20, 15);
  private static final int PROMPT_TURNS = 3;

  /** The protocol's own example of too long a time to leave. */
  private static final long PROMPT_END_MILLIS = 1000;

  private CommandChecks() {}

  static List<Check> all() {
    return List.of(
        new Check(GROUP, "ABOUT", Need.REQUIRED, CommandChecks::about),
        new Check(GROUP, "BEGIN", Need.REQUIRED, CommandChecks::begin),
        new Check(GROUP, "TURN", Need.REQUIRED, CommandChecks::turn),
        new Check(GROUP, "BOARD", Need.REQUIRED, CommandChecks::board),
        new Check(GROUP, "INFO", Need.REQUIRED, CommandChecks::info),
        new Check(GROUP, "END", Need.REQUIRED, CommandChecks::end),
        new Check(GROUP, "unknown command", Need.REQUIRED, CommandChecks::unknown),
        new Check(GROUP, "instant opponent", Need.REQUIRED, CommandChecks::instantOpponent),
        new Check(GROUP, "RESTART", Need.OPTIONAL, CommandChecks::restart),
        new Check(GROUP, "TAKEBACK", Need.OPTIONAL, CommandChecks::takeBack),
        new Check(GROUP, "RECTSTART", Need.OPTIONAL, CommandChecks::rectangle),
        new Check(GROUP, "SWAP2BOARD", Need.OPTIONAL, CommandChecks::swap2));
  }

  private static Finding about(Probe brain) throws BrainFault, Declined {
    TrialGame.start(brain);
    brain.send("ABOUT");
    String line = brain.reply(text -> !BrainClient.isRefusal(text), 0);
    return BrainLines.name(line)
        .map(name -> Finding.pass("its name is " + CheckTable.quote(name)))
        .orElse(Finding.warn(CheckTable.quote(line) + " has no name=\"...\""));
  }

  private static Finding begin(Probe brain) throws BrainFault, Declined {
    return Finding.pass("played " + point(TrialGame.open(brain).begin()));
  }

  private static Finding turn(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    Point first = trial.turn(trial.size().centre());
    Point second = trial.turn(trial.nearbyPoint());
    return Finding.pass("played " + point(first) + " and " + point(second));
  }

  /** The corner and the centre are taken, since a brain that ignores the rows tends to go there. */
  private static Finding board(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    Point first = trial.board(Pos.parse("h8a1k11i9b1"));
    Point second = trial.turn(trial.nearbyPoint());
    return Finding.pass("played " + point(first) + ", and after TURN " + point(second));
  }

  private static Finding info(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    brain.send("INFO no_such_key some value\nINFO evaluate 7,7\nINFO game_type 2");
    trial.begin();
    return Finding.pass("an unknown key is ignored");
  }

  private static Finding end(Probe brain) throws BrainFault, Declined {
    TrialGame.open(brain).begin();
    brain.settle();
    int wait = brain.settings().replyMillis();
    OptionalInt code = brain.end(Duration.ofMillis(wait));
    if (code.isEmpty()) {
      return Finding.fail("still running " + wait + " ms after END");
    }
    String detail = "left in " + brain.replyMillis() + " ms with code " + code.getAsInt();
    return code.getAsInt() == 0 && brain.replyMillis() <= PROMPT_END_MILLIS
        ? Finding.pass(detail)
        : Finding.warn(detail);
  }

  private static Finding unknown(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    brain.send("NOSUCHCOMMAND");
    String line = brain.reply(BrainClient::isRefusal, 0);
    trial.begin();
    return BrainLines.startsWith(line, "UNKNOWN")
        ? Finding.pass("answered UNKNOWN and played on")
        : Finding.warn("answered " + CheckTable.quote(line) + " where UNKNOWN is due");
  }

  /** Some brains drop a command that arrives while they are still winding up a search. */
  private static Finding instantOpponent(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    trial.begin();
    for (int i = 0; i < PROMPT_TURNS; i++) {
      trial.turnAtOnce(trial.nearbyPoint());
    }
    return Finding.pass("TURN right behind its move, " + PROMPT_TURNS + " times");
  }

  private static Finding restart(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    Point taken = trial.begin();
    brain.settle();
    brain.command("RESTART");
    trial.clear();
    return playOnFreed(trial, taken);
  }

  private static Finding takeBack(Probe brain) throws BrainFault, Declined {
    TrialGame trial = TrialGame.open(brain);
    Point taken = trial.turn(trial.size().centre());
    trial.takeBack();
    trial.takeBack();
    return playOnFreed(trial, taken);
  }

  /** After an OK, a refusal no longer means that the command is unsupported. */
  private static Finding playOnFreed(TrialGame trial, Point freed) throws BrainFault {
    try {
      trial.turn(freed);
      return Finding.pass(point(freed) + " is free again");
    } catch (Declined declined) {
      return Finding.fail("said OK, but to TURN " + point(freed) + " it " + declined.getMessage());
    }
  }

  private static Finding rectangle(Probe brain) throws BrainFault, Declined {
    brain.command(Requests.start(RECTANGLE));
    TrialGame trial = new TrialGame(brain, brain.settings().mainRule(), RECTANGLE);
    brain.send(trial.infoLines());
    try {
      // This point is off the board for a brain that mixes up width and height.
      Point move = trial.turn(new Point(RECTANGLE.width() - 2, RECTANGLE.height() - 2));
      return Finding.pass("played " + point(move) + " on " + RECTANGLE);
    } catch (Declined declined) {
      return Finding.fail(
          "said OK, but to a TURN on " + RECTANGLE + " it " + declined.getMessage());
    }
  }

  private static Finding swap2(Probe brain) throws BrainFault, Declined, IOException {
    GameState empty =
        GameState.start(TrialGame.open(brain).game().rules().withOpening(OpeningRule.SWAP2));
    GameState three = empty.afterPoints(Pos.parse("h8i9k7"));
    swap2Step(brain, empty);
    try {
      for (GameState state :
          List.of(three, three.after(Step.PLACE_TWO).afterPoints(Pos.parse("f10e5")))) {
        brain.relaunch(0);
        TrialGame.open(brain);
        swap2Step(brain, state);
      }
    } catch (Declined declined) {
      return Finding.fail("proposed an opening, but to another's it " + declined.getMessage());
    }
    return Finding.pass("with 0, 3 and 5 stones");
  }

  private static void swap2Step(Probe brain, GameState state) throws BrainFault, Declined {
    brain.send(Requests.swap2(state.moves()));
    String line = brain.reply(text -> Answer.of(text).isPresent(), brain.settings().turnMillis());
    Answer.of(line).orElseThrow().playOn(state);
  }
}

package tengen.referee.check;

import java.io.IOException;
import java.util.List;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.BrainLines;
import tengen.referee.check.Check.Need;
import tengen.referee.driver.BrainClient;
import tengen.referee.driver.LineEnd;
import tengen.referee.driver.Requests;
import tengen.rules.Point;
import tengen.rules.Rule;
import tengen.rules.Size;

/** The ways in which managers start a brain. */
final class StartChecks {
  private static final String GROUP = "start";

  /** What c-gomoku-cli allows for the first OK. */
  private static final long PROMPT_START_MILLIS = 3000;

  private StartChecks() {}

  static List<Check> all(CheckSettings settings) {
    // The protocol demands 20x20, but Gomocup plays only freestyle on it.
    Need large = settings.rulesToTry().contains(Rule.FREESTYLE) ? Need.REQUIRED : Need.OPTIONAL;
    return List.of(
        new Check(GROUP, "START 20", large, brain -> start(brain, TrialGame.LARGE)),
        new Check(GROUP, "START 15", Need.OPTIONAL, brain -> start(brain, TrialGame.SMALL)),
        new Check(GROUP, "without waiting", Need.REQUIRED, StartChecks::withoutWaiting),
        new Check(GROUP, "impossible size", Need.ADVISED, StartChecks::impossibleSize),
        new Check(GROUP, "second START", Need.ADVISED, StartChecks::secondStart),
        new Check(GROUP, "LF line ends", Need.ADVISED, StartChecks::bareLineFeeds));
  }

  private static Finding start(Probe brain, Size size) throws BrainFault, Declined {
    brain.command(Requests.start(size));
    String detail = "OK in " + brain.replyMillis() + " ms";
    return brain.replyMillis() <= PROMPT_START_MILLIS
        ? Finding.pass(detail)
        : Finding.warn(detail + "; c-gomoku-cli allows " + PROMPT_START_MILLIS);
  }

  /** GomocupJudge writes everything up to the first BOARD before the brain has run at all. */
  private static Finding withoutWaiting(Probe brain) throws BrainFault, Declined, IOException {
    Size size = TrialGame.start(brain);
    brain.relaunch(0);
    TrialGame trial = new TrialGame(brain, brain.settings().mainRule(), size);
    brain.send(
        String.join("\n", Requests.start(size), trial.infoLines(), Requests.board(List.of())));
    brain.awaitOk();
    trial.awaitMove();
    return Finding.pass("START, INFO and an empty BOARD in one write");
  }

  private static Finding impossibleSize(Probe brain) throws BrainFault, Declined {
    brain.send("START 0");
    String line =
        brain.reply(text -> BrainClient.isRefusal(text) || BrainLines.startsWith(text, "OK"), 0);
    return BrainClient.isRefusal(line)
        ? Finding.pass("START 0 is refused")
        : Finding.warn("START 0 is accepted; an unsupported size should get ERROR");
  }

  private static Finding secondStart(Probe brain) throws BrainFault, Declined {
    TrialGame first = TrialGame.open(brain);
    Point taken = first.begin();
    brain.settle();
    TrialGame.open(brain).turn(taken);
    return Finding.pass("a new game in the same process, as under c-gomoku-cli");
  }

  private static Finding bareLineFeeds(Probe brain) throws BrainFault, Declined {
    brain.client().endLinesWith(LineEnd.LF);
    TrialGame.open(brain).board(TrialGame.QUIET_OPENING);
    return Finding.pass("as c-gomoku-cli and Yixin-Board send them");
  }
}

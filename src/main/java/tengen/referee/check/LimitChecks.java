package tengen.referee.check;

import java.io.IOException;
import java.util.List;
import tengen.protocol.manager.BrainFault;
import tengen.protocol.manager.EngineProcess;
import tengen.referee.check.Check.Need;
import tengen.referee.driver.Requests;

/** The clocks and the memory limit. */
final class LimitChecks {
  private static final int MOVES = 3;
  private static final long LONG_TURN_MILLIS = 30_000;
  private static final long LONG_MATCH_MILLIS = 180_000;
  private static final long LAST_MILLIS = 1000;

  /** Gomocup promises never to set less. */
  private static final int LEAST_MEGABYTES = 70;

  private LimitChecks() {}

  static List<Check> all(CheckSettings settings) {
    int megabytes = settings.memoryMegabytes();
    List<Check> checks =
        List.of(
            new Check("clock", "turn", Need.REQUIRED, brain -> turn(brain, settings.turnMillis())),
            new Check("clock", "turn of 0 ms", Need.REQUIRED, brain -> turn(brain, 0)),
            new Check("clock", "match", Need.REQUIRED, LimitChecks::match),
            new Check("memory", megabytes + " MB", Need.REQUIRED, LimitChecks::memory),
            new Check("memory", LEAST_MEGABYTES + " MB", Need.ADVISED, LimitChecks::leastMemory));
    return megabytes > LEAST_MEGABYTES ? checks : checks.subList(0, checks.size() - 1);
  }

  /** With no match clock, which managers write as 0 for the match and the largest int left. */
  private static Finding turn(Probe brain, long limit) throws BrainFault, Declined {
    TrialGame trial = started(brain);
    trial.setClock(limit, Requests.UNLIMITED);
    brain.send(trial.infoLines(0, brain.settings().memoryMegabytes()));
    long slowest = 0;
    long latest = limit + brain.settings().toleranceMillis();
    for (int i = 0; i < MOVES && slowest <= latest && playNext(trial); i++) {
      slowest = Math.max(slowest, brain.replyMillis());
    }
    String detail = "slowest move " + slowest + " ms of " + limit;
    // Zero asks for haste, not for the impossible.
    return judged(brain, slowest - limit, limit > 0, detail);
  }

  /** The end of a long game: the turn limit is generous, but little of the match is left. */
  private static Finding match(Probe brain) throws BrainFault, Declined {
    TrialGame trial = started(brain);
    long left = LAST_MILLIS;
    trial.setClock(LONG_TURN_MILLIS, left);
    brain.send(trial.infoLines(LONG_MATCH_MILLIS, brain.settings().memoryMegabytes()));
    for (int i = 0; i < MOVES && left > 0 && playNext(trial); i++) {
      left -= brain.replyMillis();
      trial.setClock(LONG_TURN_MILLIS, left);
    }
    return judged(
        brain, -left, true, "used " + (LAST_MILLIS - left) + " ms of its last " + LAST_MILLIS);
  }

  private static Finding judged(Probe brain, long over, boolean warnIfLate, String detail) {
    int tolerance = brain.settings().toleranceMillis();
    if (over > tolerance) {
      return Finding.fail(detail + ", past the tolerance of " + tolerance);
    }
    return over > 0 && warnIfLate
        ? Finding.warn(detail + ", within the tolerance of " + tolerance)
        : Finding.pass(detail);
  }

  private static Finding memory(Probe brain) throws BrainFault, Declined, IOException {
    int megabytes = brain.settings().memoryMegabytes();
    brain.relaunch((long) megabytes << 20);
    return memoryUse(brain, megabytes, Finding.Status.FAIL);
  }

  /** Sampled after moves only: a brain may well take more before it has been told the limit. */
  private static Finding leastMemory(Probe brain) throws BrainFault, Declined {
    return memoryUse(brain, LEAST_MEGABYTES, Finding.Status.WARN);
  }

  private static Finding memoryUse(Probe brain, int megabytes, Finding.Status ifOver)
      throws BrainFault, Declined {
    if (!EngineProcess.measuresMemory()) {
      return Finding.skip("memory cannot be measured on this system");
    }
    TrialGame trial = started(brain);
    brain.send(trial.infoLines(LONG_MATCH_MILLIS, megabytes));
    long most = 0;
    for (int i = 0; i < MOVES && playNext(trial); i++) {
      most = Math.max(most, brain.process().memoryBytes());
      brain.process().checkMemory(false);
    }
    return new Finding(
        most > (long) megabytes << 20 ? ifOver : Finding.Status.PASS,
        "up to " + (most >> 20) + " MB after a move, children included");
  }

  private static TrialGame started(Probe brain) throws BrainFault, Declined {
    return new TrialGame(brain, brain.settings().mainRule(), TrialGame.start(brain));
  }

  /** Has the brain play one more move; false if the game is over. */
  private static boolean playNext(TrialGame trial) throws BrainFault, Declined {
    if (trial.game().isOver()) {
      return false;
    }
    if (trial.game().plies().isEmpty()) {
      trial.board(TrialGame.QUIET_OPENING);
    } else {
      trial.turn(trial.nearbyPoint());
    }
    return true;
  }
}
